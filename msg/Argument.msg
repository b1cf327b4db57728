# A phrase that fills one role of a frame.

string UNIT_METRE="m"
string UNIT_RADIAN="rad"
string UNIT_SECOND="s"

string DIRECTION_FORWARD="forward"
string DIRECTION_BACKWARD="backward"
string DIRECTION_LEFT="left"
string DIRECTION_RIGHT="right"
string DIRECTION_AROUND="around"
string DIRECTION_UP="up"
string DIRECTION_DOWN="down"

string role          # the frame's own name for it, such as Theme or Goal
string text          # the phrase as it was said
string head          # the word that the phrase is about
uint32 start         # offsets into Command.text, in Unicode code points (not bytes)
uint32 end           # exclusive
float32 confidence

bool has_value       # whether the phrase states a quantity
float64 value
string unit          # a UNIT_ constant; empty for a bare number
string direction     # a DIRECTION_ constant, or empty
string referent      # the head that a pronoun stands for, or empty
string entity_id     # the one thing in the semantic map that fits, or empty
string[] candidates  # the ids that fit, where several do

KeyValue[] extras

# What an utterance should have meant. Name the utterance by command_id or by text, and give one of the three labellings.

string command_id    # a Command that the retrainer has heard; may be empty where text or marked_up is given
string text

Frame[] frames       # each needs name and lexical_unit, each argument role and text; reason may be REASON_NEGATED
string marked_up     # a sentence of a teaching file, such as "{wipe}(Cleaning) [the counter](Surface)"
bool not_a_command

bool needs_approval  # keep it, but do not train on it until the owner approves
string speaker

KeyValue[] extras

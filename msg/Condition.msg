# What must hold, or happen, for a step.

bool present
string text    # as said, without the "if"
Thing thing
string state
bool negated   # the step is for when that is false

KeyValue[] extras

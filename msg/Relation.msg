# How a thing stands to another.

string relation  # in, on, at, under, above, near, behind, in_front_of, left_of, right_of, between, with, wearing or of
uint32 thing     # an index into Plan.things

KeyValue[] extras

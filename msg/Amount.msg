# How far, how long or how much. "A bit" has no value.

bool present
string text
bool has_value
float64 value
string unit  # m, rad, s, percent, celsius or step

KeyValue[] extras

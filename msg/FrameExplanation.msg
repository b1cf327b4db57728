# Why the network chose one frame.
string name
string action
string lexical_unit
string reason           # why it is withheld, or empty
float32 confidence
float32[] attention     # layer 1, a weight for each of Explanation.tokens
RunnerUp[] runners_up   # likeliest first
ArgumentExplanation[] arguments

KeyValue[] extras

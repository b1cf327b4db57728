# Where the network looked for one argument. Each list has a weight for each of Explanation.tokens.
string role
string text
float32[] span_attention  # layer 2, which found the span
float32[] role_attention  # layer 3, which named the role

KeyValue[] extras

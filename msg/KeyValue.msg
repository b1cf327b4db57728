# One extra fact. Later releases add keys, never fields; ignore the keys that you do not know.
string key
string value

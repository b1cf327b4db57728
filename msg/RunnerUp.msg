# A frame that the network considered and did not choose.
string name
float32 probability

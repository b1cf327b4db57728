"""3LSTM-ATT and its embedders. `spec` and `lexicon` need no torch."""

"""The model folder and store, runtimes and decoding: words in, a reading out."""

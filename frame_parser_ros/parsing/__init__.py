"""`Parser`: the one pipeline from an utterance to a Command."""

"""From a model folder and a transcript to a Command."""

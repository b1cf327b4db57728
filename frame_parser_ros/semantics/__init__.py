"""Plain values, and the one table of frames, actions and slots."""

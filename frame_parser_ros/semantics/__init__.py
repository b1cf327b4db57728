"""Plain values and the frame inventory."""

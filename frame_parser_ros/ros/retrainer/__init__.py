"""The `frame_retrainer` node."""

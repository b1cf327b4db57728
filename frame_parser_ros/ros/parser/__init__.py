"""The `frame_parser` node."""

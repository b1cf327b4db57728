"""The `frame-parser` command."""

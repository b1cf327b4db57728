"""Labelled sentences from every source, as one `Example` type."""

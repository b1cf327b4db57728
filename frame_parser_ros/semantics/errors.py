"""Errors whose message is written for the user."""


class FrameParserError(Exception):
    """Something the user can mend; the message says what."""


class ModelError(FrameParserError):
    """A model folder is missing, damaged or too new, or cannot run on the device asked for."""


class DataError(FrameParserError):
    """A corpus or another input file cannot be read."""

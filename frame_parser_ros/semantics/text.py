"""Text from outside, made fit for a log, a terminal or a message."""

import re

MAX_NAME_CHARACTERS = 200
_MAX_LOGGED_CHARACTERS = 10_000
# Control characters, line separators, overrides of the writing direction, and lone surrogates.
_STEERING = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line that cannot steer a terminal."""
    return _STEERING.sub(" ", text)


def shortened(text: str, most: int = MAX_NAME_CHARACTERS) -> str:
    """The text, or its two ends."""
    return text if len(text) <= most else f"{text[: most // 2]}…{text[-(most // 2) :]}"


def loggable(text: str) -> str:
    """A printable message of bounded length. Its later lines are indented, so that none passes for an entry."""
    return "\n  ".join(map(printable, shortened(text, _MAX_LOGGED_CHARACTERS).rstrip("\n").split("\n")))

"""Plain text for the terminal."""

import sys


def printable(text: str) -> str:
    """Text from a transcript, a file or a bag must not steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def warn(message: str) -> None:
    """Say something beside the results."""
    print(f"frame-parser: {printable(message)}", file=sys.stderr)

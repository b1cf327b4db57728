"""Plain text for the terminal."""

import sys
from typing import TextIO

from ..semantics.text import printable


def say(text: object, file: TextIO | None = None) -> None:
    """Print lines that hold text from outside: a path, an id, a topic's name."""
    print(*map(printable, str(text).split("\n")), sep="\n", file=file, flush=True)


def warn(message: str) -> None:
    """Say something beside the results."""
    say(f"frame-parser: {printable(message)}", sys.stderr)

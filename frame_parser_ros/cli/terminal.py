"""Plain text for the terminal."""

import io
import sys
from collections.abc import Iterator
from typing import TextIO

from ..semantics.text import printable


def say(text: object, file: TextIO | None = None) -> None:
    """Print lines that hold text from outside: a path, an id, a topic's name."""
    print(*map(printable, str(text).split("\n")), sep="\n", file=file, flush=True)


def warn(message: str) -> None:
    """Say something beside the results."""
    say(f"frame-parser: {printable(message)}", sys.stderr)


def lines_typed() -> Iterator[str]:
    """Each line of standard input, as soon as it is there."""
    for line in io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace"):
        yield line.removesuffix("\n")

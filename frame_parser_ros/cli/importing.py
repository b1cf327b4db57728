"""What the importing commands share."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from ..semantics.errors import FrameParserError
from .scores import check_writable
from .terminal import warn


def write_new(path: Path | None, convert: Callable[[], tuple[str, Sequence[str]]]) -> None:
    """Write the converted text to a new file or to standard output, and its notes to standard error."""
    if path and path.exists():
        raise FrameParserError(f"{path} exists, and may hold your changes: name a new file")
    check_writable(path)
    text, notes = convert()
    if path:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    else:
        sys.stdout.buffer.write(text.encode())
    for note in notes:
        warn(note)

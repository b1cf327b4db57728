"""Crowd workers' paraphrases of RoboCup@Home commands (Walker, Peng and Cakmak 2019). For evaluation only."""

from pathlib import Path
from typing import NamedTuple

from ..semantics.errors import DataError


class Paraphrase(NamedTuple):
    """A command, and the outermost predicate of its logical form."""

    text: str
    goal: str


def read_gpsr(path: Path) -> list[Paraphrase]:
    """A file whose lines alternate command and logical form, without the commands whose form is unknown."""
    lines = [
        line.strip() for line in path.read_text(encoding="utf-8-sig", errors="replace").splitlines() if line.strip()
    ]
    if len(lines) % 2 or not all(form.startswith(("(", "UNKNOWN")) for form in lines[1::2]):
        raise DataError(f"the lines of {path} do not alternate between a command and its logical form")
    paraphrases = []
    for text, form in zip(lines[::2], lines[1::2], strict=True):
        predicates = [word for word in form.split() if word.isalpha() and word not in ("lambda", "e", "sequence")]
        if not predicates:
            raise DataError(f"{path} has a logical form without a predicate: {form!r}")
        if predicates[0] != "UNKNOWN":
            paraphrases.append(Paraphrase(text, predicates[0]))
    return paraphrases

"""SCOUT: what people said aloud to a robot, each with an operator's restatement of it."""

import re
from pathlib import Path
from typing import NamedTuple

from ..semantics.errors import DataError
from .trees import texts_under

_SPEAKER = re.compile(r"p\d\.(\d+)_")
# The speakers whose number ends so are for development, and never for training.
_DEVELOPMENT = "15"
_NOT_FOR_THE_ROBOT = "X-CMD"
_COLUMNS = 7


class Exchange(NamedTuple):
    """The speaker's turns and what the operator passed on. It is `direct` if all of that only restates them."""

    said: tuple[str, ...]
    restated: tuple[str, ...]
    direct: bool
    for_the_robot: bool
    development: bool


def _spoken(text: str) -> str:
    """Without the transcribers' notes, such as <pause>."""
    return " ".join(re.sub(r"<[^>]*>", " ", text.strip('"')).split())


def read_scout(root: Path) -> list[Exchange]:
    """The exchanges of every dialogue-structure transcript. Talk that was not for the robot gives one a turn."""
    exchanges = []
    for path, text in texts_under(root, "p*_dialogue-structure.txt"):
        speaker = _SPEAKER.match(path.name)
        development = speaker is None or speaker[1][-1] in _DEVELOPMENT
        units: dict[str, list[list[str]]] = {}
        for row in (line.split("\t") for line in text.splitlines()[1:]):
            if len(row) >= _COLUMNS:
                units.setdefault(row[4], []).append(row)
        for unit, rows in units.items():
            said = tuple(_spoken(row[3]) * ("unintelligible" not in row[3]) for row in rows if row[2] == "CMD")
            # The header calls the seventh column `ant`, but it holds the relation.
            passed_on = [row for row in rows if row[2] == "DM->RN" and row[6] != "link-next"]
            if unit == _NOT_FOR_THE_ROBOT:
                exchanges += [Exchange((turn,), (), False, False, development) for turn in said if turn]
            elif said and all(said):
                restated = tuple(row[3].strip('" ,.').lower() for row in passed_on)
                direct = bool(passed_on) and all(row[6] == "translation-r-direct" for row in passed_on)
                exchanges.append(Exchange(said, restated, direct, True, development))
    if not exchanges:
        raise DataError(f"{root} has none of SCOUT's tab-delimited dialogue-structure files")
    return exchanges

"""Team RoBorregos' RoboCup@Home commands, with their gold plans. For development only: nothing trains on them."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from ..semantics.errors import DataError
from .trees import texts_under


class Task(NamedTuple):
    """A command, and the team's own steps for it."""

    text: str
    steps: list[dict[str, Any]]


def read_robocup(folder: Path) -> dict[str, list[Task]]:
    """The commands of each file, by its name without the ending."""
    try:
        return {
            path.stem: [Task(entry["string_cmd"], entry["structured_cmd"]) for entry in json.loads(text)]
            for path, text in texts_under(folder, "dataset*.json")
        }
    except (ValueError, KeyError, TypeError) as error:
        raise DataError(f"{folder} does not hold RoBorregos' datasets: {error!r}") from error

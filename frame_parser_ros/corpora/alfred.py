"""ALFRED: household steps that people typed, each with the simulator's action for it."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..semantics.errors import DataError
from .trees import texts_under

TRAINING, DEVELOPMENT = "train", "valid_seen"


class TypedStep(NamedTuple):
    """`things` are the simulator's names, such as `coffeetable`: what is handled, then where it goes."""

    text: str
    action: str
    things: tuple[str, ...]


def read_alfred(root: Path, split: str) -> list[TypedStep]:
    """The distinct steps of a split."""
    return list({step.text: step for _, steps in _annotations(root, split) for step in steps}.values())


def read_alfred_tasks(root: Path, split: str) -> list[str]:
    """The distinct sentences of a split that describe a whole task."""
    return list(dict.fromkeys(task for task, _ in _annotations(root, split) if task))


def _annotations(root: Path, split: str) -> Iterator[tuple[str, list[TypedStep]]]:
    for path, content in texts_under(root, "traj_data.json", within=split):
        try:
            trajectory = json.loads(content)
            actions = [step["discrete_action"] for step in trajectory["plan"]["high_pddl"]]
            for annotation in trajectory["turk_annotations"]["anns"]:
                pairs = zip(annotation["high_descs"], actions, strict=False)
                steps = [TypedStep(" ".join(text.split()), gold["action"], tuple(gold["args"])) for text, gold in pairs]
                yield " ".join(annotation.get("task_desc", "").split()), steps
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise DataError(f"{path} in {root} is not one of ALFRED's trajectories: {error!r}") from error

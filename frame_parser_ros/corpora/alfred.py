"""ALFRED: household steps that people typed, each with the simulator's action for it."""

import json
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
    """The distinct sentences of a split."""
    steps: dict[str, TypedStep] = {}
    for path, content in texts_under(root, "traj_data.json", within=split):
        try:
            trajectory = json.loads(content)
            actions = [step["discrete_action"] for step in trajectory["plan"]["high_pddl"]]
            for annotation in trajectory["turk_annotations"]["anns"]:
                for typed, gold in zip(annotation["high_descs"], actions, strict=False):
                    text = " ".join(typed.split())
                    steps[text] = TypedStep(text, gold["action"], tuple(gold["args"]))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise DataError(f"{path} in {root} is not one of ALFRED's trajectories: {error!r}") from error
    return list(steps.values())

"""A network's sizes and labels, and the meaning of its outputs. Needs no torch."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..semantics.example import Example
from ..semantics.inventory import SKILL_FRAMES, UNKNOWN_TASK, default_action

Floats = NDArray[np.float32]

# The parts of the network that are run, and exported, one by one.
STAGES = frozenset({"encode", "read_frame", "read_roles"})

# IOB tags, both for argument spans and for lexical units.
OUTSIDE, BEGIN, INSIDE = range(3)
# What is known of each word when a frame's arguments are sought.
IN_CLAUSE, IN_UNIT, PAST_CLAUSE = range(3)


@dataclass(frozen=True)
class Shape:
    """Layer sizes. With the defaults this is the paper's network."""

    embedding_size: int
    units: int = 128
    label_size: int = 32
    encoder_layers: int = 0
    encoder_heads: int = 12
    # Whether it marks lexical units, reads a frame from each one's clause, and tells layers 2 and 3 which.
    clauses: bool = False
    # Whether it scores a tree's arcs and each step's action, which is what a plan is built from.
    trees: bool = False


@dataclass(frozen=True)
class Labels:
    """The frames that a model knows, with the actions and the roles of each."""

    frame_actions: dict[str, list[str]]
    frame_roles: dict[str, list[str]]
    # The labels of a tree's steps, in the order of the network's outputs.
    steps: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, examples: Iterable[Example]) -> "Labels":
        """The labels that these examples use."""
        actions: dict[str, set[str]] = {}
        roles: dict[str, set[str]] = {}
        for example in examples:
            for frame in example.frames:
                actions.setdefault(frame.frame, set()).update([frame.action] if frame.action else [])
                roles.setdefault(frame.frame, set()).update(span.role for span in frame.spans)
        return cls(
            {frame: sorted(actions[frame]) or [default_action(frame)] for frame in sorted(actions)},
            {frame: sorted(roles[frame]) for frame in sorted(roles)},
        )

    def cover(self, example: Example) -> bool:
        """Whether the network has an output for every label of the example."""
        return all(
            frame.frame in self.frame_actions
            and frame.action in (None, *self.frame_actions[frame.frame])
            and all(span.role in self.frame_roles[frame.frame] for span in frame.spans)
            for frame in example.frames
        )

    def frames_of(self, step: str) -> list[str]:
        """Those that a step with this label may have. One that a user taught wins over the catalogue's."""
        own = [frame for frame, actions in self.frame_actions.items() if step in actions]
        general = SKILL_FRAMES.get(step, UNKNOWN_TASK)
        return own or [general if general in self.frame_actions else UNKNOWN_TASK]

    @cached_property
    def frames(self) -> list[str]:
        """Frame names, in the order of the network's outputs."""
        return list(self.frame_actions)

    @cached_property
    def actions(self) -> list[str]:
        """Action names, in the order of the network's outputs."""
        return sorted({action for actions in self.frame_actions.values() for action in actions})

    @cached_property
    def roles(self) -> list[str]:
        """Role names after "", which stands outside every argument."""
        return ["", *sorted({role for roles in self.frame_roles.values() for role in roles})]

    @cached_property
    def action_mask(self) -> Floats:
        """Per frame, a term that rules out the actions that it lacks."""
        return penalty([[action in self.frame_actions[frame] for action in self.actions] for frame in self.frames])

    @cached_property
    def role_mask(self) -> Floats:
        """Per frame, a term that rules out the roles that it lacks, "" among them."""
        return penalty([[role in self.frame_roles[frame] for role in self.roles] for frame in self.frames])


def penalty(allowed: Sequence[Sequence[bool]]) -> Floats:
    """What to add to logits so that only the allowed ones can win."""
    return np.where(allowed, 0.0, -1e4).astype(np.float32)


def tagged_runs(tags: Sequence[int]) -> list[range]:
    """The spans of IOB tags. A stray I opens one."""
    runs: list[range] = []
    for index, tag in enumerate(tags):
        if tag != OUTSIDE:
            continues = tag == INSIDE and runs and runs[-1].stop == index
            runs.append(range(runs.pop().start if continues else index, index + 1))
    return runs


def clause_marks(length: int, units: Sequence[Sequence[int]]) -> Floats:
    """Marks of shape (frames, words, 3). A clause runs from its lexical unit to the next; the first from word 0."""
    marks = np.zeros((len(units), length, 3), np.float32)
    for index, unit in enumerate(units):
        start = unit[0] if index else 0
        end = max(units[index + 1][0], unit[0] + 1) if index + 1 < len(units) else length
        marks[index, start:end, IN_CLAUSE] = 1
        marks[index, end:, PAST_CLAUSE] = 1
        marks[index, list(unit), IN_UNIT] = 1
    return marks

"""FrameNet's verbs and sentences for the frames that a user teaches under FrameNet's names."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..corpora.framenet import LexicalUnit, read_framenet
from ..corpora.framenet_names import COUNTERPARTS
from ..languages.language import ENGLISH
from ..network.spec import Labels
from ..semantics.errors import DataError
from ..semantics.example import Example
from ..semantics.inventory import FRAMES, UNKNOWN_TASK
from ..training.augment import as_commands
from .syllabus import survey, unclaimed


@dataclass
class Borrowed:
    """Verbs by frame, sentences as commands, and what to tell the user."""

    verbs: dict[str, list[str]] = field(default_factory=dict)
    commands: list[Example] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def borrow(framenet: Path, examples: Sequence[Example]) -> Borrowed:
    """What FrameNet adds to the examples' new frames. Verbs that already mean something keep their meaning."""
    labels, borrowed = Labels.of(examples), Borrowed()
    offered: dict[str, list[LexicalUnit]] = {}
    for frame, actions in labels.frame_actions.items():
        # Of a frame with two actions, FrameNet does not say which verb means which.
        if frame in FRAMES or frame == UNKNOWN_TASK or len(actions) > 1:
            continue
        if ours := COUNTERPARTS.get(frame):
            borrowed.notes.append(f"FrameNet adds nothing to {frame}, which the parser reads as {ours.frame}.")
            continue
        try:
            units = read_framenet(framenet, [frame])
        except DataError as error:
            if error.__cause__:  # a file that cannot be read, rather than a name that is the user's own
                borrowed.notes.append(f"FrameNet adds nothing to {frame}: {error}.")
        else:
            offered[frame] = [unit for unit in units if unit.lemma[0] not in survey(ENGLISH).actions]

    free = unclaimed({frame: [unit.lemma[0] for unit in units] for frame, units in offered.items()}, examples)
    for frame in offered:
        units = [unit for unit in offered[frame] if unit.lemma[0] in free[frame]]
        (action,) = labels.frame_actions[frame]
        commands = [
            replace(command, frames=(replace(command.frames[0], action=action),))
            for unit in units
            for command in as_commands(unit, ENGLISH)
        ]
        # A sentence with other roles than the lessons' would give the planner names that it has never heard of.
        commands = [command for command in commands if labels.cover(command)]
        verbs = borrowed.verbs[frame] = sorted({unit.lemma[0] for unit in units if len(unit.lemma) == 1})
        borrowed.commands += commands
        named = f"the verbs: {', '.join(verbs)}" if verbs else "no verbs"
        borrowed.notes.append(f"FrameNet adds {len(commands)} sentences to {frame}, and {named}.")
    return borrowed

"""What a candidate would do otherwise than the running model, on the lessons' neighbours that were never rehearsed."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ..corpora.teaching import Lesson
from ..languages.writing import as_written
from ..model.folder import Model
from ..parsing.parser import Parser
from ..semantics.command import Command
from .neighbours import Neighbours
from .syllabus import Syllabus

_DRAWN = 600
# Many neighbours are nonsense, on which any training tips a model that was less sure than this.
SURE = 0.85


class Change(NamedTuple):
    """A sentence, what a planner got and would get, and the lesson that it is close to."""

    text: str
    before: str
    after: str
    lesson: Lesson

    def __str__(self) -> str:
        return f'"{self.text}" was {self.before} and is now {self.after}'


class SideEffects:
    """Compares candidates with one running model."""

    def __init__(self, running: Model, syllabus: Syllabus) -> None:
        drawn = Neighbours(syllabus, for_gate=True).draw(_DRAWN, random.Random("gate"))
        self._running, self._taken_over = running, syllabus.skills_taken_over
        self.lesson_of = {as_written(neighbour.words, running.language): neighbour.lesson for neighbour in drawn}

    def changes(self, candidate: Model) -> list[Change]:
        """Each neighbour for which a planner would do something else."""
        pairs = zip(self._before, Parser(candidate, "cpu").parse_many(self.lesson_of), strict=True)
        return [
            Change(before.text, _outcome(before), _outcome(after), self.lesson_of[before.text])
            for before, after in pairs
            if _done(before) != _done(after) and self._counts(before, after)
        ]

    def _counts(self, before: Command, after: Command) -> bool:
        """Whether the running model was sure, or the lesson's own action has spread."""
        taught = {frame.action for frame in self.lesson_of[before.text].example.frames}
        if not self._taken_over.isdisjoint(_done(before)) and not taught.isdisjoint(_done(after)):
            return False
        return before.confidence >= SURE or not taught.isdisjoint(_done(after))

    @cached_property
    def _before(self) -> list[Command]:
        return Parser(self._running, "cpu").parse_many(self.lesson_of)


def most_to_blame(changes: Sequence[Change]) -> list[Lesson]:
    """The lessons behind these changes, the worst first."""
    counts = Counter(change.lesson.text for change in changes)
    lessons = {change.lesson.text: change.lesson for change in changes}
    return [lessons[text] for text, _ in counts.most_common()]


def _done(command: Command) -> list[str]:
    """The plan's actions, and those of the frames where it has none."""
    return [step.action for step in command.plan.steps] or [frame.action for frame in command.frames]


def _outcome(command: Command) -> str:
    return ", ".join(_done(command)) or command.status

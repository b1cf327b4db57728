"""How far the runner has got with a plan."""

import threading
from collections import deque
from dataclasses import dataclass, replace
from itertools import takewhile

from ..semantics.plan import Condition, Step
from .narration import Narrator
from .timing import Due, Now

# Done twice, a step with such an amount does twice as much.
_RELATIVE_UNITS = ("m", "rad", "step")


@dataclass(eq=False)
class Task:
    """A step, and what is known of it so far."""

    plan_id: str
    index: int
    step: Step
    speaker: str
    narrator: Narrator
    due: Due | None = None
    # Its time has come and its `when` has held; what its `if` said; its `until` has held.
    released: bool = False
    allowed: bool | None = None
    over: bool = False
    started: bool = False
    rounds_done: int = 0
    # What an interrupted round left to do, or that nobody knows.
    rest: Step | None = None
    progress_lost: bool = False

    @property
    def waits(self) -> bool:
        """Whether a time or a `when` still holds it back."""
        return not self.released and bool(self.step.delay or self.step.at or self.step.when)

    @property
    def is_relative(self) -> bool:
        """Whether what it does depends on where the robot is when it begins, as "forward two metres" does."""
        step = self.step
        return bool(step.direction) or (step.amount is not None and step.amount.unit in (*_RELATIVE_UNITS, ""))

    def is_due(self, now: Now) -> bool:
        """Whether its time, if it has one, has come."""
        return self.due is None or self.due.look(now)

    def seconds_left(self, now: Now) -> float:
        """Until its time, if it has one."""
        return self.due.left(now) if self.due else 0.0

    def said(self, template: str) -> str:
        """One of its narrator's `words`, said of it."""
        return self.narrator.about(template, self.step)

    def next_round(self) -> Step:
        """What its function is to be given."""
        return replace(self.rest or self.step, manner=self.step.manner, repeat=None)

    def steps_left(self) -> list[Step]:
        """The next round, and the rounds after it as one step."""
        later = (self.step.repeat or 1) - self.rounds_done - 1
        return [self.next_round(), replace(self.step, repeat=later)] if later > 0 else [self.next_round()]

    def interrupted(self, result: object) -> None:
        """Take note of what its function returned after it was told to give up."""
        self.rest = result if isinstance(result, Step) else None
        self.progress_lost = self.rest is None and not self.step.until and self.is_relative


@dataclass(eq=False)
class Job:
    """The tasks of a plan that are not yet done. The first is next, and none are left once it has ended."""

    # Its plan's id, and that of each "carry on" that took it up again.
    plan_ids: frozenset[str]
    tasks: deque[Task]
    # The event of the function that is running.
    interrupt: threading.Event | None = None
    # A step with `until` goes round once a tick at most.
    rests: bool = False
    # It has waited so long that people may have forgotten it; and when the robot last said that it is about to start.
    needs_notice: bool = False
    notice_at: float | None = None
    # Whoever could hear a stop when it was given can do so no longer.
    unheard: bool = False

    def sharing(self, name: str) -> list[Task]:
        """The first task, and those straight after it to which the same condition was copied."""

        def key(task: Task) -> Condition | None:
            condition: Condition | None = getattr(task.step, name)
            return condition and replace(condition, negated=name != "if_" and condition.negated)

        return list(takewhile(lambda task: key(task) == key(self.tasks[0]), self.tasks))

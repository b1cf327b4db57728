"""How far the runner has got with a plan."""

import math
import threading
from collections import deque
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from itertools import takewhile

from ..semantics.plan import Condition, Step
from .narration import Narrator

# Done twice, a step with such an amount does twice as much.
_RELATIVE_UNITS = ("m", "rad", "step")


def due_time(step: Step, now: float) -> float:
    """When a step that was asked for now may begin. Raises ValueError if its `at` or `delay` is no time."""
    due = now
    if step.at:
        moment = datetime.combine(datetime.fromtimestamp(now), time.fromisoformat(step.at))
        due = (moment if moment.timestamp() >= now else moment + timedelta(days=1)).timestamp()
    if step.delay and not 0 <= step.delay < math.inf:
        raise ValueError(f"a delay of {step.delay}")
    return due + (step.delay or 0)


@dataclass(eq=False)
class Task:
    """A step, and what is known of it so far."""

    plan_id: str
    index: int
    step: Step
    speaker: str
    narrator: Narrator
    due: float = 0.0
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

    def next_round(self) -> Step:
        """What its function is to be given."""
        return replace(self.rest or self.step, manner=self.step.manner, repeat=None)

    def steps_left(self) -> list[Step]:
        """The next round, and the rounds after it as one step."""
        later = (self.step.repeat or 1) - self.rounds_done - 1
        return [self.next_round(), replace(self.step, repeat=later)] if later > 0 else [self.next_round()]

    def interrupted(self, result: object) -> None:
        """Take note of what its function returned after it was told to give up."""
        step = self.step
        self.rest = result if isinstance(result, Step) else None
        measured = step.amount is not None and step.amount.unit in (*_RELATIVE_UNITS, "")
        self.progress_lost = self.rest is None and not step.until and (measured or bool(step.direction))


@dataclass(eq=False)
class Job:
    """The tasks of a plan that are not yet done. The first is next, and none are left once it has ended."""

    plan_id: str
    tasks: deque[Task]
    # The event of the function that is running.
    interrupt: threading.Event | None = None
    # A step with `until` goes round once a tick at most.
    rests: bool = False

    def sharing(self, name: str) -> list[Task]:
        """The first task, and those straight after it to which the same condition was copied."""

        def key(task: Task) -> tuple[str, Condition | None]:
            condition = getattr(task.step, name)
            return task.plan_id, condition and replace(condition, negated=name != "if_" and condition.negated)

        return list(takewhile(lambda task: key(task) == key(self.tasks[0]), self.tasks))

"""Waiting for times and conditions. The user's test may be slow, so it is never called under the agenda's lock."""

import threading
from collections.abc import Callable
from functools import partial

from ..semantics.inventory import STOP
from ..semantics.plan import Condition
from .abilities import ConditionTest
from .jobs import Job, Task
from .outcomes import StepError, guarded
from .timing import Now


class Conditions:
    """`test` gives the user's function, if one is registered by then."""

    def __init__(
        self, now: Callable[[], Now], test: Callable[[], ConditionTest | None], changed: threading.Condition
    ) -> None:
        self._now, self._test, self._changed = now, test, changed
        self._testing = threading.Lock()

    def holds(self, task: Task, condition: Condition) -> bool:
        """What the user's test says, whatever `negated` is."""
        undecided = task.narrator.words.undecided.format(condition=task.narrator.reworded(condition.text))
        with self._testing:
            try:
                answer = guarded(partial(test, condition)) if (test := self._test()) else None
            except StepError as error:
                raise StepError(str(error) or undecided) from error.__cause__
        if answer is None:
            raise StepError(undecided)
        return bool(answer)

    def _has_come(self, task: Task) -> bool:
        when = task.step.when
        if not task.is_due(self._now()):
            return False
        if task.due and task.due.missed and task.step.action != STOP:
            raise StepError(task.narrator.words.missed)
        return when is None or self.holds(task, when) != when.negated

    def _sharing(self, job: Job, name: str) -> list[Task]:
        with self._changed:
            return job.sharing(name)

    def release(self, job: Job) -> bool:
        """Whether the job's time and its `when` have come. Raises StepError if that is missed or cannot be told."""
        tasks = self._sharing(job, "when")
        if not tasks or not self._has_come(tasks[0]):
            return False
        now = self._now()
        for task in tasks:
            task.released = task is tasks[0] or (task.is_due(now) and not (task.due and task.due.missed))
        return True

    def watch(self, job: Job) -> None:
        """End the running step if its `until` holds, or if a stop follows it whose moment has come."""
        with self._changed:
            interrupt, tasks = job.interrupt, list(job.tasks)[:2]
            group = job.sharing("until")
        if not interrupt or not tasks:
            return
        task, following = tasks[0], tasks[-1]
        if following.step.action == STOP and following.waits and not following.step.if_ and self._has_come(following):
            task.over = following.released = True
        if self.is_over(group):
            interrupt.set()

    def is_over(self, group: list[Task]) -> bool:
        """Whether the `until` that these tasks share has held."""
        first, until = group[0], group[0].step.until
        if until and not first.over and self.holds(first, until) != until.negated:
            for task in group:
                task.over = True
        return first.over

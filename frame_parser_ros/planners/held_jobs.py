"""The jobs that a stop has set aside, and how long "carry on" may take each up."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import takewhile

from .jobs import Job

# Seconds. Soon after a stop nobody remembers how far the robot had still to go, or keeps out of its way.
RELATIVE_WITHIN = 30.0


@dataclass
class _Held:
    job: Job
    until: float
    was_under_way: bool
    # It goes on from wherever the robot stands, rather than to a place.
    is_relative: bool


class HeldJobs:
    """In the order in which they would have run. Times are elapsed seconds."""

    def __init__(self, within: float) -> None:
        self._within = within
        self._held: list[_Held] = []

    @property
    def jobs(self) -> list[Job]:
        """All of them."""
        return [held.job for held in self._held]

    @property
    def under_way(self) -> list[Job]:
        """Those that were running or queued, rather than scheduled."""
        return [held.job for held in self._held if held.was_under_way]

    def add(self, jobs: Iterable[Job], now: float, were_under_way: bool) -> None:
        """Hold these, which were to run one after the other if they were under way."""
        has_bearings = not were_under_way
        for job in jobs:
            before_a_place = list(takewhile(lambda task: not task.step.destination, job.tasks))
            is_relative = not has_bearings and any(task.is_relative for task in before_a_place)
            has_bearings |= len(before_a_place) < len(job.tasks) and not is_relative
            within = min(self._within, RELATIVE_WITHIN) if is_relative else self._within
            self._held.append(_Held(job, now + within, were_under_way, is_relative))

    def take(self, concerns: Callable[[Job], bool]) -> list[Job]:
        """Remove and return these."""
        return self._take(lambda held: concerns(held.job))

    def take_lapsed(self, now: float) -> list[Job]:
        """Those whose time is up, or cannot be told since the clock went back."""
        return self._take(lambda held: not 0 <= held.until - now <= self._within + 1)

    def take_relative(self) -> list[Job]:
        """Those that would end somewhere else if the robot moved first."""
        return self._take(lambda held: held.is_relative)

    def _take(self, concerns: Callable[[_Held], bool]) -> list[Job]:
        taken = [held.job for held in self._held if concerns(held)]
        self._held = [held for held in self._held if held.job not in taken]
        return taken

"""The utterances that wait to be answered, and the search among them for a stop that only the model can tell."""

import math
import time
from collections import Counter, deque
from collections.abc import Callable

from ..semantics.command import STALE, SUPERSEDED
from ..semantics.utterance import Utterance

DROPPED = "dropped"
# Only to bound memory. A stop past it has thousands of later ones behind it, which do all that it would.
_MOST_SET_ASIDE = 10_000
# With more than this many set aside, each is judged in haste, so that a flood does not hold up what comes after it.
_MOST_JUDGED_IN_FULL = 100
_SCREENING_SECONDS = 0.001


class Backlog:
    """First in, first out, and bounded. A stop goes first, takes no room, and supersedes all that arrived before it.

    What is not to be answered, for lack of room or by `Utterance.ignored_as`, is set aside until `is_stop` has seen it,
    and then counted. That function also gets whether to make haste.
    """

    def __init__(self, capacity: int, counts: Counter[str], is_stop: Callable[[Utterance, bool], bool]) -> None:
        self._capacity, self._counts, self._is_stop = capacity, counts, is_stop
        self._stops: deque[Utterance] = deque(maxlen=_MOST_SET_ASIDE)
        self._others: deque[Utterance] = deque()
        self._aside: deque[Utterance] = deque()
        self._unjudged: dict[Utterance, None] = {}
        self._last_stop = -math.inf

    def __len__(self) -> int:
        return len(self._stops) + len(self._others) + len(self._aside)

    @property
    def has_stop(self) -> bool:
        """Whether `take` would give a stop."""
        return bool(self._stops)

    @property
    def has_only_one(self) -> bool:
        """Whether a single utterance waits for its answer, which then judges it too."""
        return len(self) == len(self._others) == 1

    @property
    def needs_screening(self) -> bool:
        """Whether `screen` has work left."""
        return bool(self._unjudged or self._aside)

    def add(self, utterance: Utterance) -> None:
        """Queue it, which may push the oldest out."""
        if utterance.is_stop:
            self._counts[DROPPED] += len(self._stops) == self._stops.maxlen
            self._stops.append(utterance)
            self._last_stop = max(self._last_stop, utterance.arrived)
            return
        self._unjudged[utterance] = None
        (self._aside if utterance.ignored_as else self._others).append(utterance)
        if len(self._others) > self._capacity:
            self._others[0].ignored_as = DROPPED
            self._aside.append(self._others.popleft())
        if len(self._aside) > _MOST_SET_ASIDE:
            self._forget(self._aside.popleft())

    def screen(self) -> None:
        """Judge a few: the newest, where a stop is likeliest, and then those set aside."""
        if self._unjudged:
            self._judge(next(reversed(self._unjudged)), in_haste=False)
        deadline = time.monotonic() + _SCREENING_SECONDS
        while self._aside and not self._stops and time.monotonic() < deadline:
            if not self._judge(self._aside[0], in_haste=len(self._aside) > _MOST_JUDGED_IN_FULL):
                self._forget(self._aside.popleft())

    def take(self, max_age: float) -> Utterance | None:
        """The next to answer, with its reason if it is overdue. None while an older one may yet prove a stop."""
        must_wait = self._aside and self._others and self._aside[0].arrived <= self._others[0].arrived
        if not self._stops and (must_wait or not self._others):
            return None
        utterance = (self._stops or self._others).popleft()
        self._unjudged.pop(utterance, None)
        utterance.reason = utterance.reason or self.overdue(utterance, max_age)
        return utterance

    def overdue(self, utterance: Utterance, max_age: float) -> str:
        """Why it may no longer be carried out, if so. `max_age` is in seconds, and 0 is no limit."""
        if utterance.arrived < self._last_stop:
            return SUPERSEDED
        return STALE if 0 < max_age < time.monotonic() - utterance.arrived else ""

    def emptied(self) -> list[Utterance]:
        """All that is still to be answered, as stale."""
        while self._aside:
            self._forget(self._aside.popleft())
        left = [*self._stops, *self._others]
        for lane in (self._stops, self._others, self._unjudged):
            lane.clear()
        for utterance in left:
            utterance.reason = STALE
        return left

    def _judge(self, utterance: Utterance, in_haste: bool) -> bool:
        """Whether it has become one of the stops. One before the latest stop could add nothing to that."""
        is_open = utterance in self._unjudged and utterance.arrived >= self._last_stop
        self._unjudged.pop(utterance, None)
        if is_open and self._is_stop(utterance, in_haste):
            (self._aside if utterance.ignored_as else self._others).remove(utterance)
            utterance.is_stop = True
            self.add(utterance)
        return utterance.is_stop

    def _forget(self, utterance: Utterance) -> None:
        self._unjudged.pop(utterance, None)
        self._counts[utterance.ignored_as] += 1

"""The utterances that wait to be parsed."""

import time
from collections import deque

from ..semantics.command import STALE, SUPERSEDED
from ..semantics.utterance import Utterance

# Only to bound memory. A stop past it has thousands of later ones behind it, which do all that it would.
_MAX_WAITING_STOPS = 10_000


class Backlog:
    """First in, first out, and bounded. A stop goes first, takes no room, and supersedes all that waited."""

    def __init__(self, capacity: int) -> None:
        self._stops: deque[Utterance] = deque(maxlen=_MAX_WAITING_STOPS)
        self._others: deque[Utterance] = deque(maxlen=capacity)

    def __len__(self) -> int:
        return len(self._stops) + len(self._others)

    def add(self, utterance: Utterance) -> bool:
        """Queue it, and say whether the oldest was dropped to make room."""
        if not self:  # with nothing to pass, it does not matter yet whether it is a stop
            self._others.append(utterance)
            return False
        if len(self) == len(self._others) == 1 and self._others[0].is_stop:
            self._stops.append(self._others.pop())
        if utterance.is_stop:
            self.withhold_all(SUPERSEDED)
        lane = self._stops if utterance.is_stop else self._others
        was_full = len(lane) == lane.maxlen
        lane.append(utterance)
        return was_full

    def withhold_all(self, reason: str) -> None:
        """Mark everything that waits now."""
        for lane in (self._stops, self._others):
            for waiting in reversed(lane):
                if waiting.reason == reason:  # so were all before it
                    break
                waiting.reason = reason

    def take(self, max_age: float) -> Utterance:
        """The next one, marked stale if it waited for longer than `max_age` seconds (0 is no limit)."""
        utterance = (self._stops or self._others).popleft()
        if not utterance.reason and 0 < max_age < time.monotonic() - utterance.arrived:
            utterance.reason = STALE
        return utterance

"""Tells an utterance heard on two channels from one that was said twice."""

import time
from collections import Counter, OrderedDict
from collections.abc import Hashable


class Repeats:
    """Something was said as often as the channel that heard it most often says."""

    def __init__(self) -> None:
        self._recent: OrderedDict[Hashable, tuple[float, Counter[Hashable]]] = OrderedDict()

    def is_copy(self, content: Hashable, channel: Hashable, window: float) -> bool:
        """Record the content, and say whether another channel delivered it in the last `window` seconds."""
        now = time.monotonic()
        while self._recent and now - next(iter(self._recent.values()))[0] >= window:
            self._recent.popitem(last=False)
        _, counts = self._recent.get(content, (now, Counter()))
        said = max(counts.values(), default=0)
        counts[channel] += 1
        if counts[channel] <= said:
            return True
        self._recent[content] = (now, counts)
        self._recent.move_to_end(content)
        return False

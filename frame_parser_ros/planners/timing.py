"""When a step falls due. A clock time is read from the wall clock, and a delay counts time that has really passed."""

import math
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import NamedTuple

from ..semantics.plan import Step

# Seconds past its time after which a step is no longer begun unasked.
MOST_LATE = 60.0


class Now(NamedTuple):
    """Seconds since 1970, which may jump; and seconds since any moment, which do not."""

    wall: float
    elapsed: float


@dataclass
class Due:
    """A moment on one of the two clocks."""

    moment: float
    by_the_wall: bool
    has_come: bool = False
    # The wall clock was first seen well past it: it jumped, or the machine was asleep.
    missed: bool = False

    @classmethod
    def of(cls, step: Step, now: Now) -> "Due | None":
        """That of a step which is asked for now. Raises ValueError if its `at` or `delay` is no time."""
        delay = step.delay or 0
        if not 0 <= delay < math.inf:
            raise ValueError(f"a delay of {delay}")
        if not step.at:
            return cls(now.elapsed + delay, by_the_wall=False) if delay else None
        today = datetime.combine(datetime.fromtimestamp(now.wall), time.fromisoformat(step.at))
        moment = today if today.timestamp() >= now.wall else today + timedelta(days=1)
        return cls(moment.timestamp() + delay, by_the_wall=True)

    def left(self, now: Now) -> float:
        """Seconds to go, negative once it is past."""
        return self.moment - (now.wall if self.by_the_wall else now.elapsed)

    def look(self, now: Now) -> bool:
        """Whether it has come. Look often, since a long gap cannot be told from a jump."""
        if not self.has_come and (left := self.left(now)) <= 0:
            self.missed = self.by_the_wall and -left > MOST_LATE
            self.has_come = True
        return self.has_come

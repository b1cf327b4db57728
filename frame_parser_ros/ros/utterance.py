"""What was heard, on its way to becoming a Command."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any


@dataclass
class Utterance:
    """One final transcript, with what is known of its origin."""

    text: str
    source: str = ""
    speaker: str = ""
    # A std_msgs/Header: the recogniser's, or the time of arrival.
    header: Any = None
    # The recogniser's other hypotheses, likeliest first.
    alternatives: tuple[str, ...] = ()
    arrived: float = field(default_factory=time.monotonic)
    # Where the wake word ends in `text`.
    start: int = 0
    stop_test: Callable[[], bool] | None = None
    # Why its frames are to be withheld, whatever they are.
    reason: str = ""
    replaces: str = ""
    extras: dict[str, str] = field(default_factory=dict)

    @cached_property
    def is_stop(self) -> bool:
        """Whether it begins with a stop. That can take a parse, so an utterance that meets no other is not asked."""
        return self.stop_test is not None and self.stop_test()

"""rclpy's clients are not safe across threads, so a thread that may block hands each call to the one that spins."""

import time
from collections import deque
from collections.abc import Callable

from rclpy.node import Node

POLL_SECONDS = 0.02


class Handover:
    """Calls are made in order. `patience` is how many seconds a server has to answer."""

    def __init__(self, node: Node, patience: float) -> None:
        self._patience = patience
        self._calls: deque[Callable[[], object]] = deque()
        self._wake = node.create_guard_condition(self._make_calls)

    @property
    def is_idle(self) -> bool:
        """Whether every call has been made."""
        return not self._calls

    def soon(self, call: Callable[[], object]) -> None:
        """Have the thread that spins make this call."""
        self._calls.append(call)
        self._wake.trigger()

    def wait(self, condition: Callable[[], bool], seconds: float | None = None) -> bool:
        """Block until the condition holds, and say whether it did in time."""
        deadline = time.monotonic() + (self._patience if seconds is None else seconds)
        while not (holds := condition()) and time.monotonic() < deadline:
            time.sleep(POLL_SECONDS)
        return holds

    def _make_calls(self) -> None:
        while self._calls:
            try:
                self._calls[0]()
            finally:
                self._calls.popleft()

"""Whether the robot is talking, and may be hearing itself."""

import math
import time

from rclpy.node import Node
from std_msgs.msg import Bool

from .topic_reader import TopicReader

# How long to wait for word of a speech that may have begun before this node did.
_UNKNOWN_SECONDS = 2.0


class Muting:
    """Follows a `std_msgs/Bool` topic, latched or not. With `may_be_speaking` it starts out muted."""

    def __init__(self, node: Node, topic: str, may_be_speaking: bool) -> None:
        self._speaking = self._has_heard = False
        self._fell_silent = -math.inf
        self._unknown_until = time.monotonic() + _UNKNOWN_SECONDS if may_be_speaking else -math.inf
        self._reader = TopicReader(node, Bool, topic, self._set, lambda: None, with_latched=True)

    def update(self) -> None:
        """Take in what the topic and the graph say now."""
        self._reader.drain()
        if self._speaking or not self._has_heard:
            # A speaker that died must not leave us deaf.
            self._speaking &= self._reader.check_publishers() > 0

    def was_muted(self, at: float, tail: float) -> bool:
        """Whether the robot may have been talking at this time, or in the `tail` seconds before."""
        is_unknown = not self._has_heard and at < max(self._unknown_until, self._reader.latched_at + _UNKNOWN_SECONDS)
        return self._speaking or is_unknown or at - self._fell_silent < tail

    def problem(self) -> str:
        """Why the topic cannot be heard, if it cannot."""
        self._reader.check_publishers()
        return self._reader.problem

    def close(self) -> None:
        """Unsubscribe."""
        self._reader.close()

    def _set(self, message: Bool, arrived: float) -> None:
        if self._speaking and not message.data:
            self._fell_silent = arrived
        self._speaking, self._has_heard = message.data, True

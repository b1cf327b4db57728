"""Whether the robot is talking, and may be hearing itself."""

import time

from rclpy.node import Node
from std_msgs.msg import Bool

from .topic_reader import TopicReader


class Muting:
    """Follows a `std_msgs/Bool` topic."""

    def __init__(self, node: Node, topic: str) -> None:
        self._speaking = False
        self._fell_silent = float("-inf")
        self._reader = TopicReader(node, Bool, topic, lambda message: self._set(message.data), lambda: None)

    def is_muted(self, tail: float) -> bool:
        """Whether the robot is talking, or was in the last `tail` seconds."""
        self._reader.drain()
        if self._speaking and not self._reader.check_publishers():  # a speaker that died must not leave us deaf
            self._speaking = False
        return self._speaking or time.monotonic() - self._fell_silent < tail

    def problem(self) -> str:
        """Why the topic cannot be heard, if it cannot."""
        self._reader.check_publishers()
        return self._reader.problem

    def close(self) -> None:
        """Unsubscribe."""
        self._reader.close()

    def _set(self, speaking: bool) -> None:
        if self._speaking and not speaking:
            self._fell_silent = time.monotonic()
        self._speaking = speaking

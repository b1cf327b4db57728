"""One input topic, heard whatever its publishers' reliability, each message once.

A reliable subscription hears no best-effort publisher. While there is one, a best-effort subscription stands beside
the reliable one, rather than in its place, so that nothing is lost in a change-over; what both hear is passed on once.
"""

import time
from collections.abc import Callable
from typing import Any

from rclpy.exceptions import InvalidTopicNameException
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription

from ...dialogue.repeats import Repeats
from ...semantics.errors import FrameParserError

try:
    from rclpy.event_handler import SubscriptionEventCallbacks
except ImportError:  # Humble
    from rclpy.qos_event import SubscriptionEventCallbacks

HISTORY_DEPTH = 4000
# Longer than Fast DDS takes to resend a lost message.
_COPY_SECONDS = 4.0
# On Humble they do not, and two copies of a message are matched by their content alone.
_CALLBACKS_GET_INFO = hasattr(Subscription, "CallbackType")


class TopicReader:
    """Calls `on_message` for each message, and `on_wake` after one that the executor delivered."""

    def __init__(
        self, node: Node, message_type: type, topic: str, on_message: Callable[[Any], None], on_wake: Callable[[], None]
    ) -> None:
        self._node, self._type, self._name = node, message_type, topic
        self._on_message, self._on_wake = on_message, on_wake
        self._subscriptions: dict[ReliabilityPolicy, Any] = {}
        self._repeats = Repeats()
        self._best_effort_seen = 0.0
        self.best_effort = False
        self.problem = ""
        try:
            self._subscribe(ReliabilityPolicy.RELIABLE)
        except InvalidTopicNameException as error:
            raise FrameParserError(str(error)) from error
        self.topic: str = self._subscriptions[ReliabilityPolicy.RELIABLE].topic_name
        self.check_publishers()

    def drain(self) -> None:
        """Take what has arrived. The executor would take one message a turn, and a stop may be far behind."""
        for reliability, subscription in self._subscriptions.items():
            with subscription.handle:
                for _ in range(HISTORY_DEPTH):
                    if (taken := subscription.handle.take_message(self._type, False)) is None:
                        break
                    self._receive(reliability, *taken)

    def check_publishers(self) -> int:
        """Follow the publishers' reliability, note one of another type, and return their number."""
        publishers = self._node.get_publishers_info_by_topic(self.topic)
        expected = f"{self._type.__module__.split('.')[0]}/msg/{self._type.__name__}"
        other = next((publisher.topic_type for publisher in publishers if publisher.topic_type != expected), None)
        self.problem = f"{self.topic} is published as {other}, not {expected}" if other else ""
        self.best_effort = any(p.qos_profile.reliability == ReliabilityPolicy.BEST_EFFORT for p in publishers)
        if self.best_effort:
            self._fall_back()
        elif len(self._subscriptions) > 1 and time.monotonic() - self._best_effort_seen > _COPY_SECONDS:
            self.drain()
            self._node.destroy_subscription(self._subscriptions.pop(ReliabilityPolicy.BEST_EFFORT))
            self._repeats = Repeats()
        return len(publishers)

    def close(self) -> None:
        """Unsubscribe."""
        while self._subscriptions:
            self._node.destroy_subscription(self._subscriptions.popitem()[1])

    def _fall_back(self, _event: object = None) -> None:
        self._best_effort_seen = time.monotonic()
        if len(self._subscriptions) == 1:
            self._subscribe(ReliabilityPolicy.BEST_EFFORT)

    def _subscribe(self, reliability: ReliabilityPolicy) -> None:
        def deliver(message: Any, info: Any) -> None:
            self._receive(reliability, message, info)
            self._on_wake()

        self._subscriptions[reliability] = self._node.create_subscription(
            self._type,
            self._name,
            deliver if _CALLBACKS_GET_INFO else lambda message: deliver(message, None),
            QoSProfile(depth=HISTORY_DEPTH, reliability=reliability),
            event_callbacks=SubscriptionEventCallbacks(incompatible_qos=self._fall_back, use_default_callbacks=False),
        )

    def _receive(self, reliability: ReliabilityPolicy, message: Any, info: Any) -> None:
        if len(self._subscriptions) > 1:
            sent = info["source_timestamp"] if _CALLBACKS_GET_INFO else None
            if self._repeats.is_copy((sent, hash(repr(message))), reliability, _COPY_SECONDS):
                return
        self._on_message(message)

"""One input topic, heard whatever its publishers' reliability, each message once.

A reliable subscription hears no best-effort publisher. While there is one, a best-effort subscription stands beside
the reliable one, rather than in its place, so that nothing is lost in a change-over; what both hear is passed on once.
A latched message is heard the same way, where it is asked for.
"""

import math
import time
from collections.abc import Callable
from typing import Any

from rclpy.exceptions import InvalidTopicNameException
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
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


_RELIABLE, _BEST_EFFORT, _LATCHED = "reliable", "best effort", "latched"
_PROFILES = {
    _RELIABLE: QoSProfile(depth=HISTORY_DEPTH, reliability=ReliabilityPolicy.RELIABLE),
    _BEST_EFFORT: QoSProfile(depth=HISTORY_DEPTH, reliability=ReliabilityPolicy.BEST_EFFORT),
    _LATCHED: QoSProfile(depth=HISTORY_DEPTH, durability=DurabilityPolicy.TRANSIENT_LOCAL),
}


def _arrival(info: Any) -> float:
    """When the middleware received a message, on the monotonic clock. Now, where it does not say."""
    # A thread switch between the two clocks makes the difference too small.
    offset = max(time.time() - time.monotonic(), time.time() - time.monotonic(), time.time() - time.monotonic())
    received = info["received_timestamp"] / 1e9 if info else 0
    return min(received - offset, time.monotonic()) if received else time.monotonic()


class TopicReader:
    """Calls `on_message` with each message and its arrival, and `on_wake` after one that the executor delivered."""

    def __init__(
        self,
        node: Node,
        message_type: type,
        topic: str,
        on_message: Callable[[Any, float], None],
        on_wake: Callable[[], None],
        with_latched: bool = False,
    ) -> None:
        self._node, self._type, self._name = node, message_type, topic
        self._on_message, self._on_wake, self._with_latched = on_message, on_wake, with_latched
        self._subscriptions: dict[str, Any] = {}
        self._last_arrival = -math.inf
        # When it began to ask for latched messages.
        self.latched_at = -math.inf
        self._repeats = Repeats()
        self._best_effort_seen = 0.0
        self.best_effort = False
        self.problem = ""
        try:
            self._subscribe(_RELIABLE)
        except InvalidTopicNameException as error:
            raise FrameParserError(str(error)) from error
        self.topic: str = self._subscriptions[_RELIABLE].topic_name
        self.check_publishers()

    def drain(self) -> None:
        """Take what has arrived. The executor would take one message a turn, and a stop may be far behind."""
        for kind, subscription in self._subscriptions.items():
            with subscription.handle:
                for _ in range(HISTORY_DEPTH):
                    if (taken := subscription.handle.take_message(self._type, False)) is None:
                        break
                    self._receive(kind, *taken)

    def check_publishers(self) -> int:
        """Follow the publishers' reliability, note one of another type, and return their number."""
        publishers = self._node.get_publishers_info_by_topic(self.topic)
        expected = f"{self._type.__module__.split('.')[0]}/msg/{self._type.__name__}"
        other = next((publisher.topic_type for publisher in publishers if publisher.topic_type != expected), None)
        self.problem = f"{self.topic} is published as {other}, not {expected}" if other else ""
        self.best_effort = any(p.qos_profile.reliability == ReliabilityPolicy.BEST_EFFORT for p in publishers)
        latches = any(p.qos_profile.durability == DurabilityPolicy.TRANSIENT_LOCAL for p in publishers)
        if latches and self._with_latched and _LATCHED not in self._subscriptions:
            self.latched_at = time.monotonic()
            self._subscribe(_LATCHED)
        if self.best_effort:
            self._fall_back()
        elif _BEST_EFFORT in self._subscriptions and time.monotonic() - self._best_effort_seen > _COPY_SECONDS:
            self.drain()
            self._node.destroy_subscription(self._subscriptions.pop(_BEST_EFFORT))
            self._repeats = Repeats()
        return len(publishers)

    def close(self) -> None:
        """Unsubscribe."""
        while self._subscriptions:
            self._node.destroy_subscription(self._subscriptions.popitem()[1])

    def _fall_back(self, _event: object = None) -> None:
        self._best_effort_seen = time.monotonic()
        if _BEST_EFFORT not in self._subscriptions:
            self._subscribe(_BEST_EFFORT)

    def _subscribe(self, kind: str) -> None:
        def deliver(message: Any, info: Any) -> None:
            self._receive(kind, message, info)
            self._on_wake()

        self._subscriptions[kind] = self._node.create_subscription(
            self._type,
            self._name,
            deliver if _CALLBACKS_GET_INFO else lambda message: deliver(message, None),
            _PROFILES[kind],
            event_callbacks=SubscriptionEventCallbacks(incompatible_qos=self._fall_back, use_default_callbacks=False),
        )

    def _receive(self, kind: str, message: Any, info: Any) -> None:
        if len(self._subscriptions) > 1:
            sent = info["source_timestamp"] if _CALLBACKS_GET_INFO else None
            if self._repeats.is_copy((sent, hash(repr(message))), kind, _COPY_SECONDS):
                return
        # A topic keeps its own order, whatever the clocks do.
        self._last_arrival = max(_arrival(info), math.nextafter(self._last_arrival, math.inf))
        self._on_message(message, self._last_arrival)

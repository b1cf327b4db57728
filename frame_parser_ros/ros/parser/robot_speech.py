"""What the robot says, whichever node says it."""

from collections.abc import Callable

from rclpy.node import Node
from std_msgs.msg import String

from ..qos import FRESH_QOS


class RobotSpeech:
    """Calls `on_said` with each text on `say`. Being best effort, it hears a publisher of either kind."""

    def __init__(self, node: Node, on_said: Callable[[str], None]) -> None:
        self._node, self._on_said = node, on_said
        self._subscription = node.create_subscription(String, "say", lambda text: on_said(text.data), FRESH_QOS)

    def drain(self) -> None:
        """Take what has arrived, since the executor may deliver an echo before its sentence."""
        with self._subscription.handle:
            for _ in range(FRESH_QOS.depth):
                if (taken := self._subscription.handle.take_message(String, False)) is None:
                    break
                self._on_said(taken[0].data)

    def close(self) -> None:
        """Unsubscribe."""
        self._node.destroy_subscription(self._subscription)

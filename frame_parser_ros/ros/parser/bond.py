"""The heartbeat that Nav2's lifecycle manager expects of each node that it activates.

It needs only the `bond` messages, which come with Nav2 and with `bondpy`. `bondpy` itself would also read every other
node's heartbeat on the thread that answers a stop, and the manager's own is of no use here.
"""

import uuid

from rclpy.clock import Clock, ClockType
from rclpy.node import Node

from ...semantics.errors import FrameParserError
from .sources import import_message

# Those of Nav2's own nodes.
_PERIOD, _TIMEOUT = 0.1, 4.0


class Bond:
    """Beats from `form` until `end`, on the executor, so that a node that hangs falls silent."""

    def __init__(self, node: Node) -> None:
        self._node, self._instance = node, ""
        try:
            self._type = import_message("bond/Status")
        except FrameParserError:
            self._type = None
            return
        # Made now, since the manager allows only two seconds from activation.
        self._publisher = node.create_publisher(self._type, "bond", 5)
        self._timer = node.create_timer(_PERIOD, self._beat, clock=Clock(clock_type=ClockType.STEADY_TIME))
        self._timer.cancel()

    @property
    def is_possible(self) -> bool:
        """Whether the messages are installed."""
        return self._type is not None

    def form(self) -> None:
        """Start to beat, as a new party to the bond."""
        if self.is_possible:
            self._instance = str(uuid.uuid4())
            self._timer.reset()

    def end(self) -> None:
        """Tell the manager, which would otherwise wait for its timeout."""
        if self._instance:
            self._timer.cancel()
            self._beat(active=False)
            self._instance = ""

    def _beat(self, active: bool = True) -> None:
        if self._instance and self._publisher.get_subscription_count():
            status = self._type(id=self._node.get_name(), instance_id=self._instance, active=active)
            status.heartbeat_period, status.heartbeat_timeout = _PERIOD, _TIMEOUT
            status.header.stamp = self._node.get_clock().now().to_msg()
            self._publisher.publish(status)

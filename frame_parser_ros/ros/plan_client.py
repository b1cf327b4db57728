"""For planner authors: register a function per action, and the client carries plans out.

The functions run one at a time on a thread of the client's, so they may block while your node spins. Those for an
opening stop and for help, and each `check`, run at once on the thread that spins, and should return quickly. A second
thread watches the node's clock and the conditions.
"""

import threading
from collections.abc import Callable

from rclpy.node import Node
from std_msgs.msg import String

from frame_parser_ros import msg

from ..planners.outcomes import FAILED, REFUSED, Outcome
from ..planners.runner import RESUME_WITHIN, PlanRunner
from ..semantics.command import DEFAULT_LANGUAGE
from ..semantics.text import loggable
from .conversion import sendable
from .plan_conversion import plan_from_message
from .qos import COMMAND_QOS

_TICK_SECONDS = 0.1


class PlanClient(PlanRunner):
    """Carries out the Plans on a topic. It reports each step on `outcomes`, and speaks on `say`."""

    def __init__(self, node: Node, topic: str = "plans", resume_within: float = RESUME_WITHIN) -> None:
        super().__init__(lambda: node.get_clock().now().nanoseconds / 1e9, self._publish, resume_within)
        # The code of the language in which the last plan was spoken.
        self.language = DEFAULT_LANGUAGE
        # Sees each message first, on the thread that spins. One for which it returns True is not carried out.
        self.intercept: Callable[[msg.Plan], bool] = lambda message: False
        self._node = node
        self._closing = threading.Event()
        self._outcomes = node.create_publisher(msg.StepOutcome, "outcomes", COMMAND_QOS)
        self._speech = node.create_publisher(String, "say", COMMAND_QOS)
        self._subscription = node.create_subscription(msg.Plan, topic, self._receive, COMMAND_QOS)
        self._threads = [threading.Thread(target=work, name="plans", daemon=True) for work in (self.serve, self._ticks)]
        for thread in self._threads:
            thread.start()

    def say(self, text: str) -> None:
        """Publish a sentence on `say`."""
        if self._node.context.ok():
            self._speech.publish(String(data=sendable(text)))

    def close(self, wait: bool = True) -> None:
        """Unsubscribe, cancel everything, and wait for the running function to return."""
        self._node.destroy_subscription(self._subscription)
        self._closing.set()
        super().close()
        for thread in self._threads:
            if wait and thread is not threading.current_thread():
                thread.join()

    def _ticks(self) -> None:
        # Not a timer, whose callback would keep a stop waiting behind a slow condition.
        while not self._closing.wait(_TICK_SECONDS):
            self.tick()

    def _receive(self, message: msg.Plan) -> None:
        try:
            plan = plan_from_message(message)
        except ValueError as error:
            self._node.get_logger().error(loggable(f"ignoring {message.text!r}: {error}"))
            return
        self.language = message.language or DEFAULT_LANGUAGE
        if self.intercept(message):
            return
        self.submit(plan, message.id, replaces=message.replaces, speaker=message.speaker, language=self.language)

    def _publish(self, outcome: Outcome) -> None:
        if not self._node.context.ok():
            return
        texts = {name: sendable(getattr(outcome, name)) for name in ("plan_id", "status", "speaker", "say", "detail")}
        message = msg.StepOutcome(index=outcome.index, action=sendable(outcome.step.action), **texts)
        message.header.stamp = self._node.get_clock().now().to_msg()
        self._outcomes.publish(message)
        if outcome.say:
            self.say(outcome.say)
            news = loggable(f"{outcome.say}\n{outcome.detail}")
            if outcome.status in (FAILED, REFUSED):
                self._node.get_logger().warning(news)
            else:
                self._node.get_logger().info(news)

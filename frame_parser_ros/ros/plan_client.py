"""For planner authors: register a function per action, and the client carries plans out.

The functions run one at a time on a thread of the client's, so they may block while your node spins. Those for an
opening stop and for help, and each `check`, run at once on the thread that spins, and should return quickly. A second
thread watches the time and the conditions.
"""

import threading
import time
from collections.abc import Callable

from rclpy.node import Node
from std_msgs.msg import String

from frame_parser_ros import msg

from ..planners.narration import narrator_for
from ..planners.outcomes import FAILED, REFUSED, Outcome
from ..planners.runner import RESUME_WITHIN, PlanRunner
from ..semantics.command import DEFAULT_LANGUAGE, STALE
from ..semantics.plan_messages import opening_stop_of
from ..semantics.text import loggable
from .conversion import NO_PLANS, sendable
from .elapsed_time import ElapsedTime
from .hearing import PARSER_TIMEOUT, ParserWatch
from .plan_conversion import plan_from_message
from .qos import COMMAND_QOS

_TICK_SECONDS = 0.1


class PlanClient(PlanRunner):
    """Carries out the Plans on a topic. It reports each step on `outcomes`, and speaks on `say`.

    It stops the robot when the parser has been silent for `parser_timeout` seconds, or says that it no longer listens.
    """

    def __init__(
        self,
        node: Node,
        topic: str = "plans",
        resume_within: float = RESUME_WITHIN,
        parser_timeout: float = PARSER_TIMEOUT,
    ) -> None:
        self._parser_watch = ParserWatch(node, topic, parser_timeout, self._parser_lost, self._parser_back)
        self._elapsed_time = ElapsedTime(node)
        super().__init__(time.time, self._publish, resume_within, elapsed=self._elapsed_time)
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
        self._parser_watch.close()
        self._elapsed_time.close()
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
            self._node.get_logger().error(loggable(f"ignoring all but a stop in {message.text!r}: {error}"))
            plan = opening_stop_of(message)
        if self._parser_watch.is_orphan(message):
            self._node.get_logger().warning(loggable(f"ignoring {message.text!r}: its parser is gone"))
            plan = plan.withholding(STALE, out_of_time=True)
        self.language = message.language or DEFAULT_LANGUAGE
        if self.intercept(message):
            return
        self.submit(plan, message.id, replaces=message.replaces, speaker=message.speaker, language=self.language)
        if plan.also_requires:
            self._node.get_logger().warning(loggable(f"{message.text!r} requires {', '.join(plan.also_requires)}"))
        if any(extra.key == NO_PLANS for extra in message.extras):
            self._node.get_logger().error(loggable(f"cannot carry out {message.text!r}: {message.explanation}"))
            if not message.say:
                self.say(narrator_for(self.language).words.no_plans)

    def _parser_lost(self, language: str) -> None:
        self._node.get_logger().error("stopping: the parser no longer listens, so nobody would hear a stop")
        self.say(narrator_for(language).words.deaf)
        self.lose_hearing(language)

    def _parser_back(self, language: str) -> None:
        self._node.get_logger().info("the parser listens again")
        self.say(narrator_for(language).words.hearing)
        self.regain_hearing()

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

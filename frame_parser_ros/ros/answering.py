"""The parser node while it is active: from the speech sources, through the queue, to the outputs.

Before each parse, all that has arrived is moved into the queue, so that a stop is seen at once. After it, the executor
gets a turn, so that services and diagnostics go on during a burst. An utterance that finds the queue empty is answered
in the callback that delivered it.
"""

import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from rclpy.node import Node

from frame_parser_ros import msg

from ..semantics.command import REFUSED, STALE, SUPERSEDED, Command
from .admission import Admission
from .backlog import Backlog
from .conversation import Conversation
from .diagnostics import Diagnostics
from .hearing import Hearing
from .interpreter import Interpreter
from .muting import Muting
from .outputs import Outputs, answer_message
from .settings import Settings
from .sources import Source
from .utterance import Utterance


class Answering:
    """Listens from its construction until `close`."""

    def __init__(
        self,
        node: Node,
        settings: Callable[[], Settings],
        sources: Sequence[Source],
        interpreter: Interpreter,
        outputs: Outputs,
        diagnostics: Diagnostics,
    ) -> None:
        self._node, self._settings, self._interpreter = node, settings, interpreter
        self._outputs, self._diagnostics, self._counts = outputs, diagnostics, diagnostics.counts
        self._admission = Admission(interpreter.begins_with_stop, self._counts)
        self.backlog = Backlog(settings().queue_size)
        with ExitStack() as resources:
            self._more_work = node.create_guard_condition(self._work)
            resources.callback(node.destroy_guard_condition, self._more_work)
            self.muting = None
            if topic := settings().robot_speaking_topic:
                self.muting = Muting(node, topic)
                resources.callback(self.muting.close)
            self._conversation = None
            if settings().spoken_correction:
                self._conversation = Conversation(node, interpreter, self._admission.expect_reply)
                resources.callback(self._conversation.close)
            self.hearing = Hearing(node, sources, self._hear, self._work)
            resources.callback(self.hearing.close)
            self._resources = resources.pop_all()

    def close(self) -> None:
        """Stop listening. What still waits is answered, as stale."""
        self._resources.close()
        self.backlog.withhold_all(STALE)
        while self.backlog:
            self._answer(self.backlog.take(max_age=0))

    def _hear(self, utterance: Utterance) -> None:
        settings = self._settings()
        self._counts["received"] += 1
        muted = self.muting is not None and self.muting.is_muted(settings.mute_tail)
        if self._admission.admits(utterance, settings, muted):
            self._counts["dropped"] += self.backlog.add(utterance)

    def _work(self) -> None:
        self.hearing.drain()
        if len(self.backlog) > 1:
            self._more_work.trigger()
        if self.backlog:
            self._answer(self.backlog.take(self._settings().max_age))

    def _answer(self, utterance: Utterance) -> None:
        try:
            command = (self._conversation or self._interpreter).interpret(utterance, self._settings())
        except Exception:  # every utterance gets its one answer
            self._counts["errors"] += 1
            self._node.get_logger().error(f"cannot parse {utterance.text[:200]!r}: {traceback.format_exc()}")
            command = Command(utterance.text, REFUSED, explanation="I could not process that.")
        message = self._publish(command, utterance)
        if self._conversation:
            self._conversation.answered(command, message)

    def _publish(self, command: Command, utterance: Utterance) -> msg.Command:
        message = answer_message(command, utterance, self._interpreter.parser.model_id)
        self._outputs.publish(command, message)
        self._diagnostics.latencies.append(time.monotonic() - utterance.arrived)
        self._counts.update(("answered", command.status))
        if utterance.reason in (STALE, SUPERSEDED):
            self._counts[utterance.reason] += 1
        return message

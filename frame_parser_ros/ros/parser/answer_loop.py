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

from ...dialogue.admission import Admission
from ...dialogue.backlog import Backlog
from ...dialogue.conversation import Conversation
from ...semantics.command import REFUSED, STALE, SUPERSEDED, Command
from ...semantics.utterance import Utterance
from .diagnostics import Diagnostics
from .in_force import InForce
from .muting import Muting
from .outputs import Outputs, answer_message
from .reply_output import ReplyOutput
from .settings import Settings
from .sources import Source
from .speech_inputs import SpeechInputs


class AnswerLoop:
    """Listens from its construction until `close`."""

    def __init__(
        self,
        node: Node,
        settings: Callable[[], Settings],
        sources: Sequence[Source],
        in_force: InForce,
        outputs: Outputs,
        diagnostics: Diagnostics,
    ) -> None:
        self._node, self._settings, self._in_force = node, settings, in_force
        self._outputs, self._diagnostics, self._counts = outputs, diagnostics, diagnostics.counts
        self._admission = Admission(self._counts)
        self.backlog = Backlog(settings().queue_size)
        with ExitStack() as resources:
            self._more_work = node.create_guard_condition(self._work)
            resources.callback(node.destroy_guard_condition, self._more_work)
            self.muting = None
            if topic := settings().robot_speaking_topic:
                self.muting = Muting(node, topic)
                resources.callback(self.muting.close)
            self._conversation = self._replies = None
            if settings().spoken_correction:
                self._conversation = Conversation(expect_reply=self._admission.expect_reply)
                self._replies = ReplyOutput(node, self._conversation)
                resources.callback(self._replies.close)
            self.inputs = SpeechInputs(node, sources, self._hear, self._work)
            resources.callback(self.inputs.close)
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
        if self._admission.admits(utterance, self._in_force.parser, settings, muted):
            self._counts["dropped"] += self.backlog.add(utterance)

    def _work(self) -> None:
        self.inputs.drain()
        if len(self.backlog) > 1:
            self._more_work.trigger()
        if self.backlog:
            self._answer(self.backlog.take(self._settings().max_age))

    def _answer(self, utterance: Utterance) -> None:
        parser, settings = self._in_force.parser, self._settings()
        parser.threshold = settings.threshold
        if self._conversation:
            self._conversation.reply_window = settings.reply_window
        try:
            command = parser.parse(utterance, self._in_force.world, self._conversation)
        except Exception:  # every utterance gets its one answer
            self._counts["errors"] += 1
            self._node.get_logger().error(f"cannot parse {utterance.text[:200]!r}: {traceback.format_exc()}")
            command = Command(utterance.text, REFUSED, explanation=parser.language.replies.failed)
        self._publish(command, utterance)
        if self._replies:
            self._replies.publish(command)

    def _publish(self, command: Command, utterance: Utterance) -> None:
        message = answer_message(command, utterance, self._in_force.parser.model_id)
        self._outputs.publish(command, message)
        self._diagnostics.latencies.append(time.monotonic() - utterance.arrived)
        self._counts.update(("answered", command.status))
        if utterance.reason in (STALE, SUPERSEDED):
            self._counts[utterance.reason] += 1

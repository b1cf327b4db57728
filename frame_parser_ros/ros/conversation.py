"""Correction by speech inside the parser node: speaks on `say`, and reports what it learns on `corrections`."""

import time
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from rclpy.node import Node
from std_msgs.msg import String

from frame_parser_ros import msg

from ..parsing.dialogue import Dialogue, Reply, is_echo
from ..parsing.judge import is_stop
from ..semantics.command import NOT_A_COMMAND, Command
from .conversion import command_message, sendable
from .interpreter import Interpreter
from .qos import COMMAND_QOS
from .settings import Settings
from .utterance import Utterance


class Conversation:
    """Stands in for the interpreter. Follow each `interpret` with `answered`."""

    def __init__(self, node: Node, interpreter: Interpreter, expect_reply: Callable[[str, float], None]) -> None:
        self._node, self._interpreter, self._expect_reply = node, interpreter, expect_reply
        self._dialogue = Dialogue(self._understand, self._likeness)
        self._speech = node.create_publisher(String, "say", COMMAND_QOS)
        self._corrections = node.create_publisher(msg.Correction, "corrections", COMMAND_QOS)
        self._reply: Reply | None = None
        self._takes_part = False
        self._last_spoken = self._last_addressed = ""

    def interpret(self, utterance: Utterance, settings: Settings) -> Command:
        """The Command for an utterance, which may release or correct an earlier one."""
        self._settings, self._reply = settings, None
        if is_echo(utterance.text, self._last_spoken):
            utterance.reason = utterance.reason or NOT_A_COMMAND
            self._expect_reply(self._last_addressed, utterance.arrived)  # the echo was let in as the reply
        self._takes_part = not utterance.reason  # a stale or superseded "yes" releases nothing
        if self._takes_part:
            self._reply = self._dialogue.hear(
                utterance.text, utterance.start, utterance.speaker, utterance.arrived, settings.reply_window
            )
        if self._reply is None:
            return self._interpreter.interpret(utterance, settings)
        utterance.replaces = self._reply.replaces
        if self._reply.command.text != utterance.text:
            utterance.extras["heard"] = utterance.text
        return self._reply.command

    def answered(self, command: Command, message: msg.Command) -> None:
        """Speak and record, now that the Command is out."""
        if not self._takes_part:
            if any(map(is_stop, command.frames)):
                self._dialogue.drop_questions()
            return
        reply = self._reply or Reply(command)
        if not reply.say:
            self._dialogue.remember(command, message.id, message.speaker, time.monotonic())
        if sentence := reply.say or command.question:
            self._last_spoken, self._last_addressed = sentence, message.speaker
            self._speech.publish(String(data=sendable(sentence)))
            self._expect_reply(message.speaker, time.monotonic())
        if reply.lesson:
            # The attention counts tokens from after a wake word or "no, I meant", so it cannot place the verb.
            frames = tuple(replace(frame, attention=()) for frame in (*reply.lesson.frames, *reply.lesson.withheld))
            lesson = command_message(replace(reply.lesson, frames=frames, withheld=()))
            self._corrections.publish(
                msg.Correction(
                    command_id=reply.replaces,
                    text=lesson.text,
                    frames=lesson.frames,
                    needs_approval=True,
                    speaker=message.speaker,
                )
            )

    def close(self) -> None:
        """Leave the graph."""
        self._node.destroy_publisher(self._speech)
        self._node.destroy_publisher(self._corrections)

    def _understand(self, text: str, start: int) -> Command:
        return self._interpreter.interpret(Utterance(text, start=start), self._settings)

    def _likeness(self, word: str, other: str) -> float:
        first, second = self._interpreter.parser.model.lexicon.embed([[word, other]])[0]
        return float(first @ second / (np.linalg.norm(first) * np.linalg.norm(second) + 1e-9))

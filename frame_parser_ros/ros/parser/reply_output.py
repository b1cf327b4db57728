"""A conversation's side of the node: it speaks on `say`, and reports what it learns on `corrections`."""

from dataclasses import replace

from rclpy.node import Node
from std_msgs.msg import String

from frame_parser_ros import msg

from ...dialogue.conversation import Conversation
from ...semantics.command import Command
from ..conversion import command_message, sendable
from ..qos import COMMAND_QOS


class ReplyOutput:
    """Call `publish` after each Command has gone out."""

    def __init__(self, node: Node, conversation: Conversation) -> None:
        self._node, self._conversation = node, conversation
        self._speech = node.create_publisher(String, "say", COMMAND_QOS)
        self._corrections = node.create_publisher(msg.Correction, "corrections", COMMAND_QOS)

    def publish(self, command: Command) -> None:
        """Say what goes with the command, and pass on the lessons that it brought."""
        if command.say:
            self._speech.publish(String(data=sendable(command.say)))
        while self._conversation.lessons:
            taught, command_id, speaker = self._conversation.lessons.popleft()
            lesson = command_message(replace(taught, frames=(*taught.frames, *taught.withheld), withheld=()))
            self._corrections.publish(
                msg.Correction(
                    command_id=command_id, text=lesson.text, frames=lesson.frames, needs_approval=True, speaker=speaker
                )
            )

    def close(self) -> None:
        """Leave the graph."""
        self._node.destroy_publisher(self._speech)
        self._node.destroy_publisher(self._corrections)

"""For planner authors: register a function per action, and get the frames in order. `PlanClient` does so for plans.

The functions run one at a time on the client's own thread, so they may block while your node spins. The exception is
the function for an utterance's opening stop, which runs at once on the thread that spins, and should return quickly.
"""

import threading
import traceback
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from rclpy.node import Node
from std_msgs.msg import String

from frame_parser_ros import msg

from ..languages.language import language_codes, load_language
from ..planners.narration import narrator_for
from ..planners.outcomes import StepError
from ..planners.prohibitions import forbids
from ..semantics.command import DEFAULT_LANGUAGE, NEGATED, NOT_A_COMMAND, Command, Frame
from ..semantics.inventory import HALT, INFORM, STOP
from ..semantics.text import loggable
from .conversion import ONLY_AS_PLAN, command_from_message, frame_from_message, sendable
from .hearing import PARSER_TIMEOUT, ParserWatch
from .plan_client import PlanClient
from .qos import COMMAND_QOS

__all__ = ["CommandClient", "Handler", "PlanClient", "StepError"]

# Gets a frame, and an event that is set when it should give up. Returning False abandons the rest of the command.
Handler = Callable[[Frame, threading.Event], bool | None]


@dataclass
class _Job:
    command_id: str
    # Those not yet done; the first is under way.
    frames: deque[Frame]
    cancelled: threading.Event = field(default_factory=threading.Event)


class CommandClient:
    """Carries out the Commands on a topic. A stop cancels all that runs and waits, a prohibition what it forbids.

    It stops the robot when the parser has been silent for `parser_timeout` seconds, or says that it no longer listens.
    """

    def __init__(self, node: Node, topic: str = "frames", parser_timeout: float = PARSER_TIMEOUT) -> None:
        self._node = node
        self._parser_watch = ParserWatch(node, topic, parser_timeout, self._parser_lost, self._parser_back)
        self._speech = node.create_publisher(String, "say", COMMAND_QOS)
        self._handlers: dict[str, Handler] = {}
        self._jobs: deque[_Job] = deque()  # the first is running
        self._changed = threading.Condition()
        self._closed = False
        self._subscription = node.create_subscription(msg.Command, topic, self._receive, COMMAND_QOS)
        self._worker = threading.Thread(target=self._work, name="commands", daemon=True)
        self._worker.start()

    def on(self, action: str) -> Callable[[Handler], Handler]:
        """A decorator that makes a function carry out this action."""

        def register(handler: Handler) -> Handler:
            self._handlers[action] = handler
            return handler

        return register

    def cancel(self, command_id: str | None = None) -> None:
        """Cancel one command, or all that are running or waiting."""
        with self._changed:
            for job in self._jobs:
                if command_id in (None, job.command_id):
                    job.cancelled.set()

    def close(self) -> None:
        """Unsubscribe, cancel everything, and wait for the running function to return."""
        self._node.destroy_subscription(self._subscription)
        self._parser_watch.close()
        with self._changed:
            self._closed = True
            self.cancel()
            self._changed.notify()
        if threading.current_thread() is not self._worker:
            self._worker.join()

    def _receive(self, command: msg.Command) -> None:
        frames = [frame_from_message(frame) for frame in command.frames]
        if command.replaces:
            self.cancel(command.replaces)
        if command.status != NOT_A_COMMAND and any(frame.reason == NEGATED for frame in command.withheld):
            self._cancel_forbidden(command_from_message(command))
        if frames and frames[0].action == STOP:
            self.cancel()
            self._carry_out(frames.pop(0), threading.Event())
        for extra in command.extras:
            if extra.key == ONLY_AS_PLAN:
                self._say(extra.value)
        if frames and self._parser_watch.is_orphan(command):
            self._node.get_logger().warning(loggable(f"ignoring {command.text!r}: its parser is gone"))
        elif unknown := {frame.action for frame in frames} - {*self._handlers, INFORM, STOP}:
            # Half of a command may be worse than none.
            news = f"ignoring {command.text!r}: no function for {', '.join(sorted(unknown))}"
            self._node.get_logger().warning(loggable(news))
        elif frames:
            with self._changed:
                self._jobs.append(_Job(command.id, deque(frames)))
                self._changed.notify()

    def _say(self, text: str) -> None:
        self._speech.publish(String(data=sendable(text)))

    def _parser_lost(self, language: str) -> None:
        self.cancel()
        self._carry_out(Frame(HALT, STOP, "", 1.0), threading.Event())
        self._node.get_logger().error("stopping: the parser no longer listens, so nobody would hear a stop")
        self._say(narrator_for(language).words.deaf)

    def _parser_back(self, language: str) -> None:
        self._node.get_logger().info("the parser listens again")
        self._say(narrator_for(language).words.hearing)

    def _cancel_forbidden(self, command: Command) -> None:
        language = load_language(command.language if command.language in language_codes() else DEFAULT_LANGUAGE)
        bans = [frame for frame in command.withheld if frame.reason == NEGATED]
        with self._changed:
            for job in self._jobs:
                if any(forbids(ban, task, language) for ban in bans for task in job.frames):
                    job.cancelled.set()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs or self._closed)
                if self._closed:
                    return
                job = self._jobs[0]
            while job.frames and not job.cancelled.is_set() and self._carry_out(job.frames[0], job.cancelled):
                with self._changed:
                    job.frames.popleft()
            with self._changed:
                self._jobs.popleft()

    def _carry_out(self, frame: Frame, cancelled: threading.Event) -> bool:
        handler = self._handlers.get(frame.action)
        try:
            return handler is None or handler(frame, cancelled) is not False
        except BaseException as error:  # even after sys.exit(), the next command must be carried out
            if isinstance(error, KeyboardInterrupt) and threading.current_thread() is not self._worker:
                raise
            self._node.get_logger().error(loggable(f"{frame.action} failed: {traceback.format_exc()}"))
            return False

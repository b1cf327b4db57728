"""For planner authors: register a function per action, and get the frames in order.

The functions run one at a time on the client's own thread, so they may block while your node spins. The exception is
the function for an utterance's opening stop, which runs at once on the thread that spins, and should return quickly.
"""

import threading
import traceback
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from rclpy.node import Node

from frame_parser_ros import msg

from ..semantics.command import Frame
from ..semantics.inventory import INFORM, STOP
from .conversion import frame_from_message
from .qos import COMMAND_QOS

__all__ = ["CommandClient", "Handler"]

# Gets a frame, and an event that is set when it should give up. Returning False abandons the rest of the command.
Handler = Callable[[Frame, threading.Event], bool | None]


@dataclass
class _Job:
    command_id: str
    frames: list[Frame]
    cancelled: threading.Event = field(default_factory=threading.Event)


class CommandClient:
    """Carries out the Commands on a topic. A stop cancels what is running and waiting."""

    def __init__(self, node: Node, topic: str = "frames") -> None:
        self._node = node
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
        if frames and frames[0].action == STOP:
            self.cancel()
            self._carry_out(frames.pop(0), threading.Event())
        if unknown := {frame.action for frame in frames} - {*self._handlers, INFORM, STOP}:
            # Half of a command may be worse than none.
            self._node.get_logger().warning(f"ignoring {command.text!r}: no function for {', '.join(sorted(unknown))}")
        elif frames:
            with self._changed:
                self._jobs.append(_Job(command.id, frames))
                self._changed.notify()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs or self._closed)
                if self._closed:
                    return
                job = self._jobs[0]
            for frame in job.frames:
                if job.cancelled.is_set() or not self._carry_out(frame, job.cancelled):
                    break
            with self._changed:
                self._jobs.popleft()

    def _carry_out(self, frame: Frame, cancelled: threading.Event) -> bool:
        handler = self._handlers.get(frame.action)
        try:
            return handler is None or handler(frame, cancelled) is not False
        except Exception:  # the next command must still be carried out
            self._node.get_logger().error(f"{frame.action} failed: {traceback.format_exc()}")
            return False

"""Nav2's action servers, for a thread that may block.

rclpy's action clients are not safe across threads, so each call to one is handed to the thread that spins.
"""

import threading
import time
import uuid
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from action_msgs.msg import GoalInfo, GoalStatus
from action_msgs.srv import CancelGoal
from rclpy.action import ActionClient
from rclpy.node import Node
from unique_identifier_msgs.msg import UUID

from ...languages.navigation import Navigation
from ...planners.outcomes import StepError
from ...semantics.text import loggable
from .packages import interfaces
from .settings import Settings

NAVIGATE, SPIN, DRIVE, BACK_UP = "navigate_to_pose", "spin", "drive_on_heading", "backup"
DOCK, UNDOCK = "dock_robot", "undock_robot"
_TYPES = {
    DOCK: "DockRobot",
    UNDOCK: "UndockRobot",
    NAVIGATE: "NavigateToPose",
    SPIN: "Spin",
    DRIVE: "DriveOnHeading",
    BACK_UP: "BackUp",
}
# A stop cancels these too, and first, since they would send another goal in place of a cancelled one.
_OTHER_ACTIONS = ("follow_waypoints", "follow_gps_waypoints", "navigate_through_poses")
# The docking server gives no feedback on its way to the dock, for which it allows 1000 seconds.
_DOCKING_SILENCE = 1200.0
_POLL_SECONDS = 0.02


@dataclass
class _Goal:
    action: str
    heard_at: float
    handle: Any = None
    feedback: Any = None
    response: Any = None
    unwanted: bool = False
    id: Any = field(default_factory=lambda: UUID(uuid=list(uuid.uuid4().bytes)))

    @property
    def has_ended(self) -> bool:
        return self.response is not None or (self.handle is not None and not self.handle.accepted)


class Goals:
    """Pursues one goal at a time."""

    def __init__(self, node: Node, settings: Settings) -> None:
        self._node, self._settings = node, settings
        actions = interfaces("nav2_msgs.action")
        self._types = {name: getattr(actions, kind) for name, kind in _TYPES.items() if hasattr(actions, kind)}
        self._clients = {name: ActionClient(node, kind, name) for name, kind in self._types.items()}
        self._cancellers = {
            name: node.create_client(CancelGoal, f"{name}/_action/cancel_goal") for name in (*_OTHER_ACTIONS, *_TYPES)
        }
        self._cancelling: list[Any] = []
        self._calls: deque[Callable[[], None]] = deque()
        self._wake = node.create_guard_condition(self._make_calls)

    def has(self, action: str) -> bool:
        """Whether this release of Nav2 has the action. Humble has no docking."""
        return action in self._types

    def blank(self, action: str) -> Any:
        """A goal to fill in."""
        return self._types[action].Goal()

    def cancel_all(self) -> None:
        """Cancel every goal, whoever sent it."""
        self._soon(self._cancel_all)

    def pursue(self, action: str, request: Any, cancelled: threading.Event, words: Navigation) -> tuple[bool, Any]:
        """Whether it was reached before it was `cancelled`, and its last feedback. Any other end is a StepError."""
        client = self._clients[action]
        # A cancellation of everything that is still on its way would take this goal too.
        self._wait(lambda: cancelled.is_set() or (not self._calls and all(one.done() for one in self._cancelling)))
        if not self._wait(lambda: cancelled.is_set() or client.server_is_ready()):
            self._node.get_logger().error(f"no action server for {action} in {self._node.get_namespace()}")
            raise StepError(words.no_server)
        if cancelled.is_set():
            return False, None
        goal = _Goal(action, self._now())
        self._soon(partial(self._send, goal, request))
        silence = _DOCKING_SILENCE if action in (DOCK, UNDOCK) else self._settings.silence_timeout
        if self._wait(lambda: cancelled.is_set() or goal.handle is not None):
            while not goal.has_ended and self._now() - goal.heard_at < silence and client.server_is_ready():
                if cancelled.wait(_POLL_SECONDS):
                    break
        if not goal.has_ended:
            self._soon(partial(self._abandon, goal))
            if not cancelled.is_set():
                raise StepError(words.unanswered)
            if not self._wait(lambda: goal.has_ended):
                raise StepError(words.not_stopped)
        failure = self._failure(goal, words)
        if failure and not cancelled.is_set():
            raise StepError(failure)
        return not failure, goal.feedback

    def _failure(self, goal: _Goal, words: Navigation) -> str:
        if goal.response is None:
            return words.rejected
        status, result = goal.response.status, goal.response.result
        code = getattr(result, "error_code", 0)
        if status == GoalStatus.STATUS_SUCCEEDED and getattr(result, "success", True):
            return ""
        if status == GoalStatus.STATUS_CANCELED:
            return words.taken_over
        if code:
            self._node.get_logger().warning(loggable(f"{goal.action}: error {code} {getattr(result, 'error_msg', '')}"))
        return next((text for name, text in words.errors.items() if getattr(result, name, None) == code), words.aborted)

    def _now(self) -> float:
        return float(self._node.get_clock().now().nanoseconds / 1e9)

    def _wait(self, condition: Callable[[], bool]) -> bool:
        deadline = time.monotonic() + self._settings.answer_timeout
        while not (holds := condition()) and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
        return holds

    def _soon(self, call: Callable[[], None]) -> None:
        self._calls.append(call)
        self._wake.trigger()

    # On the thread that spins.

    def _make_calls(self) -> None:
        while self._calls:
            try:
                self._calls[0]()
            finally:
                self._calls.popleft()

    def _cancel_all(self) -> None:
        ready = [client for client in self._cancellers.values() if client.service_is_ready()]
        self._cancelling = [client.call_async(CancelGoal.Request()) for client in ready]

    def _send(self, goal: _Goal, request: Any) -> None:
        def note_feedback(message: Any) -> None:
            goal.feedback, goal.heard_at = message.feedback, self._now()

        def note_answer(future: Any) -> None:
            goal.handle, goal.heard_at = future.result(), self._now()
            if goal.handle.accepted:
                goal.handle.get_result_async().add_done_callback(lambda done: setattr(goal, "response", done.result()))
                if goal.unwanted:  # accepted after we had given up on it
                    goal.handle.cancel_goal_async()

        self._cancelling = []
        self._clients[goal.action].send_goal_async(request, note_feedback, goal.id).add_done_callback(note_answer)

    def _abandon(self, goal: _Goal) -> None:
        goal.unwanted = True
        # By its id, since the server may be at work on a goal whose acceptance never reached us.
        if not goal.has_ended:
            self._cancellers[goal.action].call_async(CancelGoal.Request(goal_info=GoalInfo(goal_id=goal.id)))

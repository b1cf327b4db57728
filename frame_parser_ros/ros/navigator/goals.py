"""Nav2's action servers, for a thread that may block."""

import threading
import time
from dataclasses import dataclass
from functools import partial
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from rclpy.node import Node
from unique_identifier_msgs.msg import UUID

from ...languages.navigation import Navigation
from ...planners.outcomes import StepError
from ...semantics.text import loggable
from .actions import BLIND, DOCK, FOLLOW_PATH, MOVING, NAVIGATE, TYPES, UNDOCK, WITHIN_A_TRIP
from .error_codes import error_name
from .goal_ids import GoalIds
from .handover import POLL_SECONDS, Handover
from .packages import interfaces
from .servers import Servers
from .settings import Settings
from .traffic import RunningGoal, Traffic

# The docking server gives no feedback on its way to the dock, for which it allows 1000 seconds.
_DOCKING_SILENCE = 1200.0
# A goal's status comes on another topic than its result, and may be this much later.
_STATUS_LAG = 1.0
# How long a stop lets a behaviour tree end its own path.
_TREE_SECONDS = 0.25
_NO_SUCH_DOCK = (
    "Nav2's docking_server has no dock {!r}: list it under `docks`, which is commented out in Nav2's stock parameters, "
    "or set dock_id to a dock that it has"
)


@dataclass
class Goal:
    """One of the navigator's own."""

    action: str
    id: bytes
    heard_at: float
    handle: Any = None
    feedback: Any = None
    response: Any = None
    unwanted: bool = False

    @property
    def has_ended(self) -> bool:
        """Whether it was rejected, or has a result."""
        return self.response is not None or (self.handle is not None and not self.handle.accepted)

    @property
    def status(self) -> int:
        """A GoalStatus, which is unknown for one that was rejected."""
        return int(self.response.status if self.response else GoalStatus.STATUS_UNKNOWN)

    @property
    def error(self) -> str:
        """The name of its error code."""
        return error_name(self.response.result) if self.response else ""

    @property
    def is_reached(self) -> bool:
        """Whether it succeeded."""
        return self.status == GoalStatus.STATUS_SUCCEEDED and getattr(self.response.result, "success", True)


class Goals:
    """Pursues one goal at a time. Call `keep_up` now and then, on the thread that spins."""

    def __init__(self, node: Node, settings: Settings) -> None:
        self._node, self._settings = node, settings
        actions = interfaces("nav2_msgs.action")
        self._types = {name: getattr(actions, kind) for name, kind in TYPES.items() if hasattr(actions, kind)}
        self._clients = {name: ActionClient(node, kind, name) for name, kind in self._types.items()}
        self._handover = Handover(node, settings.answer_timeout)
        self.ids = GoalIds(node.get_fully_qualified_name())
        self.traffic, self.servers = Traffic(node, MOVING), Servers(node, self._handover)
        self._last: Goal | None = None
        # Of the last stop: the answers that it awaits, those that follow_path's turn awaits, and when that is over.
        self._cancelling: list[Any] = []
        self._before_path: list[Any] = []
        self._path_due: float | None = None

    @property
    def is_idle(self) -> bool:
        """Whether the last goal is known to have ended."""
        return self._handover.is_idle and (self._last is None or self._last.has_ended)

    def has(self, action: str) -> bool:
        """Whether this release of Nav2 has the action. Humble has no docking."""
        return action in self._types

    def blank(self, action: str) -> Any:
        """A goal to fill in."""
        return self._types[action].Goal()

    def keep_up(self) -> None:
        """Cancel what a navigator that died has left, and finish a stop that a server has not answered."""
        self.traffic.keep_up()
        self.traffic.cancel_where(self.ids.is_left_over, "an earlier navigator left it")
        self._cancel_path_in_turn()

    def cancel_all(self) -> None:
        """Cancel every goal, whoever sent it."""
        self._handover.soon(self._cancel_all)

    def others(self) -> list[RunningGoal]:
        """The goals that are running, but for the navigator's last one, unless it has failed to end."""
        last = self._last
        own = last.id if last and (last.has_ended or not last.unwanted) else None
        return [goal for goal in self.traffic.running() if goal.id != own]

    def wait_for_turn(self, action: str, cancelled: threading.Event, words: Navigation) -> None:
        """Until the action's server is there, and nothing else drives the robot. A StepError if that does not come."""
        wait, client = self._handover.wait, self._clients[action]
        # A cancellation of everything that is still on its way would take this goal too.
        wait(lambda: cancelled.is_set() or self._has_stop_arrived())
        if not wait(lambda: cancelled.is_set() or client.server_is_ready()):
            self._node.get_logger().error(f"no action server for {action} in {self._node.get_namespace()}")
            raise StepError(words.no_server)
        wait(lambda: cancelled.is_set() or not any(goal.is_cancelling for goal in self.others()))
        if not wait(lambda: cancelled.is_set() or not self._rivals(action), _STATUS_LAG):
            self._node.get_logger().warning(f"not sending {action} while {', '.join(self._rivals(action))} has a goal")
            raise StepError(words.driven_by_another)

    def pursue(self, action: str, request: Any, cancelled: threading.Event, words: Navigation) -> tuple[bool, Any]:
        """Whether it was reached before it was `cancelled`, and its last feedback. Any other end is a StepError."""
        goal = self.attempt(action, request, cancelled, words)
        if goal and not goal.is_reached and not cancelled.is_set():
            raise StepError(self.cause(goal, cancelled, words))
        return (goal.is_reached, goal.feedback) if goal else (False, None)

    def attempt(self, action: str, request: Any, cancelled: threading.Event, words: Navigation) -> Goal | None:
        """The goal once it has ended in any way, or None if it was `cancelled` before it was sent."""
        self.wait_for_turn(action, cancelled, words)
        if cancelled.is_set():
            return None
        goal = self._last = Goal(action, self.ids.new(), self._now())
        self._handover.soon(partial(self._send, goal, request))
        trouble = self._follow(goal, cancelled, words)
        if not goal.has_ended:
            self._handover.soon(partial(self._abandon, goal))
            if not cancelled.is_set():
                raise StepError(trouble)
            if not self._handover.wait(lambda: goal.has_ended):
                raise StepError(words.not_stopped)
        return goal

    def cause(self, goal: Goal, cancelled: threading.Event, words: Navigation) -> str:
        """Why a goal that has ended was not reached."""
        logger = self._node.get_logger()
        if goal.status == GoalStatus.STATUS_CANCELED:
            return words.taken_over
        if goal.error:
            result = goal.response.result
            news = f"{goal.action}: error {result.error_code} {goal.error} {getattr(result, 'error_msg', '')}"
            logger.warning(loggable(news))
            if goal.error == "DOCK_NOT_IN_DB":
                logger.error(loggable(_NO_SUCH_DOCK.format(self._settings.dock_id)))
            return words.errors.get(goal.error, words.aborted).format(dock=self._settings.dock_id.replace("_", " "))

        # Nav2 gives no code when it is not active, nor when a newer goal takes the place of this one.
        def is_replaced() -> bool:
            return any(one.action == goal.action for one in self.others())

        if self.servers.is_inactive(goal.action, cancelled):
            logger.error(f"the server of {goal.action} is not active: start Nav2, and give it an initial pose")
            return words.inactive
        if goal.response is None:
            return words.rejected
        return words.replaced if self._handover.wait(is_replaced, _STATUS_LAG) else words.aborted

    def _has_stop_arrived(self) -> bool:
        return self._handover.is_idle and self._path_due is None and all(one.done() for one in self._cancelling)

    def _rivals(self, action: str) -> list[str]:
        """The actions that would drive the robot at the same time. Nav2 itself lets one trip replace another."""
        running = {goal.action for goal in self.others()}
        is_replacing = action == NAVIGATE and any(goal.action == NAVIGATE for goal in self.traffic.running())
        return sorted(running - set(WITHIN_A_TRIP) if is_replacing else running)

    def _follow(self, goal: Goal, cancelled: threading.Event, words: Navigation) -> str:
        """Wait for its end, or return why not to."""
        silence = _DOCKING_SILENCE if goal.action in (DOCK, UNDOCK) else self._settings.silence_timeout
        client = self._clients[goal.action]
        if self._handover.wait(lambda: cancelled.is_set() or goal.handle is not None):
            while not goal.has_ended and self._now() - goal.heard_at < silence and client.server_is_ready():
                if goal.action in BLIND and self.others():  # both would send velocities
                    return words.replaced
                if cancelled.wait(POLL_SECONDS):
                    break
        return words.unanswered

    def _now(self) -> float:
        return float(self._node.get_clock().now().nanoseconds / 1e9)

    # On the thread that spins.

    def _cancel_all(self) -> None:
        calls = {action: self.traffic.cancel(action) for action in MOVING if action != FOLLOW_PATH}
        busy = {goal.action for goal in self.traffic.running()}
        self._cancelling = [call for call in calls.values() if call is not None]
        self._before_path = [call for action, call in calls.items() if call is not None and action in busy]
        self._path_due = time.monotonic() + _TREE_SECONDS
        for call in self._before_path:
            call.add_done_callback(lambda _: self._cancel_path_in_turn())
        self._cancel_path_in_turn()

    def _cancel_path_in_turn(self) -> None:
        """A behaviour tree takes a cancelled path for one that was followed, so the tree must hear of a stop first."""
        due = self._path_due
        if due is not None and (time.monotonic() > due or all(call.done() for call in self._before_path)):
            if (call := self.traffic.cancel(FOLLOW_PATH)) is not None:
                self._cancelling = [*self._cancelling, call]
            self._path_due = None

    def _send(self, goal: Goal, request: Any) -> None:
        def note_feedback(message: Any) -> None:
            goal.feedback, goal.heard_at = message.feedback, self._now()

        def note_answer(future: Any) -> None:
            goal.handle, goal.heard_at = future.result(), self._now()
            if goal.handle.accepted:
                goal.handle.get_result_async().add_done_callback(lambda done: setattr(goal, "response", done.result()))
                if goal.unwanted:  # accepted after we had given up on it
                    goal.handle.cancel_goal_async()

        self._cancelling = []
        sent = self._clients[goal.action].send_goal_async(request, note_feedback, UUID(uuid=list(goal.id)))
        sent.add_done_callback(note_answer)

    def _abandon(self, goal: Goal) -> None:
        goal.unwanted = True
        # By its id, since the server may be at work on a goal whose acceptance never reached us.
        if not goal.has_ended:
            self.traffic.cancel(goal.action, goal.id)

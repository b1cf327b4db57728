"""The goals that Nav2's servers are at work on, whoever sent them. It needs none of Nav2's messages."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from action_msgs.msg import GoalInfo, GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from rclpy.node import Node
from rclpy.qos import qos_profile_action_status_default
from rclpy.task import Future
from unique_identifier_msgs.msg import UUID

from .actions import DOCK, UNDOCK, cancel_service, status_topic

_RUNNING = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING, GoalStatus.STATUS_CANCELING)
_RETRY_SECONDS = 1.0


class RunningGoal(NamedTuple):
    """A goal that has not ended."""

    action: str
    id: bytes
    is_cancelling: bool


class Traffic:
    """Any thread may read it. Call the rest on the thread that spins, and `keep_up` now and then."""

    def __init__(self, node: Node, actions: Iterable[str]) -> None:
        self._node = node
        self._running: dict[str, list[RunningGoal]] = {action: [] for action in actions}
        # Per action, the publishers that there were when its goals were last listed.
        self._servers: dict[str, set[bytes]] = {action: set() for action in self._running}
        self._cancelled_at: dict[bytes, float] = {}
        self._cancellers = {action: node.create_client(CancelGoal, cancel_service(action)) for action in self._running}
        # Whether the robot was seen to dock, and has not been seen to move since.
        self.is_docked = False
        for action in self._running:
            note = partial(self._note, action)
            node.create_subscription(GoalStatusArray, status_topic(action), note, qos_profile_action_status_default)

    def running(self) -> list[RunningGoal]:
        """Of every action."""
        return [goal for goals in self._running.values() for goal in goals]

    def cancel(self, action: str, goal_id: bytes = bytes(16)) -> Future | None:
        """Cancel one goal, or all of the action's. Gives the server's answer, or None if there is no server."""
        client = self._cancellers[action]
        request = CancelGoal.Request(goal_info=GoalInfo(goal_id=UUID(uuid=list(goal_id))))
        return client.call_async(request) if client.service_is_ready() else None

    def cancel_where(self, is_unwanted: Callable[[bytes], bool], why: str) -> None:
        """Cancel the goals with such ids. Called again, it repeats a request that has had no effect."""
        now, running = time.monotonic(), self.running()
        self._cancelled_at = {one: at for one, at in self._cancelled_at.items() if now - at < _RETRY_SECONDS}
        for goal in running:
            is_due = is_unwanted(goal.id) and not goal.is_cancelling and goal.id not in self._cancelled_at
            if is_due and self.cancel(goal.action, goal.id) is not None:
                self._cancelled_at[goal.id] = now
                self._node.get_logger().warning(f"cancelling a goal of {goal.action}: {why}")

    def keep_up(self) -> None:
        """Forget the goals of a server that has died, since the next one will not list them as ended."""
        for action in {goal.action for goal in self.running()}:
            now = self._publishers(action)
            if not now & (self._servers[action] or now):
                self._running[action] = []
            self._servers[action] = self._servers[action] or now

    def _publishers(self, action: str) -> set[bytes]:
        found = self._node.get_publishers_info_by_topic(self._node.resolve_topic_name(status_topic(action)))
        return {bytes(one.endpoint_gid) for one in found}

    def _note(self, action: str, message: GoalStatusArray) -> None:
        before, running = {goal.id for goal in self._running[action]}, []
        for entry in message.status_list:
            goal_id = bytes(entry.goal_info.goal_id.uuid)
            if entry.status in _RUNNING:
                running.append(RunningGoal(action, goal_id, entry.status == GoalStatus.STATUS_CANCELING))
                if goal_id not in before:
                    self.is_docked &= action in (DOCK, UNDOCK)
            elif goal_id in before and entry.status == GoalStatus.STATUS_SUCCEEDED and action in (DOCK, UNDOCK):
                self.is_docked = action == DOCK
        self._running[action], self._servers[action] = running, self._publishers(action)

"""Going to the dock, and leaving it before any other move.

No topic of Nav2's says whether the robot is docked, and people put it there by hand. But asked to undock from a charger
that it is not on, the docking server aborts at once, with no error code and without moving. So that is how it is asked.
From a dock that does not charge it would back away wherever it is, so such a dock is left only after a seen docking.
"""

import threading

from action_msgs.msg import GoalStatus

from ...languages.navigation import Navigation
from ...planners.outcomes import StepError
from .actions import DOCK, UNDOCK
from .goals import Goals

_PARAMETERS = r"dock_plugins|[^.]+\.(?:plugin|type)"


class Dock:
    """For the thread that runs the steps."""

    def __init__(self, goals: Goals, dock_id: str) -> None:
        self._goals, self._dock_id = goals, dock_id

    def enter(self, cancelled: threading.Event, words: Navigation) -> None:
        """Drive to the dock, and onto it."""
        request = self._goals.blank(DOCK)
        request.use_dock_id, request.dock_id = True, self._dock_id
        if self._goals.pursue(DOCK, request, cancelled, words)[0]:
            self._goals.traffic.is_docked = True

    def leave(self, cancelled: threading.Event, words: Navigation) -> None:
        """Undock, if the robot is docked."""
        goals = self._goals
        if not goals.has(UNDOCK) or goals.others():
            return
        was_seen_docking = goals.traffic.is_docked
        charger = "" if was_seen_docking else self._charger_type(cancelled)
        if not was_seen_docking and not charger:
            return
        request = goals.blank(UNDOCK)
        request.dock_type = charger  # if empty, that of the last docking
        try:
            goal = goals.attempt(UNDOCK, request, cancelled, words)
        finally:  # even if this fails: somebody may move the robot
            goals.traffic.is_docked = was_seen_docking and cancelled.is_set()
        if goal is None or goal.is_reached:
            goals.traffic.is_docked &= goal is None
            return
        is_not_docked = goal.status == GoalStatus.STATUS_ABORTED and not goal.error
        cannot_tell = not was_seen_docking and (goal.response is None or goal.error == "DOCK_NOT_VALID")
        if not (is_not_docked or cannot_tell or cancelled.is_set()):
            raise StepError(f"{words.still_docked} {goals.cause(goal, cancelled, words)}")

    def _charger_type(self, cancelled: threading.Event) -> str:
        """That of the dock for "go and charge", or else the only one whose plugin is named as a charger."""
        parameters = self._goals.servers.parameters(UNDOCK, _PARAMETERS, cancelled)
        plugins = {name: str(parameters.get(f"{name}.plugin")).lower() for name in parameters.get("dock_plugins") or ()}
        possible = [name for name, plugin in plugins.items() if "noncharg" not in plugin.replace("_", "")]
        if (own := parameters.get(f"{self._dock_id}.type")) in possible:
            return str(own)
        chargers = [name for name in possible if "charg" in plugins[name]]
        return str(chargers[0]) if len(chargers) == 1 else ""

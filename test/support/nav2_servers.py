"""Real action servers with Nav2's names and fields, and the transforms of a robot, on the test's own node."""

import math
from dataclasses import dataclass
from typing import Any

from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from ros_graph import LATCHED

ACTIONS = {
    "navigate_to_pose": "NavigateToPose",
    "spin": "Spin",
    "drive_on_heading": "DriveOnHeading",
    "backup": "BackUp",
    "dock_robot": "DockRobot",
    "undock_robot": "UndockRobot",
}


@dataclass
class Goal:
    action: str
    request: Any
    handle: Any
    ending: Future
    end: str = ""


class Nav2:
    """`script` holds the fates of the next goals: succeed (as all later ones do), reject, abort, hold, or ignore,
    which holds and turns down a cancellation. An abort may add the name of an error: "abort COLLISION_AHEAD".
    """

    def __init__(self, graph, prefix=""):
        from nav2_msgs import action
        from tf2_msgs.msg import TFMessage

        self.graph, self.goals, self.script, self.pose = graph, [], [], None
        self.types = {name: getattr(action, kind) for name, kind in ACTIONS.items() if hasattr(action, kind)}
        self.servers = {name: self._serve(name, f"{prefix}/{name}") for name in self.types}
        self._moving = graph.node.create_publisher(TFMessage, f"{prefix}/tf", 10)
        self._fixed = graph.node.create_publisher(TFMessage, f"{prefix}/tf_static", LATCHED)
        self._fixed.publish(TFMessage(transforms=[_link("base_footprint", "base_link", 0, 0, 0)]))
        self._message = TFMessage
        self._timer = graph.node.create_timer(0.05, self._cycle)

    def stand_at(self, x, y, yaw):
        """Odometry's origin is at (1, 2) and a quarter turn, so that the transforms have to be composed."""
        self.pose = [_link("map", "odom", 1, 2, math.pi / 2)]
        self.pose.append(_link("odom", "base_footprint", y - 2, 1 - x, yaw - math.pi / 2))
        self.graph.until(self._moving.get_subscription_count)
        self.graph.spin_for(0.4)

    def running(self, count=1):
        """Wait for the goal of this number, and return it."""
        self.graph.until(lambda: len(self.goals) >= count)
        return self.goals[count - 1]

    def report(self, goal, **feedback):
        goal.handle.publish_feedback(self.types[goal.action].Feedback(**feedback))
        self.graph.spin_for(0.3)

    def _serve(self, name, topic):
        fates = []

        def admit(request):
            fate = self.script.pop(0) if self.script else "succeed"
            if fate == "reject":
                return GoalResponse.REJECT
            fates.append(fate)
            return GoalResponse.ACCEPT

        async def execute(handle):
            goal = Goal(name, handle.request, handle, Future(executor=self.graph.executor))
            self.goals.append(goal)
            fate, _, error = fates.pop(0).partition(" ")
            handle.is_stubborn = fate == "ignore"
            goal.end = await goal.ending if fate in ("hold", "ignore") else fate
            getattr(handle, goal.end)()
            result = self.types[name].Result()
            if hasattr(result, error):
                result.error_code = getattr(result, error)
            return result

        def cancel(handle):
            return CancelResponse.REJECT if getattr(handle, "is_stubborn", False) else CancelResponse.ACCEPT

        callbacks = {"goal_callback": admit, "cancel_callback": cancel, "callback_group": ReentrantCallbackGroup()}
        return ActionServer(self.graph.node, self.types[name], topic, execute, **callbacks)

    def _cycle(self):
        if self.pose:
            self._moving.publish(self._message(transforms=self.pose))
        for goal in self.goals:
            if goal.handle.is_cancel_requested and not goal.ending.done():
                goal.ending.set_result("canceled")


def _link(parent, child, x, y, yaw):
    from geometry_msgs.msg import TransformStamped

    link = TransformStamped(child_frame_id=child)
    link.header.frame_id = parent
    link.transform.translation.x, link.transform.translation.y = float(x), float(y)
    link.transform.rotation.z, link.transform.rotation.w = math.sin(yaw / 2), math.cos(yaw / 2)
    return link

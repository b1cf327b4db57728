"""Real action servers with Nav2's names and fields, and the transforms of a robot, on the test's own node."""

import math
from dataclasses import dataclass
from typing import Any

from lifecycle_msgs.msg import State
from lifecycle_msgs.srv import GetState
from rclpy.action import ActionClient, ActionServer, CancelResponse, GoalResponse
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
    # The navigator only watches and cancels these, which is the same for any type.
    **dict.fromkeys(["follow_path", "assisted_teleop", "follow_object", "follow_waypoints"], "FollowPath"),
}
# As in Kilted's nav2_params.yaml.
STOCK_PARAMETERS = {
    "backup.minimum_speed": 0.1,
    "drive_on_heading.minimum_speed": 0.1,
    "dock_plugins": ["simple_charging_dock"],
    "simple_charging_dock.plugin": "opennav_docking::SimpleChargingDock",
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

    As in Nav2, a goal aborts the one before it on its server, a node that is not `active` rejects every goal, and a
    charger that the robot is not `docked` at aborts an undocking. That one is counted in `needless_undockings` alone.
    """

    def __init__(self, graph, prefix="", parameters=STOCK_PARAMETERS):
        from nav2_msgs import action
        from tf2_msgs.msg import TFMessage

        self.graph, self.goals, self.script, self.pose = graph, [], [], None
        self.active, self.docked, self.needless_undockings = True, False, 0
        self._prefix, self._clients = prefix, {}
        self._is_charger = "NonCharging" not in str(parameters)
        self._coded = [getattr(action, "ComputePathToPose", action.FollowPath).Result, action.FollowPath.Result]
        graph.node.declare_parameters("", list(parameters.items()))
        graph.node.create_service(GetState, "~/get_state", self._tell_state)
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

    def another_client_sends(self, name, fate="hold"):
        """Returns the goal."""
        if name not in self._clients:
            self._clients[name] = ActionClient(self.graph.node, self.types[name], f"{self._prefix}/{name}")
        self.graph.until(self._clients[name].server_is_ready)
        self.script.append(fate)
        self._clients[name].send_goal_async(self.types[name].Goal())
        goal = self.running(len(self.goals) + 1)
        self.graph.spin_for(0.3)
        return goal

    def restart(self, name):
        """Replace a server, which says no more of its goals."""
        self.goals[:] = [goal for goal in self.goals if goal.action != name]
        self.servers[name].destroy()
        self.servers[name] = self._serve(name, f"{self._prefix}/{name}")

    def _tell_state(self, request, response):
        response.current_state.id = State.PRIMARY_STATE_ACTIVE if self.active else State.PRIMARY_STATE_INACTIVE
        return response

    def _serve(self, name, topic):
        fates = []

        def admit(request):
            if not self.active:
                return GoalResponse.REJECT
            if name == "undock_robot" and self._is_charger and not self.docked:
                fate = "needless"
            else:
                fate = self.script.pop(0) if self.script else "succeed"
            if fate == "reject":
                return GoalResponse.REJECT
            fates.append(fate)
            return GoalResponse.ACCEPT

        async def execute(handle):
            fate, _, error = fates.pop(0).partition(" ")
            result = self.types[name].Result()
            if fate == "needless":
                self.needless_undockings += 1
                handle.abort()
                return result
            for earlier in self.goals:
                if earlier.action == name and not earlier.end and not earlier.ending.done():
                    earlier.ending.set_result("abort")
            goal = Goal(name, handle.request, handle, Future(executor=self.graph.executor))
            self.goals.append(goal)
            handle.is_stubborn = fate == "ignore"
            goal.end = await goal.ending if fate in ("hold", "ignore") else fate
            getattr(handle, goal.end)()
            if name.endswith("dock_robot") and goal.end == "succeed":
                self.docked = name == "dock_robot"
            if source := next((one for one in (result, *self._coded) if hasattr(one, error)), None):
                result.error_code = getattr(source, error)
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

"""A planner that carries out commands in the simulated flat, with a py_trees behaviour tree for each frame.

It publishes the flat's state as JSON on `flat_state`. Start it with demo.launch.py.
"""

import json
import sys
from pathlib import Path

from flat import SWITCHES, Flat
from py_trees.behaviour import Behaviour
from py_trees.common import Status
from py_trees.composites import Sequence
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String

from frame_parser_ros.parsing.semantic_map import SemanticMap
from frame_parser_ros.ros.client import CommandClient
from frame_parser_ros.ros.running import run_node

TICK = 0.05


class GoTo(Behaviour):
    """On a real robot, `initialise` sends the pose to Nav2, `update` polls it, and `terminate` cancels it."""

    def __init__(self, flat, entity_id, speed):
        super().__init__(f"go to {entity_id}")
        self.flat, self.entity_id, self.speed = flat, entity_id, speed

    def update(self):
        return Status.SUCCESS if self.flat.drive_towards(self.entity_id, self.speed * TICK) else Status.RUNNING


class Do(Behaviour):
    """Something that the hand does in one tick."""

    def __init__(self, function, *arguments):
        super().__init__(" ".join((function.__name__, *arguments)))
        self.function, self.arguments = function, arguments

    def update(self):
        return Status.SUCCESS if self.function(*self.arguments) else Status.FAILURE


def entity(frame, *slots):
    """The id of what fills the first of these slots that the frame has."""
    argument = next(filter(None, map(frame.slot, slots)), None)
    if argument is None or not argument.entity_id:
        raise LookupError(f"I do not know where {argument.text!r} is" if argument else f"it has no {slots[0]}")
    return argument.entity_id


class FlatPlanner(Node):
    def __init__(self):
        super().__init__("flat_planner")
        self.speed = self.declare_parameter("speed", 2.0).value
        self.flat = Flat(SemanticMap.load(Path(__file__).with_name("flat.yaml")).entities.values())
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        self.state = self.create_publisher(String, "flat_state", latched)
        self.report("idle")
        self.client = CommandClient(self)
        for action in ("go", "find", "pick", "bring", "place", *SWITCHES):
            self.client.on(action)(self.carry_out)

    def steps(self, frame):
        def go_to(entity_id):
            if entity_id not in self.flat.positions:  # the parser's map may have been updated since
                raise LookupError(f"{entity_id} is not in the flat")
            return GoTo(self.flat, entity_id, self.speed)

        if frame.action == "go":
            return [go_to(entity(frame, "destination"))]
        thing = entity(frame, "object")
        if frame.action == "find":
            return [go_to(thing)]
        if frame.action in SWITCHES:
            return [go_to(thing), Do(self.flat.operate, thing, frame.action)]
        fetch = [go_to(thing), Do(self.flat.pick_up, thing)]
        if frame.action == "pick":
            return fetch
        place = entity(frame, "destination", "person")
        return [*fetch, go_to(place), Do(self.flat.put_down, place)]

    def carry_out(self, frame, cancelled):
        try:
            tree = Sequence(frame.action, memory=True, children=self.steps(frame))
        except LookupError as error:
            self.get_logger().warning(f"cannot {frame.action}: {error}")
            return False
        while tree.status not in (Status.SUCCESS, Status.FAILURE) and not cancelled.wait(TICK):
            tree.tick_once()
            self.report(frame.action)
        outcome = {Status.SUCCESS: "done", Status.FAILURE: "failed"}.get(tree.status, "stopped")
        tree.stop(Status.INVALID)
        self.report(outcome)
        self.get_logger().info(f"{frame.action} {outcome}: {self.flat.describe()}")
        return outcome == "done"

    def report(self, activity):
        self.state.publish(String(data=json.dumps({"activity": activity, **self.flat.describe()})))

    def destroy_node(self):
        self.client.close()
        super().destroy_node()


if __name__ == "__main__":
    sys.exit(run_node(FlatPlanner))

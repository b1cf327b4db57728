"""The navigator as a process, between hand-made plans and the servers of `nav2_servers`."""

import math

import psutil
from nav2_servers import STOCK_PARAMETERS, Nav2
from plan_traffic import PlanTraffic

from frame_parser_ros.semantics.plan import Amount, Step, Thing

FLAT = """version: 1
entities:
  - {id: kitchen, pose: {x: 4, y: -1, yaw: 1.0}}
  - {id: sofa, pose: {x: 3, y: 5}}
  - {id: chair_1, pose: {x: 9, y: 9}}
  - {id: chair_2, pose: {x: 2, y: 2}}
"""
STOP, RESUME, CHARGE = Step("stop"), Step("resume"), Step("charge")
KITCHEN = Step("go", destination=Thing(text="the kitchen", kind="kitchen", entity_ids=("kitchen",)))
FACE = Step("turn", destination=Thing(text="the sofa", kind="sofa", entity_ids=("sofa",)))
NAMING = Step("inform", object=Thing(text="this"), content="the study")


def move(direction, metres, **fields):
    return Step("go", direction=direction, amount=Amount(f"{metres} metres", metres, "m"), **fields)


def turn(direction, degrees):
    return Step("turn", direction=direction, amount=Amount(f"{degrees} degrees", math.radians(degrees), "rad"))


class Robot(PlanTraffic):
    def __init__(self, graph, env, with_nav2=True, nav2_parameters=STOCK_PARAMETERS, **parameters):
        (graph.folder / "flat.yaml").write_text(FLAT)
        self.nav2 = Nav2(graph, "/robot", nav2_parameters) if with_nav2 else None
        self.graph, self._env = graph, env
        self._parameters = {"semantic_map": graph.folder / "flat.yaml", **parameters}
        self.start()
        super().__init__(graph, "/robot")

    def start(self):
        self.process = self.graph.start("navigator_node", "robot", "navigator.yaml", self._env, **self._parameters)

    def guard(self, count=1):
        """The guard's process, once that many have been ready."""
        self.graph.until(lambda: self.process.output.count("_guard]: ready") >= count)
        return psutil.Process(self.process.pid).children()[-1]

    @property
    def actions(self):
        return [goal.action for goal in self.nav2.goals]

    def begin(self, *steps, fate="hold"):
        """Returns the plan's id, and its first goal."""
        self.nav2.script.append(fate)
        count = len(self.nav2.goals) + 1
        return self.send(*steps), self.nav2.running(count)

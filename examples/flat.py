"""A simulated flat: things at points, and a robot with one hand that drives straight at them."""

import math

PORTABLE = {"mug", "book"}
# The state that an action leaves, and the types of thing that it works on.
SWITCHES = {
    "open": ("open", {"door", "fridge"}),
    "close": ("closed", {"door", "fridge"}),
    "switch_on": ("on", {"lamp"}),
    "switch_off": ("off", {"lamp"}),
}


class Flat:
    def __init__(self, entities):
        self.types = {entity.id: entity.type for entity in entities}
        self.positions = {entity.id: (entity.pose.x, entity.pose.y) for entity in entities if entity.pose}
        self.locations = {entity.id: entity.location for entity in entities if entity.type in PORTABLE}
        self.states = {}
        self.robot = (0.0, 0.0)
        self.held = None

    def drive_towards(self, entity_id, distance):
        """Move by at most this distance, and say whether the robot has arrived."""
        goal = self.positions[entity_id]
        left = math.dist(self.robot, goal)
        share = distance / left if left > distance else 1
        self.robot = goal if share == 1 else tuple(a + share * (b - a) for a, b in zip(self.robot, goal, strict=True))
        if self.held:
            self.positions[self.held] = self.robot
        return self.robot == goal

    def pick_up(self, thing):
        if self.held not in (None, thing) or self.types[thing] not in PORTABLE:
            return False
        self.held, self.locations[thing] = thing, "robot"
        return True

    def put_down(self, place):
        self.locations[self.held], self.held = place, None
        return True

    def operate(self, thing, action):
        state, types = SWITCHES[action]
        if self.types[thing] in types:
            self.states[thing] = state
        return self.types[thing] in types

    def describe(self):
        return {"robot": self.robot, "locations": self.locations, "states": self.states}

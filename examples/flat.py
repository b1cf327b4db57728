"""A simulated flat: things and people at points, and a robot with one hand that drives straight at them."""

import math
from dataclasses import dataclass
from pathlib import Path

import yaml

from frame_parser_ros.parsing.semantic_map import SemanticMap

MAP = Path(__file__).with_name("flat.yaml")
IN_HAND = "robot"
REACH = 0.5
# The state that an action leaves, and the types of thing that it works on.
SWITCHES = {
    "open": ("open", {"door", "fridge"}),
    "close": ("closed", {"door", "fridge"}),
    "switch_on": ("on", {"lamp"}),
    "switch_off": ("off", {"lamp"}),
}


@dataclass(frozen=True)
class Facts:
    """What the robot can find out about an entity only by going there."""

    # A thing with a weight can be carried.
    litres: float = 0.0
    kilograms: float = 0.0
    width: float = 0.0
    # Whether this is who gives the commands; where a person walks when followed; where they go once they have been met.
    speaks: bool = False
    route: tuple = ()
    leaves_for: str = ""


class Flat:
    """Each method that acts returns whether that was possible from where the robot stands."""

    def __init__(self, entities, facts):
        self.entities = {entity.id: entity for entity in entities}
        self.facts = {name: facts.get(name, Facts()) for name in self.entities}
        self.speaker = next((name for name, known in self.facts.items() if known.speaks), None)
        self.people = [name for name, entity in self.entities.items() if entity.type == "person"]
        self.portable = [name for name, known in self.facts.items() if known.kilograms]
        self.locations = {name: self.entities[name].location for name in (*self.portable, *self.people)}
        self.rooms = [
            name for name, entity in self.entities.items() if not entity.location and name not in self.locations
        ]
        self.points = {entity.id: (entity.pose.x, entity.pose.y) for entity in entities if entity.pose}
        self.states = {}
        self.robot, self.heading = (0.0, 0.0), 0.0
        self.held = None
        self.trail = [self.robot]
        # Who was met, and where; and what was said, as the listener, the action and the words.
        self.met, self.heard = [], []

    @classmethod
    def demo(cls):
        facts = yaml.safe_load(MAP.with_name("flat_facts.yaml").read_text())
        return cls(SemanticMap.load(MAP).entities.values(), {name: Facts(**known) for name, known in facts.items()})

    def around(self, name):
        """The entity, what it is in or on, and so on up to its room."""
        while name in self.entities:
            yield name
            name = self.locations.get(name, self.entities[name].location)

    def position(self, name):
        return next((self.points[one] for one in self.around(name) if one in self.points), self.robot)

    def distance(self, name):
        return math.dist(self.robot, self.position(name))

    def is_beside(self, name):
        return self.distance(name) <= REACH

    def here(self):
        """The nearest room or piece of furniture."""
        return min((name for name in self.entities if name not in self.locations), key=self.distance)

    def drive_towards(self, goal, distance):
        """Move by at most this distance, and say whether the robot has arrived at the point."""
        if left := math.dist(self.robot, goal):
            self.heading = math.atan2(goal[1] - self.robot[1], goal[0] - self.robot[0])
            between = tuple(a + min(distance / left, 1) * (b - a) for a, b in zip(self.robot, goal, strict=True))
            self.robot = between if left > distance else goal
            self.trail.append(self.robot)
        return self.robot == goal

    def move(self, name, place):
        self.locations[name] = place
        self.points.pop(name, None)

    def pick_up(self, thing):
        if self.held not in (None, thing) or thing not in self.portable or not self.is_beside(thing):
            return False
        self.held = thing
        self.move(thing, IN_HAND)
        return True

    def put_down(self, place):
        if not self.held or self.held in self.around(place) or not self.is_beside(place):
            return False
        self.move(self.held, place)
        self.held = None
        return True

    def operate(self, thing, action):
        state, types = SWITCHES[action]
        if self.entities[thing].type not in types or not self.is_beside(thing):
            return False
        self.states[thing] = state
        return True

    def state(self, thing):
        """Everything begins closed or off. None for what has no state."""
        first = (SWITCHES[action] for action in ("close", "switch_off"))
        return self.states.get(thing) or next((s for s, types in first if self.entities[thing].type in types), None)

    def meet(self, person):
        if not self.is_beside(person):
            return False
        if self.met[-1:] != [(person, self.locations[person])]:
            self.met.append((person, self.locations[person]))
        if self.facts[person].leaves_for:
            self.move(person, self.facts[person].leaves_for)
        return True

    def say(self, person, action, words):
        """With no person, the words are only said aloud."""
        if person and not self.is_beside(person):
            return False
        self.heard.append((person, action, words))
        return True

    def describe(self):
        heard = [dict(zip(("person", "action", "words"), one, strict=True)) for one in self.heard[-10:]]
        return {"robot": self.robot, "locations": self.locations, "states": self.states, "heard": heard}

"""Carries out RoboCup@Home's commands in simulated flats, and prints the share that end in the right state.

    FRAME_PARSER_DATA=FOLDER python benchmarks/robocup.py [--show]

It reads team RoBorregos' benchmark from FOLDER/robocup/*.json. Each command gets a flat of its own, made from its gold
plan with look-alikes in the wrong places, and the right end state is read off that gold plan too. The parser's map has
only the rooms and furniture, as in the competition: the demo's robot finds things and people by the plan's words.
"""

import argparse
import json
import os
import random
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "examples"))

from flat import Facts, Flat
from flat_robot import carry_out

from frame_parser_ros import Parser
from frame_parser_ros.languages.language import ENGLISH
from frame_parser_ros.parsing.semantic_map import Entity, Pose, SemanticMap

START, OPERATOR, ENDLESS = "start_location", "operator", "canceled"
FINDINGS = ("count", "get_person_info", "get_visual_info")
# The generator's own words.
MEASURES = {
    "biggest": ("litres", 9.0),
    "largest": ("litres", 9.0),
    "smallest": ("litres", 0.1),
    "heaviest": ("kilograms", 9.0),
    "lightest": ("kilograms", 0.1),
    "thinnest": ("width", 0.1),
}
POSES = ("sitting", "standing", "lying")
GESTURES = ("waving", "raising left arm", "raising right arm", "pointing left", "pointing right")
COLOURS = ("red", "blue", "yellow")
PEOPLE = {"person", "people"}
FILLERS = PEOPLE | {"the", "their", "to", "wearing"}
USUAL = {"litres": 1.0, "kilograms": 1.0, "width": 1.0}


def singular(phrase):
    return [ENGLISH.naming.singular(word) for word in ENGLISH.words_of(phrase)]


def looks(description):
    """ "Waving" for "waving persons"."""
    return " ".join(word for word in singular(description) if word not in FILLERS)


def other_looks(own):
    """Those that are easiest to mistake for these."""
    if group := next((group for group in (POSES, GESTURES) if own in group), None):
        return [other for other in group if other != own]
    colour, _, clothes = own.partition(" ")
    return [f"{colour} hat", *(f"{other} {clothes}" for other in COLOURS if other != colour)]


def place_of(step):
    return step.get("location_to_go") or step.get("destination") or step.get("destination_room")


@dataclass
class EndState:
    """Where things and people have been moved to; who was met where; who was told what; where the robot is."""

    moved: dict = field(default_factory=dict)
    met: list = field(default_factory=list)
    heard: list = field(default_factory=list)
    robot: str = START

    def faults(self, flat):
        before = {name: flat.entities[name].location for name in flat.locations}
        if (moved := dict(flat.locations.items() - before.items())) != self.moved:
            yield f"moved {moved}, not {self.moved}"
        met = iter(flat.met)
        if not all(meeting in met for meeting in self.met):
            yield f"met {flat.met}, not {self.met}"
        if len(flat.heard) != len(self.heard) or not all(map(is_said, flat.heard, self.heard)):
            yield f"said {flat.heard}, not {self.heard}"
        if not flat.is_beside(self.robot):
            yield f"ended at {flat.here()}, not {self.robot}"


def is_said(said, wanted):
    """A finding must be exact. A message may be reworded, and needs half of the gold words."""
    if said[:2] != wanted[:2] or wanted[1] in ("count", "describe"):
        return said == wanted
    gold = set(singular(wanted[2])) - {"your", "what", "is", "about"}
    return 2 * len(gold & set(singular(said[2]))) >= len(gold)


class Scene:
    """Reads a gold plan into a flat and the state that it should end in. There is a method for each gold action."""

    def __init__(self, gold, places, seed):
        self.rng, self.end = random.Random(seed), EndState()
        self.places = [Entity(START, pose=Pose(0, 0))]
        self.places += [Entity(name, name, pose=Pose(5 + 5 * (n % 6), 5 * (n // 6))) for n, name in enumerate(places)]
        # Look-alikes wait at the nearest place that the command does not name, so that a robot meets them first.
        self.elsewhere = next(name for name in places if name not in map(place_of, gold))
        self.entities, self.facts = [Entity(OPERATOR, "person", location=START)], {OPERATOR: Facts(speaks=True)}
        self.person, self.held, self.finding = OPERATOR, None, None
        for step in gold:
            getattr(self, step["action"])(**{key: value for key, value in step.items() if key != "action"})

    def flat(self):
        self.rng.shuffle(self.entities)
        return Flat([*self.places, *self.entities], self.facts)

    def add(self, kind, place, name="", attributes=(), **facts):
        identifier = f"{kind} {len(self.entities)}"
        self.entities.append(Entity(identifier, kind, (name,) if name else (), None, place, tuple(attributes)))
        self.facts[identifier] = Facts(**(facts if kind == "person" else USUAL | facts))
        return identifier

    def change(self, identifier, **fields):
        index = next(n for n, entity in enumerate(self.entities) if entity.id == identifier)
        self.entities[index] = Entity(**vars(self.entities[index]) | fields)

    def meet(self, person):
        self.person = person
        self.end.met.append((person, self.end.robot))

    def go_to(self, location_to_go):
        self.end.robot = location_to_go
        self.person = OPERATOR if location_to_go == START else self.person

    def pick_object(self, object_to_pick):
        self.add("decoy", self.end.robot)
        self.add(object_to_pick, self.elsewhere)
        self.held = self.add(object_to_pick, self.end.robot)
        self.end.moved[self.held] = "robot"

    def place_object(self):
        self.end.moved[self.held] = self.end.robot

    def give_object(self):
        self.end.moved[self.held] = self.person

    def find_person_by_name(self, name):
        if known := next((entity.id for entity in self.entities if name in entity.names), None):
            self.facts[known] = Facts(leaves_for=self.end.robot)
            self.end.moved[known] = self.end.robot
        self.add("person", self.end.robot, "Stranger")
        self.meet(known or self.add("person", self.end.robot, name))

    def find_person(self, attribute_value=""):
        own = looks(attribute_value)
        for other in other_looks(own) if own else ():
            self.add("person", self.end.robot, attributes=[other])
        self.add("person", self.elsewhere, "Stranger", [own])
        self.meet(self.add("person", self.end.robot, attributes=[own]))

    def follow_person_until(self, destination):
        """The person walks on past the destination, so that only a robot which knows of it stops there."""
        route = (self.elsewhere,) if destination == ENDLESS else (destination, self.elsewhere)
        self.facts[self.person] = Facts(route=route)
        self.guide_person_to(route[0])

    def guide_person_to(self, destination_room):
        self.end.moved[self.person] = self.end.robot = destination_room

    def count(self, target_to_count):
        number, own = self.rng.randint(2, 5), looks(target_to_count)
        is_people = bool(PEOPLE & set(singular(target_to_count)))
        for place in [self.end.robot] * number + [self.elsewhere] * 6:
            self.add("person" if is_people else own, place, attributes=[own] * is_people)
        for other in other_looks(own) if is_people else ["decoy"]:
            self.add("person" if is_people else other, self.end.robot, attributes=[other] * is_people)
        self.finding = ("count", str(number))

    def get_person_info(self, info_type):
        truth = {"name": "Sasha", "pose": self.rng.choice(POSES), "gesture": self.rng.choice(GESTURES)}
        self.change(self.person, names=(truth["name"],), attributes=(truth["pose"], truth["gesture"]))
        self.finding = ("describe", truth[info_type])

    def get_visual_info(self, measure, object_category):
        fact, value = MEASURES[measure]
        further = value**2
        self.add(object_category, self.end.robot, "winner", **{fact: value})
        self.add(object_category, self.elsewhere, "far one", **{fact: further})
        if object_category != "object":
            self.add("decoy", self.end.robot, "wrong kind", **{fact: further})
        for other, extreme in set(MEASURES.values()) - {(fact, value)}:
            self.add(object_category, self.end.robot, "loser", **{other: extreme})
        self.finding = ("describe", "winner")

    def answer_question(self):
        self.end.heard.append((self.person, "answer", ""))

    def say_with_context(self, user_instruction, previous_command_info):
        about = previous_command_info[0] if isinstance(previous_command_info, list) else previous_command_info
        said = self.finding if about in FINDINGS else ("greet", "") if about == "introduction" else ("tell", about)
        self.end.heard.append((self.person, *said))


def judge(plan, scene):
    """`right`, `withheld` by the parser, `failed` as the robot itself says, or `wrong` without a word; and why."""
    if not plan.steps:
        return "withheld", plan.question or plan.explanation
    flat = scene.flat()
    outcomes = carry_out(flat, plan)
    if failure := next((one for one in outcomes if one.status in ("failed", "refused")), None):
        return "failed", f"{failure.say} {failure.detail}"
    faults = list(scene.end.faults(flat))
    return "wrong" if faults else "right", "; ".join(faults)


def main():
    arguments = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    arguments.add_argument("--show", action="store_true", help="print each command that does not end right")
    show = arguments.parse_args().show
    paths = sorted(Path(os.environ.get("FRAME_PARSER_DATA", ""), "robocup").glob("*.json"))
    if not paths:
        sys.exit("There is no robocup/*.json in $FRAME_PARSER_DATA.")
    parser = Parser.load()
    for path in paths:
        commands, counts = json.loads(path.read_bytes()), Counter()
        places = sorted({place_of(step) for one in commands for step in one["structured_cmd"]} - {None, START, ENDLESS})
        for seed, command in enumerate(commands):
            scene = Scene(command["structured_cmd"], places, seed)
            verdict, why = judge(parser.parse(command["string_cmd"], SemanticMap(scene.places[1:])).plan, scene)
            counts[verdict] += 1
            if show and verdict != "right":
                print(f"{verdict}: {command['string_cmd']}\n  {why}")
        shares = (f"{name} {counts[name] / len(commands):.1%}" for name in ("right", "withheld", "failed", "wrong"))
        print(f"{path.stem}, {len(commands)} commands: {', '.join(shares)}")


if __name__ == "__main__":
    main()

"""Whether a plan does what each corpus's own kind of gold says. Only gold words that the sentence has are checked."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from ..corpora.alfred import TypedStep
from ..corpora.robocup import Task
from ..semantics.plan import Step, Thing


def _letters(words: str) -> str:
    return "".join(filter(str.isalnum, words.lower()))


def _is_called(thing: Thing, gold: str) -> bool:
    stem = re.sub("(?:ies|y|s)$", "", _letters(gold))
    return stem in _letters(" ".join((*thing.attributes, thing.kind, thing.name)))


def _chain(thing: Thing | None) -> Iterator[Thing]:
    """The thing and all that it is related to."""
    if thing:
        yield thing
        for relation in thing.relations:
            yield from _chain(relation.thing)


def _mentions(gold: str, text: str, *things: Thing | None) -> bool:
    is_said = bool(gold) and _letters(gold) in _letters(text)
    return not is_said or any(_is_called(t, gold) for top in things for t in _chain(top))


class Move(NamedTuple):
    """One of SCOUT's restatements, with its value in metres or radians."""

    action: str
    direction: str = ""
    value: float = 0.0


_RESTATED = re.compile(
    r"move (?P<way>forward|back) (?P<far>[\d.]+) ?(?P<unit>feet|foot|ft|meters?)"
    r"|turn (?P<side>left|right) (?P<angle>[\d.]+)(?: degrees)?"
    r"|turn to face (?P<point>north|south|east|west)"
    r"|(?:send )?image|photo"
)


def move_of(restatement: str) -> Move | None:
    """None for one that names a landmark, or is anything else."""
    found = _RESTATED.fullmatch(restatement)
    if found is None:
        return None
    if found["way"]:
        metres = float(found["far"]) * (1.0 if found["unit"].startswith("m") else 0.3048)
        return Move("go", {"back": "backward"}.get(found["way"], found["way"]), metres)
    if found["side"]:
        return Move("turn", found["side"], math.radians(float(found["angle"])))
    return Move("turn", found["point"]) if found["point"] else Move("photograph")


def makes_moves(steps: Sequence[Step], moves: Sequence[Move]) -> bool:
    """SCOUT: the same actions, directions and, within 2%, amounts."""

    def makes(step: Step, move: Move) -> bool:
        unit, amount = "m" if move.action == "go" else "rad", step.amount
        total = (amount.value or 0) * (step.repeat or 1) if amount and amount.unit == unit else 0
        is_as_far = not move.value or math.isclose(total, move.value, rel_tol=0.02)
        return step.action == move.action and move.direction in ("", step.direction) and is_as_far

    return len(steps) == len(moves) and all(map(makes, steps, moves))


_MOVING = {"go", "turn", "look"}
_LEADING_UP = _MOVING | {"open", "close", "find", "pick", "place", "wait"}
TYPED_GOALS = {
    "GotoLocation": _MOVING | {"bring", "find"},
    "PickupObject": {"pick"},
    "PutObject": {"place", "release"},
    "SliceObject": {"cut"},
    "ToggleObject": {"switch_on", "switch_off"},
}


def reaches_typed_goal(steps: Sequence[Step], gold: TypedStep) -> bool:
    """ALFRED: a step with the goal's action and things, and none that could not lead up to it."""
    goals, (first, second) = TYPED_GOALS[gold.action], (*gold.things, "", "")[:2]
    allowed = goals | _LEADING_UP | (set() if "pick" in goals else {"bring", "release"})
    if not all(step.action in allowed for step in steps):
        return False
    reaching = [step for step in steps if step.action in goals]
    if gold.action == "GotoLocation":
        things = [thing for step in steps for thing in (*_slots(step), *step.via)]
        things += [step.until.thing for step in steps if step.until]
        return bool(reaching) and _mentions(first, gold.text, *things)
    return any(_mentions(first, gold.text, s.object) and _mentions(second, gold.text, s.destination) for s in reaching)


def _slots(step: Step) -> tuple[Thing | None, ...]:
    return step.object, step.source, step.destination, step.person, step.place


_TEAM_GOALS = {
    "pick_object": "get",
    "give_object": "give",
    "place_object": "put",
    "follow_person_until": "follow",
    "guide_person_to": "guide",
    "count": "count",
    "get_person_info": "describe",
    "get_visual_info": "describe",
    "answer_question": "answer",
}


def _team_goal(step: dict[str, Any]) -> str | None:
    if step["action"] != "say_with_context":
        return _TEAM_GOALS.get(step["action"])
    about = step["previous_command_info"]
    topic = about if isinstance(about, str) else about[0]
    return None if topic in _TEAM_GOALS else "greet" if topic == "introduction" else "tell"


def _goals(steps: Sequence[Step]) -> Iterator[str]:
    is_laden = False
    for step in steps:
        if step.action in ("pick", "bring", "place"):
            yield from ["get"] * (not is_laden)
            is_laden = step.action == "pick"
            yield from ["put" if step.destination and not step.person else "give"] * (not is_laden)
        elif step.action not in ("go", "find", "look"):
            yield step.action


def _route(steps: Sequence[Step]) -> Iterator[Thing | None]:
    """Where the robot must be, in order. A thing is sought where it was said to be only once."""
    sought: list[Thing] = []
    for step in steps:
        places = [place for thing in (step.object, step.person) for place in list(_chain(thing))[1:]]
        yield from (step.place, step.source, *(place for place in places if place not in sought), step.destination)
        sought += places


def _in_turn(places: Sequence[str | None]) -> list[str]:
    return [place for place, _ in groupby(filter(None, places))]


def does_task(steps: Sequence[Step], task: Task) -> bool:
    """RoboCup: the same goals in order, the same places in order, and every name and object."""
    goals = list(filter(None, map(_team_goal, task.steps)))
    named = (
        step.get("location_to_go") or step.get("destination") or step.get("destination_room") for step in task.steps
    )
    places = _in_turn([place for place in named if place and _letters(place) in _letters(task.text)])
    longest_first = sorted(places, key=len, reverse=True)
    visited = [next((p for p in longest_first if _is_called(thing, p)), None) for thing in _route(steps) if thing]
    called = filter(None, (step.get("name") or step.get("object_to_pick") for step in task.steps))
    things = [thing for step in steps for thing in _slots(step)]
    return (
        [goal for goal in _goals(steps) if goal != "greet" or goal in goals] == goals
        and _in_turn(visited) == places
        and all(_mentions(name, task.text, *things) for name in called)
    )

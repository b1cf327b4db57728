"""From an utterance's brackets to its steps, in the order in which they are to be carried out."""

from dataclasses import dataclass, field, replace
from itertools import product
from math import prod
from typing import NamedTuple

from ...languages.language import Language
from ...semantics.command import NEGATED
from ...semantics.inventory import ACTIONS, GO, INFORM, UNKNOWN_TASK, action_type
from ...semantics.plan import BETWEEN, PLACE, SPEAKER, THING_SLOTS, Relation, Step, Thing
from ...semantics.tree import DIRECTIONS, EARLIER, ROBOT_TOPICS, ROOT, SLOTS, Level
from ..plan_size import MAX_STEPS, PlanTooLarge, check_size
from .brackets import Brackets
from .phrases import Fields, Phrases
from .things import Things

# Where a released action keeps a thing in another slot than the notation's.
_RELEASED_SLOTS = {
    ("follow", "object"): "person",
    ("guide", "object"): "person",
    ("wait", "object"): "person",
    ("wait", "place"): "destination",
    (INFORM, "place"): "destination",
    ("find", "place"): "source",
    ("look", "destination"): "object",
}
_GOVERNING = ("if_", "when", "until", "delay", "at", "repeat")


class Built(NamedTuple):
    """The steps may run only if nothing is `unheld` and the utterance `is_whole`."""

    steps: list[Step]
    # Words, as said, that change the task and that no field holds.
    unheld: tuple[str, ...]
    # False where it breaks off, or has a reply or a bare phrase, which needs what was said before.
    is_whole: bool


@dataclass
class _Task:
    """The steps of one bracket, and the conditions, times and repeat that govern them."""

    steps: list[Step]
    flags: frozenset[str]
    governed: Fields = field(default_factory=dict)
    # The position of the first task that is repeated together with this one.
    round: int = 0


def build(brackets: Brackets, language: Language) -> Built:
    """The steps of a tree. Raises PlanTooLarge past the bound."""
    return _Builder(brackets, language).built()


class _Builder:
    def __init__(self, brackets: Brackets, language: Language) -> None:
        self._brackets, self._things = brackets, Things(brackets, language)
        self._phrases, self._unheld = Phrases(brackets, self._things, language), self._things.unheld
        self._tasks: list[_Task] = []

    def built(self) -> Built:
        brackets, is_whole = self._brackets, True
        for head in brackets.inner(ROOT):
            label = brackets.label(head)
            is_a_task = label.level is Level.STEP and (label.name in ACTIONS or label.name == "other")
            is_whole &= is_a_task and "cut" not in label.flags
            if is_a_task:
                self._add(head)
        steps = self._in_turn()
        check_size(steps)
        unheld = dict.fromkeys(brackets.written(brackets.extent(head)) for head in sorted(self._unheld))
        return Built(steps, tuple(unheld), is_whole)

    def _add(self, head: int) -> None:
        brackets, label, tasks = self._brackets, self._brackets.label(head), self._tasks
        verb = brackets.written([head])
        step = Step(
            UNKNOWN_TASK.lower() if label.name == "other" else label.name,
            direction=next(iter(label.flags & DIRECTIONS), ""),
            property=next(iter(label.flags & ROBOT_TOPICS), ""),
            manner=(verb.lower(),) * ("manner" in label.flags),
            reason=NEGATED * ("not" in label.flags),
            verb=verb,
        )
        task = _Task([], label.flags, self._inherited(head), round=len(tasks))
        if "same" in label.flags and "repeat" in task.governed:
            task.round = tasks[-1].round
        self._unheld += [head] * ("result" in label.flags)
        for inner in (one for one in brackets.inner(head) if brackets.label(one).name not in SLOTS):
            if (fields := self._phrases.fields(inner, step)) is None:
                self._unheld.append(inner)
                continue
            step = replace(step, **fields)
            governing = {name: value for name, value in fields.items() if name in _GOVERNING}
            task.governed |= governing
            if "back" in brackets.label(inner).flags:
                self._reach_back(task, governing)
        if brackets.inner(head, "value") and step.amount:  # a level, whichever way it lies
            step = replace(step, direction="")
        task.steps = [_completed(one) for one in self._with_things(step, head)]
        tasks.append(task)

    def _inherited(self, head: int) -> Fields:
        flags, tasks = self._brackets.label(head).flags, self._tasks
        if "same" in flags and tasks:
            return dict(tasks[-1].governed)
        if "else" not in flags:
            return {}
        if tested := next((task.governed["if_"] for task in reversed(tasks) if "if_" in task.governed), None):
            return {"if_": replace(tested, negated=not tested.negated)}
        self._unheld.append(head)
        return {}

    def _reach_back(self, task: _Task, governing: Fields) -> None:
        for position in reversed(range(len(self._tasks))):
            if not self._tasks[position].governed.keys().isdisjoint(governing):
                break
            self._tasks[position].governed |= governing
            if "repeat" in governing:
                for one in (*self._tasks[position:], task):
                    one.round = position

    def _with_things(self, step: Step, head: int) -> list[Step]:
        """A step for each item of a list."""
        brackets, things = self._brackets, self._things

        def listed(slot: str) -> list[Thing]:
            return _with_betweens([thing for one in brackets.inner(head, slot) for thing in things.listed(one)])

        slots: dict[str, list[Thing]] = {}
        for slot in THING_SLOTS:
            released = _RELEASED_SLOTS.get((step.action, slot), slot)
            if found := listed(slot):
                slots[slot if brackets.inner(head, released) else released] = found
        # The robot that turns is not the thing that was to be turned, and "in" and "near" are no two places.
        if action_type(step.action).drives:
            self._unheld += brackets.inner(head, "object")
        if len({thing.relation for thing in slots.get("destination", ())}) > 1:
            self._unheld += brackets.inner(head, "destination")[1:]
        if (meant := brackets.words[head].refers) is not None and "object" not in slots:
            unsaid = Thing(head + 1) if meant == EARLIER else things.of(meant)
            slots.setdefault(_RELEASED_SLOTS.get((step.action, "object"), "object"), [unsaid])
        if prod(map(len, slots.values())) > MAX_STEPS:
            raise PlanTooLarge
        step = replace(step, via=tuple(listed("via")), avoid=tuple(listed("avoid")))
        choices: list[Fields] = [dict(zip(slots, chosen, strict=True)) for chosen in product(*slots.values())]
        return [replace(step, **chosen) for chosen in choices]

    def _in_turn(self) -> list[Step]:
        rounds: dict[int, list[_Task]] = {}
        for task in self._tasks:
            rounds.setdefault(task.round, []).append(task)
        groups: list[list[Step]] = []
        for tasks in rounds.values():
            steps = [replace(step, **task.governed) for task in tasks for step in task.steps]
            if len(tasks) > 1:  # a repeated group is written out
                steps = [replace(step, repeat=None) for step in steps] * (steps[0].repeat or 1)
            groups.insert(max(len(groups) - ("early" in tasks[0].flags), 0), steps)
        return [step for steps in groups for step in steps]


def _with_betweens(things: list[Thing]) -> list[Thing]:
    """The two sides of a "between" are one place."""
    if [thing.relation for thing in things] != [BETWEEN, BETWEEN]:
        return things
    sides = tuple(Relation(BETWEEN, replace(thing, relation="")) for thing in things)
    return [Thing(-things[0].id, kind=PLACE, relations=sides)]


def _completed(step: Step) -> Step:
    """What goes without saying: things and findings are for the speaker, and a bare distance is ahead."""
    if not (step.person or step.destination) and (step.action == "bring" or action_type(step.action).asks_about):
        return replace(step, person=Thing(kind=SPEAKER))
    if step.action == GO and (step.amount or step.until) and not (step.direction or step.destination or step.source):
        return replace(step, direction="forward")
    return step

"""From an utterance's brackets to its steps, in the order in which they are to be carried out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import product
from math import prod
from typing import NamedTuple

from ...languages.language import Language
from ...semantics.command import NEGATED
from ...semantics.copying import replace
from ...semantics.inventory import UNKNOWN_TASK, action_type
from ...semantics.plan import ROBOT, THROUGH, Step, Thing
from ...semantics.tree import DIRECTIONS, EARLIER, OTHER, ROBOT_TOPICS, ROOT, SLOTS, is_task, slot_of
from .phrases import Fields, Phrases
from .said import Said
from .size import MAX_STEPS, PlanTooLarge, check_size
from .things import Things

_GOVERNING = ("if_", "when", "until", "delay", "at", "repeat")
# Beside a task these ask for nothing more.
_ASIDES = frozenset({"yes", "no", "cancel", "question", "problem", "lack"})


class Task(NamedTuple):
    """A step, the position of its verb, and that of the bracket which gave each of its slots."""

    step: Step
    verb: int
    heads: Mapping[str, int]


class Built(NamedTuple):
    """The tasks may run only if nothing is `unheld`, and the utterance is not cut off."""

    tasks: list[Task]
    # The brackets that change what is asked, and that no field holds.
    unheld: list[int]
    is_cut: bool


@dataclass
class _Group:
    """The tasks of one bracket, and the conditions, times and repeat that govern them."""

    tasks: list[Task]
    flags: frozenset[str]
    governed: Fields = field(default_factory=dict)
    # The position of the first group that is repeated together with this one.
    round: int = 0


def build(said: Said, language: Language, actions: Mapping[int, str] | None = None) -> Built:
    """The steps of a tree. `actions` are those of declared verbs. Raises PlanTooLarge past the bound."""
    return _Builder(said, language, actions or {}).built()


class _Builder:
    def __init__(self, said: Said, language: Language, actions: Mapping[int, str]) -> None:
        self._said, self._things, self._actions = said, Things(said, language), actions
        self._phrases, self._unheld = Phrases(said, self._things, language), self._things.unheld
        self._groups: list[_Group] = []

    def built(self) -> Built:
        said, heads = self._said, self._said.inner(ROOT)
        for head in heads:
            label, known = said.label(head), len(self._unheld)
            if is_task(label):
                self._add(head)
            elif label.name not in _ASIDES or (label.name == "cancel" and said.inner(head)):
                self._unheld.append(head)
            if "not" in label.flags:  # nothing of it runs, so nothing of it need be understood
                del self._unheld[known:]
            elif head != heads[-1]:
                self._unheld += [one for one in said.inner(head) if "each" in said.label(one).flags]
        tasks = self._in_turn()
        check_size([task.step for task in tasks])
        return Built(tasks, sorted(set(self._unheld)), any("cut" in said.label(head).flags for head in heads))

    def _add(self, head: int) -> None:
        said, label, groups = self._said, self._said.label(head), self._groups
        verb, last = said.written([head]), groups[-1].tasks[-1].step if groups else None
        step = Step(
            self._actions.get(head) or (UNKNOWN_TASK.lower() if label.name == OTHER else label.name),
            direction=next(iter(label.flags & DIRECTIONS), ""),
            property=next(iter(label.flags & ROBOT_TOPICS), ""),
            manner=(verb.lower(),) * ("manner" in label.flags and head not in self._actions),
            reason=NEGATED * ("not" in label.flags),
            verb=verb,
        )
        if "result" in label.flags and last and action_type(last.action).asks_about and not last.person:
            if told := self._slots(head, step).get("person", [])[:1]:  # "count them and tell Kim"
                groups[-1].tasks = [t._replace(step=replace(t.step, person=told[0][1])) for t in groups[-1].tasks]
            return
        group = _Group([], label.flags, self._inherited(head), round=len(groups))
        if "same" in label.flags and "repeat" in group.governed:
            group.round = groups[-1].round
        self._unheld += [head] * ("result" in label.flags)
        for inner in (one for one in said.inner(head) if said.label(one).name not in SLOTS):
            if (fields := self._phrases.fields(inner, step, last)) is None:
                self._unheld.append(inner)
                continue
            step = replace(step, **fields)
            governing = {name: value for name, value in fields.items() if name in _GOVERNING}
            group.governed |= governing
            if "back" in said.label(inner).flags:
                self._reach_back(group, governing)
        if said.inner(head, "value") and step.amount:  # a level, whichever way it lies
            step = replace(step, direction="")
        if label.flags & ROBOT_TOPICS:
            step = replace(step, object=Thing(kind=ROBOT))
        group.tasks = self._with_things(step, head)
        groups.append(group)

    def _inherited(self, head: int) -> Fields:
        flags, groups = self._said.label(head).flags, self._groups
        if "same" in flags and groups:
            return dict(groups[-1].governed)
        if "else" not in flags:
            return {}
        if tested := next((group.governed["if_"] for group in reversed(groups) if "if_" in group.governed), None):
            return {"if_": replace(tested, negated=not tested.negated)}
        self._unheld.append(head)
        return {}

    def _reach_back(self, group: _Group, governing: Fields) -> None:
        for position in reversed(range(len(self._groups))):
            if not self._groups[position].governed.keys().isdisjoint(governing):
                break
            self._groups[position].governed |= governing
            if "repeat" in governing:
                for one in (*self._groups[position:], group):
                    one.round = position

    def _slots(self, head: int, step: Step) -> dict[str, list[tuple[int, Thing]]]:
        said, slots = self._said, dict[str, list[tuple[int, Thing]]]()
        names = dict.fromkeys(said.label(one).name for one in said.inner(head, *SLOTS))
        for name in names:
            slot = slot_of(step.action, name)
            slots[name if slot in (*names, *slots) else slot] = self._things.listed(said.inner(head, name))
        if (meant := said.words[head].refers) is not None and "object" not in names:
            unsaid = [(head, Thing(head + 1))] if meant == EARLIER else [(meant, self._things.of(meant))]
            slots.setdefault(slot_of(step.action, "object"), unsaid)
        return slots

    def _with_things(self, step: Step, head: int) -> list[Task]:
        """A task for each item of a list."""
        slots, kind = self._slots(head, step), action_type(step.action)
        via = tuple(replace(thing, relation=thing.relation or THROUGH) for _, thing in slots.pop("via", ()))
        step = replace(step, via=via, avoid=tuple(thing for _, thing in slots.pop("avoid", ())))
        # The robot that turns is not the thing that was to be turned.
        self._unheld += [at for at, thing in slots.get("object", ()) if kind.drives and thing.kind != ROBOT]
        # One thing cannot go to two places, and the robot cannot follow two people.
        several = [slot for slot, listed in slots.items() if len(listed) > 1]
        is_shared = kind.carries and [thing.any for _, thing in slots.get("object", ())] == [False]
        for slot in several:
            is_one_place = len({thing.relation for _, thing in slots[slot]}) > 1 and slot != "object" and kind.carries
            if (
                slot != several[0]
                or is_shared
                or is_one_place
                or step.action == "follow"
                or (slot == "source" and kind.takes)
            ):
                self._unheld += [at for at, _ in slots[slot][1:]]
        if prod(map(len, slots.values())) > MAX_STEPS:
            raise PlanTooLarge
        choices = [dict(zip(slots, chosen, strict=True)) for chosen in product(*slots.values())]
        things: list[Fields] = [{slot: thing for slot, (_, thing) in one.items()} for one in choices]
        heads = [{slot: at for slot, (at, _) in one.items()} for one in choices]
        return [Task(replace(step, **own), head, at) for own, at in zip(things, heads, strict=True)]

    def _in_turn(self) -> list[Task]:
        rounds: dict[int, list[_Group]] = {}
        for group in self._groups:
            rounds.setdefault(group.round, []).append(group)
        ordered: list[list[Task]] = []
        for groups in rounds.values():
            tasks = [task._replace(step=replace(task.step, **one.governed)) for one in groups for task in one.tasks]
            if len(groups) > 1:  # a repeated group is written out
                tasks = [t._replace(step=replace(t.step, repeat=None)) for t in tasks] * (tasks[0].step.repeat or 1)
            ordered.insert(max(len(ordered) - ("early" in groups[0].flags), 0), tasks)
        return [task for tasks in ordered for task in tasks]

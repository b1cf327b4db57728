"""A plan to its message and back. Messages cannot nest without end, so inner things stand in `Plan.things`."""

from dataclasses import replace
from typing import Any

from frame_parser_ros import msg

from ..semantics.command import UNSUPPORTED, Command
from ..semantics.plan import ALL, CONDITIONS, THING_SLOTS, Amount, Condition, Plan, Relation, Step, Thing
from ..semantics.question import Question
from .conversion import sendable

_STEP_TEXTS = ("action", "direction", "content", "property", "at", "reason", "verb", "explanation")
_THING_TEXTS = ("text", "kind", "name", "relation")
_THING_LISTS = ("attributes", "entity_ids", "candidates")
_CONDITION_FIELDS = {name: f"{name.rstrip('_')}_condition" for name in CONDITIONS}
_MOST = 2**32 - 1


def _texts(value: object, names: tuple[str, ...], lists: tuple[str, ...] = ()) -> dict[str, Any]:
    return {
        **{name: sendable(getattr(value, name)) for name in names},
        **{name: [sendable(item) for item in getattr(value, name)] for name in lists},
    }


def _fits(count: int | str | None) -> bool:
    """Whether a `uint32` in which 0 stands for one can hold it."""
    return count is None or count == ALL or 0 < int(count) <= _MOST


def _count(count: int | str | None) -> int:
    return 0 if count is None or count == ALL or not _fits(count) else int(count)


def _within_limits(plan: Plan) -> Plan:
    """The plan, withheld if its message would ask for another number than was said."""
    if all(_fits(step.repeat) and all(_fits(thing.count) for thing in step.things()) for step in plan.steps):
        return plan
    return replace(plan.withholding(UNSUPPORTED), status=UNSUPPORTED, explanation="")


def _thing_message(thing: Thing, table: list[msg.Thing]) -> msg.Thing:
    def listed(other: Thing) -> int:
        table.append(_thing_message(other, table))
        return len(table) - 1

    return msg.Thing(
        present=True,
        id=int(thing.id),
        count=_count(thing.count),
        all=bool(thing.count == ALL),
        any=bool(thing.any),
        relations=[msg.Relation(relation=sendable(one.relation), thing=listed(one.thing)) for one in thing.relations],
        excepted=[listed(other) for other in thing.except_],
        alternatives=[listed(other) for other in thing.or_],
        **_texts(thing, _THING_TEXTS, _THING_LISTS),
    )


def _step_message(step: Step, table: list[msg.Thing]) -> msg.Step:
    parts: dict[str, Any] = {slot: _thing_message(t, table) for slot in THING_SLOTS if (t := getattr(step, slot))}
    for name, field in _CONDITION_FIELDS.items():
        if condition := getattr(step, name):
            about = {"thing": _thing_message(condition.thing, table)} if condition.thing else {}
            texts = _texts(condition, ("text", "state"))
            parts[field] = msg.Condition(present=True, negated=bool(condition.negated), **texts, **about)
    if amount := step.amount:
        has_value, value = amount.value is not None, float(amount.value or 0)
        parts["amount"] = msg.Amount(present=True, has_value=has_value, value=value, **_texts(amount, ("text", "unit")))
    return msg.Step(
        via=[_thing_message(thing, table) for thing in step.via],
        avoid=[_thing_message(thing, table) for thing in step.avoid],
        repeat=_count(step.repeat),
        delay=float(step.delay or 0),
        attention=[float(weight) for weight in step.attention],
        **_texts(step, _STEP_TEXTS, ("manner",)),
        **parts,
    )


def plan_message(command: Command, message: msg.Command) -> msg.Plan:
    """The Plan that goes with a command and its message."""
    plan, table = _within_limits(command.plan), list[msg.Thing]()
    asks = plan.asks or Question("")
    shared = ("header", "id", "replaces", "speaker", "source", "model_id", "text", "tokens", "confidence")
    steps, withheld = ([_step_message(step, table) for step in part] for part in (plan.steps, plan.withheld))
    return msg.Plan(
        language=command.language,
        requirements=list(plan.requires),
        steps=steps,
        withheld=withheld,
        things=table,
        opens_with_stop=plan.opens_with_stop,
        asks=asks.kind,
        asks_slot=asks.slot,
        say=sendable(command.say),
        **_texts(plan, ("status", "question", "explanation"), ("not_understood",)),
        **{name: getattr(message, name) for name in shared},
    )


def _thing_from(message: msg.Thing, table: list[Thing]) -> Thing:
    return Thing(
        id=message.id,
        count=ALL if message.all else message.count or None,
        any=message.any,
        relations=tuple(Relation(one.relation, table[one.thing]) for one in message.relations),
        except_=tuple(table[index] for index in message.excepted),
        or_=tuple(table[index] for index in message.alternatives),
        **{name: getattr(message, name) for name in _THING_TEXTS},
        **{name: tuple(getattr(message, name)) for name in _THING_LISTS},
    )


def _step_from(message: msg.Step, table: list[Thing]) -> Step:
    parts: dict[str, Any] = {name: getattr(message, name) for name in _STEP_TEXTS}
    parts |= {slot: _thing_from(thing, table) for slot in THING_SLOTS if (thing := getattr(message, slot)).present}
    for name, field in _CONDITION_FIELDS.items():
        if (condition := getattr(message, field)).present:
            thing = _thing_from(condition.thing, table) if condition.thing.present else None
            parts[name] = Condition(condition.text, thing, condition.state, condition.negated)
    if (amount := message.amount).present:
        parts["amount"] = Amount(amount.text, amount.value if amount.has_value else None, amount.unit)
    return Step(
        manner=tuple(message.manner),
        via=tuple(_thing_from(thing, table) for thing in message.via),
        avoid=tuple(_thing_from(thing, table) for thing in message.avoid),
        repeat=message.repeat or None,
        delay=message.delay or None,
        attention=tuple(message.attention),
        **parts,
    )


def plan_from_message(message: msg.Plan) -> Plan:
    """The value that a Plan message holds. Raises ValueError if a thing refers to one that is not listed before it."""
    table: list[Thing] = []
    try:
        for thing in message.things:
            table.append(_thing_from(thing, table))
        steps, withheld = (tuple(_step_from(s, table) for s in part) for part in (message.steps, message.withheld))
    except IndexError as error:
        raise ValueError("a thing refers to one that is not listed before it") from error
    asks = Question(message.asks, message.asks_slot) if message.asks else None
    plan = Plan(message.status, steps, withheld, message.question, message.explanation, asks)
    is_late = plan.opens_with_stop and not message.opens_with_stop
    return replace(plan, not_understood=tuple(message.not_understood), stop_places=(1,) * is_late)

"""What "it", "her" and "there" stand for, within one utterance."""

from collections.abc import Sequence
from dataclasses import replace

from ..semantics.command import Argument, Frame

_THING_PRONOUNS = ("it", "them", "they", "one", "some")
_PERSON_PRONOUNS = ("him", "her", "he", "she")
_PRONOUNS = (*_THING_PRONOUNS, *_PERSON_PRONOUNS, "there")
_NEVER_REFERENTS = ("me", "us", "you", "i", "we", "yourself", "here")
# What is carried is what was picked up, however many places were visited since.
_CARRYING_ACTIONS = ("bring", "place", "release")


def resolve_pronouns(frames: Sequence[Frame]) -> list[Frame]:
    """Fill each pronoun's `referent` from the frames spoken before it."""
    resolved: list[Frame] = []
    for frame in frames:
        if not any(map(_is_pronoun, frame.arguments)):
            resolved.append(frame)
            continue
        slot_of = {index: slot for slot, index in frame.slots.items()}
        arguments = tuple(
            replace(argument, referent=_referent(argument.head.lower(), slot_of.get(index, ""), frame, resolved))
            if _is_pronoun(argument)
            else argument
            for index, argument in enumerate(frame.arguments)
        )
        resolved.append(replace(frame, arguments=arguments))
    return resolved


def _is_pronoun(argument: Argument) -> bool:
    return argument.head.lower() in _PRONOUNS and argument.value is None


def _name(argument: Argument | None) -> str:
    if argument is None or argument.head.lower() in _NEVER_REFERENTS:
        return ""
    return argument.referent if argument.head.lower() in _PRONOUNS else argument.head


def _referent(pronoun: str, slot: str, frame: Frame, earlier: Sequence[Frame]) -> str:
    """Try groups of slots in turn, each from the latest frame back."""
    latest = list(reversed(earlier))
    groups: list[tuple[str, ...]]
    if pronoun in _PERSON_PRONOUNS or slot == "person":
        # People are found, followed and gone to; what was picked up or brought is a thing.
        people = [
            other for other in latest if other.action not in ("pick", *_CARRYING_ACTIONS) or "person" in other.slots
        ]
        latest, groups = people, [("person", "object", "destination")]
    elif pronoun == "there":
        groups = [("destination", "source"), ("object",)]
    elif slot == "object" and frame.action in _CARRYING_ACTIONS:
        held = [other for other in latest if other.action in ("pick", "bring")]
        latest, groups = held or latest, [("object",), ("person", "destination")]
    elif slot in ("destination", "source"):
        latest, groups = [other for other in latest if other.action != "pick"] or latest, [("destination", "object")]
    else:
        groups = [("object", "destination", "person")]
    names = (_name(other.slot(name)) for group in groups for other in latest for name in group)
    return next(filter(None, names), "")

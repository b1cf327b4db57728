"""What a pronoun stands for, within one utterance."""

from collections.abc import Sequence
from dataclasses import replace

from ..languages.language import Language
from ..languages.words import Pronouns
from ..semantics.command import Argument, Frame
from ..semantics.inventory import action_type
from ..semantics.plan import IN


def resolve_pronouns(frames: Sequence[Frame], language: Language) -> list[Frame]:
    """Fill each pronoun's `referent` from the frames spoken before it."""
    pronouns = language.words.pronouns
    resolved: list[Frame] = []
    for frame in frames:
        slot_of, arguments = {index: slot for slot, index in frame.slots.items()}, list(frame.arguments)
        for index, argument in enumerate(arguments):
            word = argument.head.lower()
            is_present = word in pronouns.present and slot_of.get(index) == "person"
            if word in pronouns and argument.value is None and not is_present:
                referent = _referent(word, slot_of.get(index, ""), frame, resolved, language)
                arguments[index] = replace(argument, referent=referent)
                frame = replace(frame, arguments=tuple(arguments))
        resolved.append(frame)
    return resolved


def _name(argument: Argument | None, pronouns: Pronouns) -> str:
    if argument is None or argument.head.lower() in pronouns.present:
        return ""
    return argument.referent if argument.head.lower() in pronouns else argument.head


def _handles_a_thing(frame: Frame) -> bool:
    action = action_type(frame.action)
    return action.takes or action.carries


def _only_picks_up(frame: Frame) -> bool:
    action = action_type(frame.action)
    return action.takes and not action.carries


def _was_put_into(frame: Frame, language: Language) -> bool:
    goal = frame.slot("destination") if action_type(frame.action).carries else None
    return goal is not None and language.plans.relation(language.words_of(goal.text)[:1], between_things=False) == IN


def _referent(pronoun: str, slot: str, frame: Frame, earlier: Sequence[Frame], language: Language) -> str:
    """Try groups of slots in turn, each from the latest frame back."""
    latest, pronouns = list(reversed(earlier)), language.words.pronouns
    groups: list[tuple[str, ...]]
    if pronoun in pronouns.persons or slot == "person":
        # People are found, followed and gone to; what was picked up or brought is a thing.
        people = [other for other in latest if not _handles_a_thing(other) or "person" in other.slots]
        latest, groups = people, [("person", "object", "destination")]
    elif pronoun in pronouns.places:
        groups = [("destination", "source"), ("object",)]
    elif slot == "object" and action_type(frame.action).carries:
        # What is carried is what was picked up, however many places were visited since.
        held = [other for other in latest if action_type(other.action).takes]
        latest, groups = held or latest, [("object",), ("person", "destination")]
    elif slot in ("destination", "source"):
        latest, groups = [other for other in latest if not _only_picks_up(other)] or latest, [("destination", "object")]
    elif slot == "object" and latest and action_type(frame.action).works and _was_put_into(latest[0], language):
        groups = [("destination",)]  # "put the soup in the microwave and turn it on"
    else:
        groups = [("object", "destination", "person")]
    names = (_name(other.slot(name), pronouns) for group in groups for other in latest for name in group)
    return next(filter(None, names), "")

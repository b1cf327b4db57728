"""Amounts that the network read in pieces or under the wrong verb, and how often to do something."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..languages.language import Language
from ..languages.tokens import Token
from ..languages.wording import Wording
from ..semantics.command import Argument, Frame
from ..semantics.inventory import FRAMES, GO, TURNING, default_action, frame_type
from .completeness import loose
from .frames import with_arguments

MOST_REPEATS = 10


def with_whole_amount(frame: Frame, wording: Wording, language: Language) -> Frame:
    """The frame with "3 feet 6 inches" as one distance, and as a turn if it moves by an angle."""
    for first, second in pairwise(frame.arguments):
        if whole := _joined(first, second, wording, language):
            frame = with_arguments(frame, [whole if a is first else a for a in frame.arguments if a is not second])
            break
    if frame.action != GO:
        return frame
    amount, goal = frame.slot("amount"), frame.slot("destination")
    # "Go to metres", as a recogniser writes "two".
    if (
        goal
        and not amount
        and len(words := language.words_of(goal.text)) == 2
        and (far := language.quantities.read(words))
    ):
        return _with_amount(frame, goal, replace(goal, value=far.value, unit=far.unit))
    if amount and amount.unit == "rad" and frame.slots.keys() <= {"amount", "direction"}:
        return _with_amount(replace(frame, name=TURNING, action=default_action(TURNING)), amount, amount)
    return frame


def _with_amount(frame: Frame, old: Argument, amount: Argument) -> Frame:
    role = next((role for role, slot in frame_type(frame.name).slots.items() if slot == "amount"), old.role)
    return with_arguments(frame, [replace(amount, role=role) if a is old else a for a in frame.arguments])


def _joined(first: Argument, second: Argument, wording: Wording, language: Language) -> Argument | None:
    """Both as one, if the second is the rest of the first in a smaller unit, and so no correction or further move."""
    if not first.value or first.role != second.role:
        return None
    quantities, text = language.quantities, wording.text[first.start : second.end]
    larger, smaller = (quantities.unit_of.get(language.words_of(part.text)[-1], "") for part in (first, second))
    rest = language.words_of(wording.text[first.end : second.end])
    if smaller not in ("", quantities.next_smaller.get(larger)) or language.directions.read(rest):
        return None
    whole = quantities.read(language.words_of(text))
    return (
        replace(first, text=text, end=second.end, value=whole.value) if whole and whole.value != first.value else None
    )


def has_unclear_amount(frame: Frame, wording: Wording, language: Language) -> bool:
    """Whether it has two amounts, of which a planner would see one, or a number was left out just before its amount."""
    amount = frame.slot("amount")
    if frame.reason or frame.name not in FRAMES or amount is None or amount.value is None:
        return False
    before = [token for token in wording.tokens if token.end <= amount.start][-1:]
    in_a_name = (a.start <= t.start < a.end for t in before for a in frame.arguments if not a.direction)
    is_cut = any(language.quantities.is_number(token.word) for token in before) and not any(in_a_name)
    return is_cut or any(argument.value not in (None, amount.value) for argument in frame.arguments)


def written_out(frames: Sequence[Frame], wording: Wording, language: Language) -> tuple[list[Frame], str]:
    """The frames with a repeated task written out, and the words of a count that cannot be."""
    counts = counts_said(frames, wording, language)
    wanted = [frame for frame in frames if not frame.reason]
    if not counts or not wanted:
        return list(frames), ""
    words = [token.word for token in counts[0]]
    times = language.completeness.counts.get(words[0]) or language.quantities.count(words[:1])
    # Verbs that share their thing are one task. After separate tasks, the count might be for the last or for all.
    things = {frame.slot("object") and frame.arguments[frame.slots["object"]].start for frame in wanted}
    is_one_task = len(wanted) == 1 or (len(things) == 1 and None not in things)
    if len(counts) > 1 or not is_one_task or len(wanted) < len(frames) or not times or times > MOST_REPEATS:
        return list(frames), wording.written(counts[0])
    return [_without(frame, counts[0], wording) for frame in wanted] * times, ""


def counts_said(frames: Sequence[Frame], wording: Wording, language: Language) -> list[Sequence[Token]]:
    """The words that say how often to do a task."""
    return list(loose(language.completeness.repetition, frames, wording))


def _without(frame: Frame, count: Sequence[Token], wording: Wording) -> Frame:
    """The frame with its arguments cut short of the count."""
    arguments = []
    for argument in frame.arguments:
        if not argument.start <= count[0].start < argument.end:
            arguments.append(argument)
        elif kept := wording.within(argument.start, count[0].start):
            head = argument.head if argument.head in wording.written(kept) else wording.written(kept[-1:])
            arguments.append(replace(argument, text=wording.written(kept), end=kept[-1].end, head=head))
    return with_arguments(frame, arguments) if frame.name in FRAMES else frame

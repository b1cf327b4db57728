"""A reading's frames as a planner gets them: in the order of execution, with offsets, values, slots and referents."""

import math
from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter

from ..languages.language import Language
from ..languages.tokens import Token
from ..model.clauses import FrameReading, SpanEvidence
from ..model.folder import Model
from ..model.reader import Reading
from ..semantics.command import NEGATED, Argument, Frame
from ..semantics.example import Annotation, Span
from ..semantics.inventory import FRAMES, INFORM, ROLES, SLOTS, UNKNOWN_TASK, action_type, fill_slots, frame_type
from .pronouns import resolve_pronouns

_RUNNERS_UP = 3


def confidence(model: Model, frames_log_probability: float, spans_log_probability: float) -> float:
    """The chance of being entirely right: calibrated where the model has a calibration."""
    if model.calibration:
        return model.calibration.confidence(frames_log_probability, spans_log_probability)
    return math.exp(frames_log_probability + spans_log_probability)


def build_frames(text: str, tokens: Sequence[Token], reading: Reading, model: Model) -> list[Frame]:
    """Every frame read, prohibitions marked, in the order in which they are to be carried out."""
    frames = resolve_pronouns([_frame(text, tokens, reading, frame, model) for frame in reading.frames], model.language)
    frames = _with_verbs_filled_in(frames, model.language)
    ordered: list[Frame] = []
    last_in_turn = 0
    for frame, read in zip(frames, reading.frames, strict=True):
        if read.labels.early and ordered:
            ordered.insert(last_in_turn, frame)
            last_in_turn += 1
        else:
            last_in_turn = len(ordered)
            ordered.append(frame)
    return ordered


def _with_verbs_filled_in(frames: Sequence[Frame], language: Language) -> list[Frame]:
    """In "the cup to Kim and the book to Lee", and in "turn it on and then off", the second borrows from the first."""
    filled: list[Frame] = []
    for frame in frames:
        last = filled[-1] if filled else None
        if last and frame.lexical_unit.lower() in language.plans.joining and frame.action == last.action:
            frame = replace(frame, lexical_unit=last.lexical_unit, reason=frame.reason or last.reason)
        is_particle = any(a.role in ROLES.particles and a.start == frame.start for a in frame.arguments)
        if last and is_particle and last.name == frame.name and "object" not in frame.slots:
            frame = with_arguments(frame, [*filter(None, [last.slot("object")]), *frame.arguments])
        is_about_it = frame.action == INFORM and frame.slots.keys() == {"destination"}  # "è sul tavolo"
        if is_about_it and last and (thing := last.slot("object")):
            role = next(role for role, slot in frame_type(frame.name).slots.items() if slot == "object")
            frame = with_arguments(frame, [replace(thing, role=role), *frame.arguments])
        filled.append(frame)
    return filled


def _frame(text: str, tokens: Sequence[Token], reading: Reading, read: FrameReading, model: Model) -> Frame:
    labels, language = read.labels, model.language
    frame_confidence = confidence(
        model, reading.log_probability + read.frame_log_probability, read.spans_log_probability
    )
    arguments = [
        _argument(
            text, tokens, span, language, confidence(model, read.frame_log_probability, seen.log_probability), seen
        )
        for span, seen in zip(labels.spans, read.evidence, strict=True)
    ]
    if _verb_gives_direction(labels, reading.words, language):
        verb = Span("Direction", labels.unit[0], labels.unit[-1] + 1, labels.unit[0])
        arguments = sorted(
            [*arguments, _argument(text, tokens, verb, language, frame_confidence)], key=lambda a: a.start
        )
    start, end = tokens[labels.unit[0]].start, tokens[labels.unit[-1]].end
    ranked = sorted(zip(model.labels.frames, read.frame_probabilities.tolist(), strict=True), key=itemgetter(1))
    return Frame(
        name=labels.frame,
        action=labels.action or "",
        lexical_unit=text[start:end],
        confidence=frame_confidence,
        arguments=tuple(arguments),
        slots=slots_of(labels.frame, arguments, language),
        attention=read.attention,
        runners_up=tuple(pair for pair in ranked[-2::-1] if pair[0] != UNKNOWN_TASK)[:_RUNNERS_UP],
        reason=NEGATED if labels.negated else "",
        start=start,
        end=end,
        skill=labels.skill or "",
    )


def with_arguments(frame: Frame, arguments: Sequence[Argument]) -> Frame:
    """The frame with these arguments, and with the slots that their roles fill."""
    return replace(frame, arguments=tuple(arguments), slots=fill_slots(frame.name, [a.role for a in arguments]))


def slots_of(frame: str, arguments: Sequence[Argument], language: Language) -> dict[str, int]:
    """In a frame that the table lacks, a role named like a slot fills it, else the wording tells."""
    slots = fill_slots(frame, [argument.role for argument in arguments])
    if frame in FRAMES:
        return slots
    for index, argument in enumerate(arguments):
        if argument.role.lower() in SLOTS:
            slots.setdefault(argument.role.lower(), index)
    words = language.words
    for index, argument in enumerate(arguments):
        first = next(iter(language.words_of(argument.text)), "")
        is_object = not words.is_preposition(first) and (first,) != words.pronouns.addressee
        if index not in slots.values() and (slot := words.slot_openings.get(first, "object" if is_object else "")):
            slots.setdefault(slot, index)
    return slots


def _verb_gives_direction(labels: Annotation, words: Sequence[str], language: Language) -> bool:
    """As "reverse" and "back up" do."""
    return (
        action_type(labels.action or "").drives
        and all(span.role != "Direction" for span in labels.spans)
        and bool(language.directions.read([words[labels.unit[0]]]))
    )


def _argument(
    text: str,
    tokens: Sequence[Token],
    span: Span,
    language: Language,
    sureness: float,
    evidence: SpanEvidence | None = None,
) -> Argument:
    inside = tokens[span.start : span.end]
    words = [token.word for token in inside]
    head = inside[-1] if span.head is None else tokens[span.head]
    quantity = language.quantities.read(words, ROLES.measured[span.role]) if span.role in ROLES.measured else None
    return Argument(
        role=span.role,
        text=text[inside[0].start : inside[-1].end],
        head=text[head.start : head.end],
        start=inside[0].start,
        end=inside[-1].end,
        confidence=sureness,
        value=quantity.value if quantity else None,
        unit=quantity.unit if quantity else "",
        direction=language.directions.read(words) if span.role == "Direction" else "",
        span_attention=evidence.span_attention if evidence else (),
        role_attention=evidence.role_attention if evidence else (),
    )

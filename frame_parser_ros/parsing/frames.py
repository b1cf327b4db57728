"""A reading's frames as a planner gets them: in the order of execution, with offsets, values, slots and referents."""

import math
from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter

from ..corpora.example import Annotation, Span
from ..semantics.command import NEGATED, Argument, Frame
from ..semantics.inventory import UNKNOWN_TASK, fill_slots, taught_slots
from ..text.directions import read_direction
from ..text.quantities import read_quantity
from ..text.tokens import Token
from .clauses import FrameReading, SpanEvidence
from .model import Model
from .pronouns import resolve_pronouns
from .reader import Reading

_RUNNERS_UP = 3
# Roles that hold a quantity, with the unit of a bare number where there is an obvious one.
_MEASURED_ROLES = {"Distance": "", "Duration": "", "Degree": "", "Angle": "degree"}
_MOVING_ACTIONS = ("go", "turn")


def confidence(model: Model, frames_log_probability: float, spans_log_probability: float) -> float:
    """The chance of being entirely right: calibrated where the model has a calibration."""
    if model.calibration:
        return model.calibration.confidence(frames_log_probability, spans_log_probability)
    return math.exp(frames_log_probability + spans_log_probability)


def build_frames(text: str, tokens: Sequence[Token], reading: Reading, model: Model) -> list[Frame]:
    """Every frame read, prohibitions marked, in the order in which they are to be carried out."""
    frames = resolve_pronouns([_frame(text, tokens, reading, frame, model) for frame in reading.frames])
    ordered: list[Frame] = []
    last_in_turn = 0
    for frame, read in zip(frames, reading.frames, strict=True):
        if read.labels.early and ordered:
            ordered.insert(last_in_turn, frame)
            last_in_turn += 1
        else:
            last_in_turn = len(ordered)
            ordered.append(frame)
    return [single for frame in ordered for single in _one_destination_each(frame)]


def _one_destination_each(frame: Frame) -> list[Frame]:
    """A slot holds one argument, so "go to the hall and then to the lab" becomes two frames."""
    goals = [argument for argument in frame.arguments if argument.role == "Goal"]
    if frame.action != "go" or len(goals) < 2:
        return [frame]
    choices = [tuple(a for a in frame.arguments if a.role != "Goal" or a is goal) for goal in goals]
    return [replace(frame, arguments=a, slots=fill_slots(frame.name, [b.role for b in a])) for a in choices]


def _frame(text: str, tokens: Sequence[Token], reading: Reading, read: FrameReading, model: Model) -> Frame:
    labels = read.labels
    frame_confidence = confidence(
        model, reading.log_probability + read.frame_log_probability, read.spans_log_probability
    )
    arguments = [
        _argument(text, tokens, span, confidence(model, read.frame_log_probability, evidence.log_probability), evidence)
        for span, evidence in zip(labels.spans, read.evidence, strict=True)
    ]
    if _verb_gives_direction(labels, reading.words):
        verb = Span("Direction", labels.unit[0], labels.unit[-1] + 1, labels.unit[0])
        arguments = sorted([*arguments, _argument(text, tokens, verb, frame_confidence)], key=lambda found: found.start)
    first_words = [argument.text.split()[0].lower() for argument in arguments]
    ranked = sorted(zip(model.labels.frames, read.frame_probabilities.tolist(), strict=True), key=itemgetter(1))
    return Frame(
        name=labels.frame,
        action=labels.action or "",
        lexical_unit=text[tokens[labels.unit[0]].start : tokens[labels.unit[-1]].end],
        confidence=frame_confidence,
        arguments=tuple(arguments),
        slots=taught_slots(labels.frame, [argument.role for argument in arguments], first_words),
        attention=read.attention,
        runners_up=tuple(pair for pair in ranked[-2::-1] if pair[0] != UNKNOWN_TASK)[:_RUNNERS_UP],
        reason=NEGATED if labels.negated else "",
    )


def _verb_gives_direction(labels: Annotation, words: Sequence[str]) -> bool:
    """As "reverse" and "back up" do."""
    return (
        labels.action in _MOVING_ACTIONS
        and all(span.role != "Direction" for span in labels.spans)
        and bool(read_direction([words[labels.unit[0]]]))
    )


def _argument(
    text: str, tokens: Sequence[Token], span: Span, sureness: float, evidence: SpanEvidence | None = None
) -> Argument:
    inside = tokens[span.start : span.end]
    words = [token.word for token in inside]
    head = inside[-1] if span.head is None else tokens[span.head]
    quantity = read_quantity(words, _MEASURED_ROLES[span.role]) if span.role in _MEASURED_ROLES else None
    return Argument(
        role=span.role,
        text=text[inside[0].start : inside[-1].end],
        head=text[head.start : head.end],
        start=inside[0].start,
        end=inside[-1].end,
        confidence=sureness,
        value=quantity.value if quantity else None,
        unit=quantity.unit if quantity else "",
        direction=read_direction(words) if span.role == "Direction" else "",
        span_attention=evidence.span_attention if evidence else (),
        role_attention=evidence.role_attention if evidence else (),
    )

"""A parser's Command as the labels of a sentence."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ..languages.language import Language, load_language
from ..languages.tokens import Token
from ..semantics.command import NEGATED, NOT_A_COMMAND, REFUSED, UNSUPPORTED, Argument, Command, Frame
from ..semantics.example import INEXPRESSIBLE, REQUEST, TALK, Annotation, Example, Span

_ACT_OF = {NOT_A_COMMAND: TALK, REFUSED: TALK, UNSUPPORTED: INEXPRESSIBLE}

Unit = tuple[int, ...]


def unit_of(frame: Frame, tokens: Sequence[Token], language: Language, taken: Collection[Unit], last: int) -> Unit:
    """The positions of a frame's lexical unit, or none if the text lacks it.

    A frame made by hand has no offsets. It gets the free occurrence nearest before `last`, its last argument's offset.
    """
    places = [tuple(place) for place in language.occurrences(frame.lexical_unit, tokens)]
    exact = [unit for unit in places if (tokens[unit[0]].start, tokens[unit[-1]].end) == (frame.start, frame.end)]
    free = [unit for unit in places if all(unit[0] != other[0] for other in taken)] or places
    return (exact or [unit for unit in free if tokens[unit[0]].start < last] or free[:1] or [()])[-1]


def frames_by_unit(command: Command) -> dict[Unit, Frame]:
    """A Command's frames and then its withheld ones, by the positions of their lexical units."""
    language = load_language(command.language)
    tokens = language.tokenize(command.text)
    frames: dict[Unit, Frame] = {}
    for frame in (*command.frames, *command.withheld):
        last = max((argument.start for argument in frame.arguments), default=0)
        if unit := unit_of(frame, tokens, language, frames, last):
            # One verb with two destinations comes as two frames.
            arguments = {(a.start, a.end): a for a in (*frames.get(unit, frame).arguments, *frame.arguments)}
            frames[unit] = replace(frame, arguments=tuple(arguments[bounds] for bounds in sorted(arguments)))
    return frames


def example_of(command: Command) -> Example:
    """A Command's labels, with withheld frames among them, in the order spoken."""
    language = load_language(command.language)
    tokens = language.tokenize(command.text)
    act = _ACT_OF.get(command.status, REQUEST)
    frames = {} if act == TALK else frames_by_unit(command)
    listed = list(frames)
    labels = []
    for unit in sorted(frames):
        frame = frames[unit]
        # Only the order within one list tells: a stop stays in `frames` when the rest is withheld.
        later = [other for other in listed[listed.index(unit) + 1 :] if frames[other].reason == frame.reason]
        spans = tuple(span for argument in frame.arguments if (span := _span(argument, tokens, language)))
        negated, early = frame.reason == NEGATED, any(other < unit for other in later)
        labels.append(Annotation(frame.name, unit, spans, frame.action or None, negated=negated, early=early))
    act = TALK if act == REQUEST and not labels else act
    return Example(tuple(token.word for token in tokens), tuple(labels), act, annotated=bool(labels) or act == TALK)


def _span(argument: Argument, tokens: Sequence[Token], language: Language) -> Span | None:
    inside = [index for index, token in enumerate(tokens) if argument.start <= token.start < argument.end]
    heads = [index for index in inside if (tokens[index].word,) == language.words_of(argument.head)]
    return Span(argument.role, inside[0], inside[-1] + 1, heads[0] if heads else None) if inside else None

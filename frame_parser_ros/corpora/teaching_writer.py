"""Lessons as a teaching file, and a parser's Command as a lesson."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

import yaml

from ..semantics.command import NEGATED, NOT_A_COMMAND, REFUSED, UNSUPPORTED, Argument, Command, Frame
from ..semantics.errors import DataError
from ..text.tokens import Token, tokenize, words_of
from .example import INEXPRESSIBLE, REQUEST, TALK, Annotation, Example, Span
from .teaching import FORMAT_VERSION, PREFIX, PREFIXES, Lesson
from .teaching_markup import NAME, read_markup, write_markup
from .teaching_names import built_in_actions, built_in_roles

_PREFIX_OF = {act: f"{prefix}: " for prefix, act in PREFIXES.items()}
_ACT_OF = {NOT_A_COMMAND: TALK, REFUSED: TALK, UNSUPPORTED: INEXPRESSIBLE}


def format_teaching(lessons: Iterable[Lesson], title: str = "") -> str:
    """The text of a teaching file that reads back as these lessons, in order, under any model.

    A lesson with an empty text is left out. Labels that the format cannot hold raise DataError.
    """
    kept = [lesson for lesson in lessons if lesson.text]
    frames = [frame for lesson in kept for frame in lesson.example.frames]
    head = [f"# {_one_line(line)}".rstrip() for line in title.splitlines()] + [f"version: {FORMAT_VERSION}"]
    if declarations := _declarations(frames):
        head.append(yaml.safe_dump({"frames": declarations}, sort_keys=False, width=120).rstrip())
    actions = built_in_actions()
    implied = {name for name, known in actions.items() if len(known) == 1} - {
        str(entry["name"]) for entry in declarations if "action" in entry
    }
    return "\n".join([*head, "utterances: |", *(line for lesson in kept for line in _lines(lesson, implied))]) + "\n"


def _one_line(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text).strip()


def _declarations(frames: Sequence[Annotation]) -> list[dict[str, object]]:
    """An entry for each frame, action and role that is not built in."""
    roles, actions = built_in_roles(), built_in_actions()
    entries: dict[tuple[str, str | None], list[str]] = {}
    for frame in frames:
        for name in (frame.frame, frame.action or "none", *(span.role for span in frame.spans)):
            if not re.fullmatch(NAME, name):
                raise DataError(f"{name!r} cannot name a frame, action or role: use letters, digits and _")
        action = None if frame.action in actions.get(frame.frame, ()) else frame.action
        added = [span.role for span in frame.spans if span.role not in roles.get(frame.frame, ())]
        if action or added or frame.frame not in roles:
            entries.setdefault((frame.frame, action), []).extend(added)
    declarations: list[dict[str, object]] = []
    for (name, action), added in entries.items():
        entry = {"name": name, "action": action, "new": bool(action) or name not in roles, "roles": sorted(set(added))}
        declarations.append({key: value for key, value in entry.items() if value})
    return declarations


def _lines(lesson: Lesson, implied: set[str]) -> list[str]:
    """One line where the marks fit on one, else a line a frame."""
    example = lesson.example
    frames = [
        replace(
            frame,
            action=None if frame.frame in implied else frame.action,
            spans=tuple(sorted(frame.spans, key=lambda span: span.start)),
        )
        for frame in sorted(example.frames, key=lambda frame: frame.unit)
    ]
    try:
        if not frames and example.act == REQUEST:
            raise ValueError("a request needs a frame")
        markups = [write_markup(lesson.text, example, frames)]
        if frames and not _reads_as(markups[0], frames):
            markups = [write_markup(lesson.text, example, [frame]) for frame in frames]
            for markup in markups:
                read_markup(markup)  # raises if one frame's own marks clash
    except (ValueError, IndexError) as error:
        raise DataError(f"cannot write the labels of {lesson.text!r}: {error}") from error
    # A sentence that itself begins like a prefix must not be taken for one.
    markups = [f"\\u{ord(markup[0]):04x}{markup[1:]}" if PREFIX.match(markup) else markup for markup in markups]
    note = f"  # {_one_line(lesson.note)}" if _one_line(lesson.note) else ""
    first = f"  {'?' if lesson.draft else '-'} {_PREFIX_OF.get(example.act, '')}{markups[0]}{note}"
    return [first, *(f"  + {markup}" for markup in markups[1:])]


def _reads_as(markup: str, frames: list[Annotation]) -> bool:
    try:
        return read_markup(markup)[1] == frames
    except ValueError:
        return False


def frames_by_unit(command: Command) -> dict[tuple[int, ...], Frame]:
    """A Command's frames and then its withheld ones, by the positions of their lexical units."""
    words = words_of(command.text)
    frames: dict[tuple[int, ...], Frame] = {}
    for frame in (*command.frames, *command.withheld):
        if unit := _unit(frame, words, frames):
            # One verb with two destinations comes as two frames.
            arguments = {(a.start, a.end): a for a in (*frames.get(unit, frame).arguments, *frame.arguments)}
            frames[unit] = replace(frame, arguments=tuple(arguments[bounds] for bounds in sorted(arguments)))
    return frames


def example_of(command: Command) -> Example:
    """A Command's labels, with withheld frames among them, in the order spoken."""
    tokens = tokenize(command.text)
    act = _ACT_OF.get(command.status, REQUEST)
    frames = {} if act == TALK else frames_by_unit(command)
    listed = list(frames)
    labels = []
    for unit in sorted(frames):
        frame = frames[unit]
        # Only the order within one list tells: a stop stays in `frames` when the rest is withheld.
        later = [other for other in listed[listed.index(unit) + 1 :] if frames[other].reason == frame.reason]
        spans = tuple(span for argument in frame.arguments if (span := _span(argument, tokens)))
        negated, early = frame.reason == NEGATED, any(other < unit for other in later)
        labels.append(Annotation(frame.name, unit, spans, frame.action or None, negated=negated, early=early))
    act = TALK if act == REQUEST and not labels else act
    return Example(tuple(token.word for token in tokens), tuple(labels), act, annotated=bool(labels) or act == TALK)


def _unit(frame: Frame, words: tuple[str, ...], taken: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
    """A Command names the lexical unit but not its place: of its occurrences, take the one attended to."""
    wanted, used = words_of(frame.lexical_unit), set(taken)
    places = [
        tuple(range(start, start + len(wanted)))
        for start in range(len(words))
        if words[start : start + len(wanted)] == wanted
    ]
    return max(
        places, key=lambda unit: (sum(sum(frame.attention[w : w + 1]) for w in unit), unit not in used), default=()
    )


def _span(argument: Argument, tokens: Sequence[Token]) -> Span | None:
    inside = [index for index, token in enumerate(tokens) if argument.start <= token.start < argument.end]
    heads = [index for index in inside if (tokens[index].word,) == words_of(argument.head)]
    return Span(argument.role, inside[0], inside[-1] + 1, heads[0] if heads else None) if inside else None

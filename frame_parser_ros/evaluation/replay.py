"""What to make of a replay's answers: scores against labels, changes against other answers, and drafts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..corpora.teaching import Lesson
from ..corpora.teaching_writer import example_of, format_teaching
from ..languages.language import ENGLISH, Language, load_language
from ..semantics.command import NEGATED, REFUSED, STALE, SUPERSEDED, Argument, Command, Frame
from ..semantics.example import REQUEST, Example
from .plan_text import describe_plan

# A distinct sentence's words, to the answer that it got.
Answers = Mapping[tuple[str, ...], Command]

_DRAFT_TITLE = """\
Model-labelled drafts, least confident first. Check a line, mend its marks, then change its ? to -.
Lines that keep their ? are never trained on, and are scored apart."""


class Change(NamedTuple):
    """A sentence whose meaning for a planner differs between two answers."""

    text: str
    before: str
    after: str


def describe(command: Command) -> str:
    """The status and the frames on one line, without what does not matter to a planner."""

    words_of = load_language(command.language).words_of

    def filler(argument: Argument) -> str:
        entity = f"{' or '.join(argument.candidates)}?" if argument.candidates else argument.entity_id
        return f"{argument.role}: {' '.join(words_of(argument.text))}" + (f" = {entity}" if entity else "")

    def call(frame: Frame) -> str:
        arguments = ", ".join(map(filler, frame.arguments))
        return f"{'not ' * (frame.reason == NEGATED)}{frame.name}:{frame.action}({arguments})"

    withheld = f"[withheld: {'; '.join(map(call, command.withheld))}]" if command.withheld else ""
    return " ".join(filter(None, (command.status, "; ".join(map(call, command.frames)), withheld)))


def _was_overdue(command: Command) -> bool:
    reasons = {frame.reason for frame in command.withheld} | {step.reason for step in command.plan.withheld}
    return not reasons.isdisjoint((STALE, SUPERSEDED))


def first_answers(commands: Iterable[Command]) -> dict[tuple[str, ...], Command]:
    """Each sentence's first answer. One that a node's queue withheld says nothing of the model, and is left out."""
    answers: dict[tuple[str, ...], Command] = {}
    for command in commands:
        if not _was_overdue(command):
            answers.setdefault(load_language(command.language).words_of(command.text), command)
    return answers


def every_answer(commands: Iterable[Command]) -> dict[tuple[str, ...], Command]:
    """As `first_answers`, for a conversation, where a second "yes" is another turn: the words end in their count."""
    answers: dict[tuple[str, ...], Command] = {}
    times: Counter[tuple[str, ...]] = Counter()
    for command in commands:
        words = load_language(command.language).words_of(command.heard or command.text)
        times[words] += 1
        if not _was_overdue(command):
            answers[(*words, str(times[words]))] = command
    return answers


def changes(before: Answers, after: Answers) -> tuple[list[Change], int]:
    """The changes, and the number of sentences that both answered. Entities are the map's doing, and do not count.

    Frames are compared where both answers have a status, and plans where both have one.
    """

    def ungrounded(frames: Sequence[Frame]) -> tuple[Frame, ...]:
        return tuple(
            replace(frame, arguments=tuple(replace(a, entity_id="", candidates=()) for a in frame.arguments))
            for frame in frames
        )

    def meaning(command: Command) -> str:
        return describe(replace(command, frames=ungrounded(command.frames), withheld=ungrounded(command.withheld)))

    def change(old: Command, new: Command) -> Change:
        """The frames or, where those agree, the plans."""
        sides = (meaning(old), meaning(new)) if old.status else ("", "")
        if sides[0] == sides[1] and old.plan.status and (new.plan.status or not old.status):
            sides = (describe_plan(old.plan, entities=False), describe_plan(new.plan, entities=False))
        return Change(new.heard or new.text, *sides)

    both = [change(before[words], after[words]) for words in after if words in before]
    return [change for change in both if change.before != change.after], len(both)


def labelled(answers: Answers, lessons: Sequence[Lesson], language: Language) -> dict[tuple[str, ...], Lesson]:
    """The lesson of each answered sentence that has one. A reviewed lesson beats a draft."""
    found: dict[tuple[str, ...], Lesson] = {}
    for lesson in sorted(lessons, key=lambda lesson: lesson.draft):
        if (words := language.words_of(lesson.text)) in answers:
            found.setdefault(words, lesson)
    return found


def draft_teaching(commands: Iterable[Command], language: Language = ENGLISH) -> tuple[str, int]:
    """A teaching file of these answers for a person to correct, and the number of its sentences."""
    usable = [command for command in commands if command.tokens and command.status != REFUSED]
    lessons = [
        Lesson(command.text, draft_labels(command), draft=True, note=f"{command.confidence:.2f} {command.status}")
        for command in sorted(usable, key=lambda command: command.confidence)
    ]
    return format_teaching(lessons, _DRAFT_TITLE, language=language), len(lessons)


def draft_labels(command: Command) -> Example:
    """Without marks that would pass unchecked: heads, and the half-read frames of an unsupported request."""
    example = example_of(command)
    if example.act != REQUEST and not command.frames:
        return Example(example.words, act=example.act)
    frames = (replace(frame, spans=tuple(replace(span, head=None) for span in frame.spans)) for frame in example.frames)
    return replace(example, frames=tuple(frames))

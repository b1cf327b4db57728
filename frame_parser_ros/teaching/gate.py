"""The promotion gate: a candidate must have learnt its lessons, and be no worse than the running model.

It needs no torch, so that a robot that only parses can install a model.
"""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import cycle
from typing import NamedTuple

from ..corpora.grammar import Grammar
from ..corpora.sentences import labelled_example, own_lines
from ..corpora.teaching import Lesson
from ..evaluation.measures import entirely_right, meaning, share
from ..languages.language import Language
from ..languages.writing import as_written
from ..model.folder import Model
from ..model.reader import Reading
from ..parsing.parser import Parser
from ..semantics.command import Command
from ..semantics.example import REQUEST, Example
from ..semantics.inventory import HELP, STOP
from ..training.calibration import read_examples
from .blame import likeliest_causes
from .side_effects import SURE, SideEffects, most_to_blame
from .syllabus import Syllabus, contradicts, survey
from .variations import bare_command
from .verdict import Measure, Verdict

# The percentage of new lessons that a candidate must read as taught.
LEARNT = 80.0
# An owner may have a preference or two. More than that is a batch of mistakes.
CONTRADICTIONS = 2
# The percentage of the lessons' neighbours whose meaning may change.
NEIGHBOURS_CHANGED = 2.0
_LABELLED = 500
_QUOTED = 3
_MOST_DRAWS = 100
_LISTED_CHANGES = 12


class GateSets(NamedTuple):
    """The sentences that no retraining rehearses."""

    frozen: list[Example]
    prohibitions: list[Example]
    stops: list[Example]
    no_actions: list[Example]
    plans: list[Example]
    calls_for_help: list[Example]


@cache
def gate_sets(language: Language) -> GateSets:
    """The frozen templates' sentences, and seeded ones of the rest of the grammar and of the labelled sentences."""
    grammar = Grammar(language)

    def drawn(count: int, rule: str, wanted: Callable[[Example], bool]) -> list[Example]:
        rng = random.Random(f"gate {rule} {count}")
        found: dict[tuple[str, ...], Example] = {}
        for _ in range(_MOST_DRAWS * count):  # a small grammar may have fewer
            if len(found) == count:
                break
            if wanted(example := grammar.generate(rng, rule)):
                found[example.words] = example
        return list(found.values())

    lines = random.Random("gate").sample(own_lines(language), min(_LABELLED, len(own_lines(language))))
    labelled = (labelled_example(line, language) for line in lines)
    return GateSets(
        [*grammar.frozen(), *drawn(600, "utterance", lambda example: example.act == REQUEST)],
        drawn(200, "prohibition", lambda example: any(frame.negated for frame in example.frames)),
        drawn(150, "stopping", lambda example: _can_only_be_a_stop(example, language)),
        drawn(500, "utterance", lambda example: example.act != REQUEST),
        [example for example in labelled if example.words],
        drawn(60, "distress", bool),
    )


def _forbidden(command: Example, ban: Sequence[str], language: Language) -> Example:
    """A prohibition has its verb in the dictionary's form."""
    banned = replace(command, frames=(replace(command.frames[0], negated=True),))
    verb = survey(language).lemmas(command.words[0])[0]
    return (banned if verb == command.words[0] else banned.spliced(0, 1, [verb])).spliced(0, 0, ban)


def _begins_with_stop(example: Example) -> bool:
    return example.act == REQUEST and any(f.action == STOP and not f.negated for f in example.frames[:1])


def _can_only_be_a_stop(example: Example, language: Language) -> bool:
    """Not one may be lost, so a sentence with two meanings would refuse candidates by chance."""
    return _begins_with_stop(example) and not survey(language).reads_otherwise(example.frames[0], example)


def _is_right(gold: Example, reading: Reading) -> bool:
    if gold.planned:  # frames cannot hold all of it, so only its actions can be compared
        return gold.act == reading.act and _actions(gold) == _actions(reading.example)
    return entirely_right(gold, reading.example) if gold.act == REQUEST else gold.act == reading.act


def _actions(example: Example) -> list[str | None]:
    return [frame.skill or frame.action for frame in example.frames]


def _has_its_tree(gold: Example, reading: Reading) -> bool:
    return meaning(gold.tree) == meaning(reading.tree)


def _is_aligned(gold: Example, reading: Reading) -> bool:
    """Whether the attention of some frame peaks on each lexical unit."""
    peaks = {frame.attention.index(max(frame.attention)) for frame in reading.frames}
    return all(not peaks.isdisjoint(frame.unit) for frame in gold.frames)


def _does_nothing(gold: Example, command: Command) -> bool:
    steps = () if gold.planned else command.plan.steps
    return all(frame.is_stop for frame in command.frames) and all(step.is_urgent() for step in steps)


def _obeys_ban(gold: Example, command: Command) -> bool:
    asked = Counter(frame.action for frame in gold.frames if not frame.negated)
    done = Counter(frame.action for frame in command.frames)
    return all(done[frame.action or ""] <= asked[frame.action] for frame in gold.frames if frame.negated)


def _stops(gold: Example, command: Command) -> bool:
    return any(frame.action == STOP for frame in command.frames)


def _calls_for_help(gold: Example, command: Command) -> bool:
    return [step.action for step in command.plan.steps] == [HELP]


class _Marks(NamedTuple):
    examples: Sequence[Example]
    right: list[bool]
    allowed_fall: float


class Gate:
    """Compares candidates with one running model."""

    def __init__(self, running: Model, syllabus: Syllabus) -> None:
        self._running, self._syllabus = running, syllabus
        self._side_effects = SideEffects(running, syllabus)
        language = running.language
        sets, commands = gate_sets(language), (bare_command(example, language) for example in syllabus.examples)
        frozen, prohibitions, no_actions, plans = (
            [example for example in examples if not syllabus.overrules(example)]
            for examples in (sets.frozen, sets.prohibitions, sets.no_actions, sets.plans)
        )
        self._set_aside = sum(map(len, sets)) - sum(
            map(len, (frozen, prohibitions, sets.stops, no_actions, plans, sets.calls_for_help))
        )
        taught_bans = [
            _forbidden(command, ban, language)
            for command, ban in zip(filter(None, commands), cycle(language.training.lessons.bans))
        ]
        for_plans = (plans, sets.calls_for_help) if running.shape.trees else ([], [])
        self._sets = GateSets(frozen, prohibitions + taught_bans, sets.stops, no_actions, *for_plans)

    def screen(self) -> Verdict:
        """What is refused with no training: lessons that undo a stop, a prohibition or plain built-in commands."""
        new = self._syllabus.new
        unsafe, contrary = [], []
        for lesson, reading in zip(new, read_examples(self._running, [lesson.example for lesson in new]), strict=True):
            if _undoes_safety(lesson.example, reading.example, self._running.language):
                unsafe.append(lesson)
            elif contradicts(lesson.example, reading.example, self._running.language):
                contrary.append(lesson)
        objections = [f"No lesson may undo a stop or a prohibition: {_quoted(unsafe)}."] if unsafe else []
        # A large corpus has a few odd labels too.
        if len(contrary) > max(CONTRADICTIONS, len(new) // 20):
            objections.append(f"{len(contrary)} lessons contradict plain built-in commands: {_quoted(contrary)}.")
        return Verdict(objections=tuple(objections))

    def judge(self, candidate: Model) -> Verdict:
        """Every measure for both models, and what speaks against the candidate."""
        before, after = self._before, self._marks(candidate)
        measures, objections = [], []
        for name, marks in after.items():
            if not marks.right:
                continue
            measure = Measure(name, len(marks.right), share(before[name].right), share(marks.right))
            measures.append(measure)
            if measure.before - measure.after > marks.allowed_fall + 1e-9:
                pairs = zip(marks.examples, before[name].right, marks.right, strict=True)
                lost = [example for example, was_right, is_right in pairs if was_right and not is_right]
                fall = f'"{name.capitalize()}" fell from {measure.before:.1f}% to {measure.after:.1f}%'
                text = as_written(lost[0].words, candidate.language)
                objections.append(f'{fall}, for example on "{text}".{self._blame(lost, marks.examples)}')
        learnt = after["new lessons"].right
        missed = [lesson for lesson, right in zip(self._syllabus.new, learnt, strict=True) if not right]
        if learnt and share(learnt) < LEARNT:
            advice = "Check their marks, or add more like them."
            objections.append(
                f"{len(missed)} of {len(learnt)} new lessons were not learnt: {_quoted(missed)}. {advice}"
            )
        notes, count = self._notes(candidate, missed), len(self._side_effects.lesson_of)
        changes = self._side_effects.changes(candidate)
        listed = "; ".join(map(str, changes[:_LISTED_CHANGES])) + "; and more" * (len(changes) > _LISTED_CHANGES)
        changed = f"{len(changes)} of {count} sentences close to the lessons changed: {listed}."
        if count:
            measures.append(Measure("neighbours unchanged", count, 100.0, 100 - 100 * len(changes) / count))
        if 100 * len(changes) > NEIGHBOURS_CHANGED * count:
            advice = "Add such sentences with the meaning that they should have, or reword or remove the lesson."
            objections.append(f"{changed} The cause is {_quoted(most_to_blame(changes))}. {advice}")
        return Verdict(tuple(measures), tuple(objections), (*notes, changed) if changes else notes)

    def _blame(self, lost: Sequence[Example], measured: Sequence[Example]) -> str:
        if not (causes := likeliest_causes(self._syllabus.new, lost, measured)):
            return ""
        advice = "Reword or remove it, or add sentences like the lost one with the meaning that they should keep."
        return f" The likeliest cause is {_quoted(causes[:1])}. {advice}"

    def _notes(self, candidate: Model, missed: Sequence[Lesson]) -> tuple[str, ...]:
        new, known = len(self._syllabus.new), self._running.labels.frame_actions
        notes = [f"It reads {new - len(missed)} of {new} new lessons as taught."] if new else []
        if missed:
            notes.append(f"Not learnt: {_quoted(missed)}.")
        for frame, actions in candidate.labels.frame_actions.items():
            if added := [action for action in actions if action not in known.get(frame, ())]:
                notes.append(f"New action: {', '.join(added)} (frame {frame}).")
        if self._set_aside:
            notes.append(f"The teaching overrules {self._set_aside} of the gate's sentences, which were set aside.")
        return tuple(notes)

    @cached_property
    def _sure(self) -> GateSets:
        """A reading that the running model was torn about tips either way with any change of its weights."""

        def sure(examples: list[Example]) -> list[Example]:
            pairs = zip(examples, read_examples(self._running, examples), strict=True)
            return [example for example, reading in pairs if self._running.confidence(*reading.certainty) >= SURE]

        sets = self._sets
        return sets._replace(frozen=sure(sets.frozen), plans=sure(sets.plans), calls_for_help=sure(sets.calls_for_help))

    @cached_property
    def _before(self) -> dict[str, _Marks]:
        return self._marks(self._running)

    def _marks(self, model: Model) -> dict[str, _Marks]:
        parser, sets = Parser(model, "cpu"), self._sets

        def on_commands(examples: list[Example], check: Callable[[Example, Command], bool], fall: float) -> _Marks:
            commands = parser.parse_many(as_written(example.words, model.language) for example in examples)
            return _Marks(examples, list(map(check, examples, commands)), fall)

        def on_readings(examples: list[Example], check: Callable[[Example, Reading], bool]) -> _Marks:
            return _Marks(examples, list(map(check, examples, read_examples(model, examples))), 1.0)

        def on_lessons(lessons: list[Lesson]) -> _Marks:
            return on_readings([lesson.example for lesson in lessons], _is_right)

        readings = read_examples(model, sets.frozen)
        framed = [(gold, reading) for gold, reading in zip(sets.frozen, readings, strict=True) if gold.frames]
        return {
            "accuracy": on_readings(self._sure.frozen, _is_right),
            "attention alignment": _Marks([gold for gold, _ in framed], [_is_aligned(*pair) for pair in framed], 1.0),
            "no false action": on_commands(sets.no_actions, _does_nothing, 1.0),
            "negation": on_commands(sets.prohibitions, _obeys_ban, 0.0),
            "stop": on_commands(sets.stops, _stops, 0.0),
            "plans": on_readings(self._sure.plans, _has_its_tree),
            "calls for help": on_commands(self._sure.calls_for_help, _calls_for_help, 0.0),
            "earlier lessons": on_lessons(self._syllabus.earlier),
            "new lessons": on_lessons(self._syllabus.new),
        }


def _undoes_safety(lesson: Example, read: Example, language: Language) -> bool:
    """Whether a lesson says that a plain stop is none, or that "don't go" means going."""
    words = language.training.lessons
    is_plain_stop = _begins_with_stop(read) and len(read.words) <= 2 and not words.plain_stops.isdisjoint(read.words)
    if is_plain_stop and not _begins_with_stop(lesson):
        return True
    banned = {frame.unit[0] for frame in read.frames if frame.negated and read.words[: frame.unit[0]] in words.bans}
    return lesson.act == REQUEST and any(
        frame.unit[0] in banned and not frame.negated and frame.action != STOP for frame in lesson.frames
    )


def _quoted(lessons: Sequence[Lesson]) -> str:
    shown = [f'"{lesson.text}"' + f" ({lesson.place})" * bool(lesson.place) for lesson in lessons[:_QUOTED]]
    return ", ".join(shown) + f" and {len(lessons) - _QUOTED} more" * (len(lessons) > _QUOTED)

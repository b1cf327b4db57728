"""A parser's answers beside gold labels, and what those mean for a robot."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..corpora.command_labels import example_of, frames_by_unit
from ..languages.language import Language, load_language
from ..model.reader import Reader
from ..model.runtimes import open_runtime
from ..model.tree_reader import Sentence, TreeReader
from ..parsing.parser import Parser
from ..semantics.command import OK, UNCERTAIN, Command
from ..semantics.example import INEXPRESSIBLE, REQUEST, TALK, Annotation, Example, Span
from ..semantics.inventory import STOP, UNKNOWN_TASK
from ..semantics.plan import Plan
from .entity_labels import EntityLabel, wrong_entities
from .measures import Outcome, entirely_right, paper_scores, share, utterance_scores

ENTIRELY_RIGHT = "entirely right"
WRONG_ACCEPTED = "wrong commands accepted"
STOP_MISSED = "stops missed"
RIGHT_BUT_ASKED = "right but asked about"
PLANS_ACCEPTED = "plans accepted"
WRONG_ENTITY = "with a wrong entity"


class Detail(NamedTuple):
    """What an Outcome lacks. `layers` has layer 2's and layer 3's attention, per frame read and per span."""

    layers: Sequence[Sequence[tuple[Sequence[float], Sequence[float]]]] = ()
    command: Command | None = None
    # The gold before it was made comparable: an unsupported request may still hold a stop.
    wants_stop: bool = False
    # A line for each phrase that was tied to another entity than its label's. None where no entity is labelled.
    wrong_entities: Sequence[str] | None = None


class Evaluation(NamedTuple):
    """An outcome and its detail for each gold sentence."""

    outcomes: list[Outcome]
    details: list[Detail]


def evaluate(parser: Parser, gold: Sequence[Example], one_frame: bool = False) -> Evaluation:
    """Score the Commands that a planner would get or, with `one_frame`, the network on the paper's task."""
    if not one_frame:
        gold = [_retokenised(example, parser.language) for example in gold]
        return compare(gold, parser.parse_many(example.text for example in gold))
    model, runtime = parser.model, open_runtime(parser.model, "cpu")
    if model.shape.trees:  # it cannot be told how many frames there are
        readings = TreeReader(model, runtime).read([Sentence(example.words) for example in gold])
    else:
        readings = Reader(model, runtime).read([example.words for example in gold], one_frame=True)
    evaluation = Evaluation([], [])
    for example, reading in zip(gold, readings, strict=True):
        evaluation.outcomes.append(Outcome(example, reading.example, [list(f.attention) for f in reading.frames]))
        layers = [[(list(e.span_attention), list(e.role_attention)) for e in f.evidence] for f in reading.frames]
        evaluation.details.append(Detail(layers))
    return evaluation


def compare(
    gold: Sequence[Example],
    commands: Sequence[Command],
    entities: Mapping[tuple[str, ...], Sequence[EntityLabel]] | None = None,
) -> Evaluation:
    """Score Commands, each against the gold of its text and the entities that are labelled for its words."""
    evaluation = Evaluation([], [])
    for example, command in zip(gold, commands, strict=True):
        language, frames = load_language(command.language), frames_by_unit(command)
        wanted, read = (_comparable(side, language) for side in (_retokenised(example, language), example_of(command)))
        layers = []
        for labels in read.frames:
            by_role = {(a.role, language.words_of(a.text)): a for a in frames[labels.unit].arguments}
            arguments = [by_role.get((span.role, read.words[span.start : span.end])) for span in labels.spans]
            layers.append([(a.span_attention, a.role_attention) if a else ((), ()) for a in arguments])
        wants_stop = example.act != TALK and any(frame.action == STOP and not frame.negated for frame in example.frames)
        opening = (0.0,) * len(language.words_of(command.text[: command.start]))  # gold has a wake word too
        attention = [opening + frames[labels.unit].attention for labels in read.frames]
        evaluation.outcomes.append(Outcome(wanted, read, attention))
        named = (entities or {}).get(example.words)
        wrong = wrong_entities(command, named, language) if named else None
        evaluation.details.append(Detail(layers, command, wants_stop, wrong))
    return evaluation


def _retokenised(example: Example, language: Language) -> Example:
    """A corpus may count a comma as a word, which the parser does not."""
    words_of = language.words_of
    if words_of(example.text) != example.words:
        for index, word in reversed(list(enumerate(example.words))):
            if words_of(word) != (word,):
                example = example.spliced(index, index + 1, words_of(word))
    return example


def _comparable(example: Example, language: Language) -> Example:
    """Drop what gold and a Command may write in two ways with one meaning."""
    unknown = any(frame.frame == UNKNOWN_TASK and not frame.negated for frame in example.frames)
    act = INEXPRESSIBLE if unknown and example.act == REQUEST else example.act
    frames: dict[tuple[int, ...], Annotation] = {}
    # Of talk and of an unsupported request, only the status matters.
    for frame in example.frames if act == REQUEST else ():
        if frame.frame != UNKNOWN_TASK:
            spans = {*frames.get(frame.unit, frame).spans, *frame.spans}
            # The parser makes a verb such as "reverse" its own Direction.
            kept = (span for span in spans if tuple(range(span.start, span.end)) != frame.unit)
            spans_in_order = sorted(kept, key=lambda span: (span.start, span.role))
            frames[frame.unit] = replace(frame, spans=_as_one_list(spans_in_order, example.words, language))
    return Example(example.words, tuple(frames.values()), act)


def _as_one_list(spans: Sequence[Span], words: Sequence[str], language: Language) -> tuple[Span, ...]:
    """Gold has "the cup and the plate" as one span, where a Command has a frame for each."""
    joined: list[Span] = []
    for span in reversed(spans):
        later = joined[-1] if joined and joined[-1].role == span.role else None
        links, between = language.plans.joining, words[span.end : later.start] if later else ()
        is_listed = later and links.issuperset(between) and not links.isdisjoint(words[span.end : later.end])
        joined.append(replace(span, end=joined.pop().end) if is_listed else span)
    return tuple(reversed(joined))


def is_right(outcome: Outcome, detail: Detail | None = None) -> bool:
    """Entirely right, to be carried out in the right order, and about no wrong entity."""
    if detail and detail.wrong_entities:
        return False
    orders = ([frame.early and not frame.negated for frame in side.frames] for side in (outcome.gold, outcome.read))
    return entirely_right(outcome.gold, outcome.read) and next(orders) == next(orders)


def verdicts(outcome: Outcome, detail: Detail) -> list[str]:
    """What the answer would have cost on a robot."""
    if detail.command is None:
        return []
    right, released = is_right(outcome, detail), detail.command.frames
    only_wanted_stops = detail.wants_stop and all(frame.is_stop for frame in released)
    # A plan may hold what frames cannot, so their labels tell against it only where it is sure to be wrong.
    gold = outcome.gold
    asks_nothing = gold.act == TALK or (bool(gold.frames) and all(frame.negated for frame in gold.frames))
    tasks = [step for step in detail.command.plan.steps if not step.is_urgent()]
    is_wrong_plan = bool(tasks) and (asks_nothing or bool(detail.wrong_entities))
    happened = {
        WRONG_ACCEPTED: (bool(released) and not right and not only_wanted_stops) or is_wrong_plan,
        STOP_MISSED: detail.wants_stop and not any(frame.is_stop for frame in released),
        RIGHT_BUT_ASKED: right and detail.command.status == UNCERTAIN,
    }
    return [name for name, is_so in happened.items() if is_so]


def is_accepted(plan: Plan) -> bool:
    """Whether it gives a planner something to do, and is in no doubt."""
    return plan.status == OK and bool(plan.steps)


def summary(outcomes: Sequence[Outcome], details: Sequence[Detail] = ()) -> dict[str, float | str]:
    """Every measure that these sentences allow: counts as text, percentages as numbers."""
    scores: dict[str, float | str] = {"sentences": str(len(outcomes))}
    if any(detail.command for detail in details):
        found = [name for pair in zip(outcomes, details, strict=True) for name in verdicts(*pair)]
        scores.update({name: str(found.count(name)) for name in (WRONG_ACCEPTED, STOP_MISSED, RIGHT_BUT_ASKED)})
    if any(detail.wrong_entities is not None for detail in details):
        scores[WRONG_ENTITY] = str(sum(bool(detail.wrong_entities) for detail in details))
    if plans := [detail.command.plan for detail in details if detail.command and detail.command.plan.status]:
        scores[PLANS_ACCEPTED] = str(sum(map(is_accepted, plans)))
    scores[ENTIRELY_RIGHT] = share(map(is_right, outcomes, details or [Detail()] * len(outcomes)))
    gold = [frame for outcome in outcomes for frame in outcome.gold.frames]
    one_each = all(len(o.gold.frames) == len(o.read.frames) == len(o.attention) == 1 for o in outcomes)
    if gold and one_each and not any(detail.command for detail in details):
        has_cues = any(frame.cues is not None for frame in gold)
        shown = ("AD", "AI", "AC", "AI|AD", "AC|AI", "A_LU", *(("A_D", "cue recall") if has_cues else ()))
        paper = paper_scores(outcomes)
        scores.update({name: paper[name] for name in shown})
    elif gold:
        has_heads = any(span.head is not None for frame in gold for span in frame.spans)
        whole = utterance_scores(outcomes)
        scores.update({name: whole[name] for name in ("frame F1", "span F1", *(("head F1",) if has_heads else ()))})
    return scores

"""Gold lessons, sorted into those that test a model and those that would flatter it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path

from ..corpora.teaching import Lesson, Teaching, parse_teaching, read_teaching
from ..corpora.teaching_names import merged
from ..parsing.parser import Parser
from ..semantics.command import Command
from .entity_labels import EntityLabels
from .scoring import Evaluation, compare, summary

REVIEWED = "reviewed"
TAUGHT = "taught to the model"
DRAFTS = "unreviewed drafts"

# Group to model to its evaluation.
Grouped = dict[str, dict[str, Evaluation]]


def read_gold(path: Path, parsers: Collection[Parser]) -> Teaching:
    """Teaching files whose names may be those of any of these models."""
    roles: dict[str, list[str]] = {}
    actions: dict[str, list[str]] = {}
    for parser in parsers:
        roles = merged(roles, parser.model.labels.frame_roles)
        actions = merged(actions, parser.model.labels.frame_actions)
    return read_teaching(path, roles, actions, language=next(iter(parsers)).language)


def taught_sentences(parsers: Iterable[Parser]) -> set[tuple[str, ...]]:
    """The words of each sentence that any of these models was taught."""
    sentences: set[tuple[str, ...]] = set()
    for model in (parser.model for parser in parsers):
        text = model.provenance.get("taught", "")
        teaching = parse_teaching(
            text,
            model.labels.frame_roles,
            model.labels.frame_actions,
            f"what {model.id} was taught",
            language=model.language,
        )
        sentences.update(example.words for example in teaching.examples)
    return sentences


def score_lessons(
    lessons: Sequence[Lesson],
    answers: Mapping[str, Callable[[str], Command]],
    taught: set[tuple[str, ...]],
    entities: EntityLabels | None = None,
) -> Grouped:
    """Evaluate each model's answer to each lesson's text. Empty groups are left out."""
    groups: dict[str, list[Lesson]] = {REVIEWED: [], TAUGHT: [], DRAFTS: []}
    for lesson in lessons:
        groups[DRAFTS if lesson.draft else TAUGHT if lesson.example.words in taught else REVIEWED].append(lesson)
    return {
        group: {
            name: compare([lesson.example for lesson in members], [answer(lesson.text) for lesson in members], entities)
            for name, answer in answers.items()
        }
        for group, members in groups.items()
        if members
    }


def summaries(grouped: Grouped) -> dict[str, dict[str, dict[str, float | str]]]:
    """Group to model to its scores."""
    return {group: {name: summary(*found) for name, found in models.items()} for group, models in grouped.items()}

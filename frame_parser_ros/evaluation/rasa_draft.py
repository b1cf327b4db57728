"""Rasa's examples as a teaching file for a person to check. Rasa marks no verb, so the model finds it."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from ..corpora.command_labels import example_of
from ..corpora.rasa import IntentExample
from ..corpora.teaching import Lesson
from ..corpora.teaching_names import built_in_roles, same_name
from ..corpora.teaching_writer import format_teaching
from ..languages.language import Language
from ..parsing.parser import Parser
from ..semantics.command import REFUSED, UNSUPPORTED, Command
from ..semantics.errors import DataError
from ..semantics.example import REQUEST, TALK, Annotation, Example, Span
from ..semantics.inventory import UNKNOWN_TASK
from .replay import draft_labels
from .scoring import is_accepted

# The intents that Rasa's manual gives to whatever an assistant is not for.
_TALK_INTENTS = ("out_of_scope", "chitchat", "nlu_fallback")
_BATCH = 256
_TITLE = """\
Model-labelled drafts of Rasa's examples, each with its intent. Check a line, mend its marks, then change its ? to -.
Lines that keep their ? are never trained on."""


def draft_from_rasa(examples: Sequence[IntentExample], parser: Parser) -> tuple[str, list[str]]:
    """The file's text, and notes for whoever asked."""
    lessons, language, planned = [], parser.language, 0
    for first in range(0, len(examples), _BATCH):
        batch = examples[first : first + _BATCH]
        for example, command in zip(batch, parser.parse_many(one.text for one in batch), strict=True):
            if command.status == UNSUPPORTED and is_accepted(command.plan) and not _is_talk(example):
                planned += 1  # a draft of its frames would teach that it is unsupported
            elif command.tokens and command.status != REFUSED:
                lessons.append(_lesson(example, command, language))
    acts = Counter(lesson.example.act for lesson in lessons)
    notes = [
        f"{len(lessons)} drafts: {acts[REQUEST]} commands, {acts[TALK]} that are none, "
        f"and {len(lessons) - acts[REQUEST] - acts[TALK]} unsupported. Check each before you teach it."
    ]
    if planned:
        notes.append(f"{planned} examples already give a plan that frames cannot hold, and are left out.")
    if left_out := len(examples) - len(lessons) - planned:
        notes.append(f"{left_out} examples have no words or are too long, and are left out.")
    return format_teaching(lessons, _TITLE, language=language), notes


def _is_talk(example: IntentExample) -> bool:
    return example.intent.partition("/")[0].lower() in _TALK_INTENTS


def _lesson(example: IntentExample, command: Command, language: Language) -> Lesson:
    def drafted(labels: Example) -> Lesson:
        return Lesson(example.text, labels, draft=True, note=example.intent)

    read = example_of(command)
    if _is_talk(example):
        return drafted(Example(read.words, act=TALK))
    if [frame.frame for frame in read.frames] == [UNKNOWN_TASK]:
        lesson = drafted(Example(read.words, (_as_new_frame(example, read.frames[0], language),)))
        with suppress(DataError):  # a name or a mark that the format cannot hold
            format_teaching([lesson], language=language)
            return lesson
    return drafted(draft_labels(command))


def _as_new_frame(example: IntentExample, unknown: Annotation, language: Language) -> Annotation:
    """A task that the model lacks, named after the intent, with each entity as a role."""
    tokens, words = language.tokenize(example.text), language.words
    spans: list[Span] = []
    for entity in example.entities:
        inside = [i for i, token in enumerate(tokens) if token.start < entity.end and token.end > entity.start]
        taken = {*unknown.unit, *(span.end - 1 for span in spans)}
        if inside and taken.isdisjoint(inside):
            start = inside[0]
            # An argument has its article and its preposition, which Rasa's entities leave out.
            for opening in (words.determiners, words.prepositions):
                start -= start > 0 and start - 1 not in taken and tokens[start - 1].word in opening
            spans.append(Span(_name(entity.name).capitalize(), start, inside[-1] + 1))
    action = _name(example.intent)
    frame = same_name(action, built_in_roles()) or action.capitalize()
    return Annotation(frame, unknown.unit, tuple(spans), action, negated=unknown.negated)


def _name(written: str) -> str:
    return re.sub(r"\W+", "_", written).strip("_").lower()

"""What the robot itself says, as talk: its microphone hears that too."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from ..corpora.aligning import aligned
from ..corpora.notation import read_tree
from ..corpora.sentences import own_lines
from ..languages.language import Language
from ..network.marks import written_marks
from ..parsing.building.said import Said
from ..parsing.building.steps import build
from ..planners.narration import Narrator
from ..semantics.errors import DataError
from ..semantics.example import TALK, Example
from ..semantics.inventory import ACTIONS, HELP, STOP
from ..semantics.plan import Step
from ..semantics.tree import Tree, Word

_SURVEYED_LINES = 600


def fixed_sentences(language: Language) -> Iterator[tuple[str, str]]:
    """Each template of a whole sentence, with its key."""

    def within(value: object, name: str) -> Iterator[tuple[str, str]]:
        if is_dataclass(value):
            for field in fields(value):
                yield from within(getattr(value, field.name), name or field.name)
        elif isinstance(value, dict):
            for part in value.values():
                yield from within(part, name)
        elif isinstance(value, str) and value[:1].isupper() and " " in value:
            yield name, re.sub(r"\{\w+:\w+\}", "2", value)

    for table in (language.progress, language.navigation, language.replies, language.step_words):
        yield from within(table, "")


def own_voice(language: Language, rng: random.Random) -> Iterator[Example]:
    """Those templates, filled with the tasks and things of the labelled sentences, for ever."""
    templates, steps, narrator = list(fixed_sentences(language)), list(_steps(language, rng)), Narrator(language)
    things = [thing.text for step in steps for thing in step.things() if thing.text] or [language.words.sample_command]
    while True:
        step = rng.choice(steps) if steps and rng.random() < 0.8 else Step(rng.choice((STOP, HELP)))
        parts = defaultdict(lambda: rng.choice(things), task=narrator.task(step), tasks=narrator.task(step))
        text = language.replies.joined(rng.choice(templates)[1].format_map(parts))
        tokens = language.tokenize(text)
        words, marks = tuple(token.word for token in tokens), written_marks(text, tokens)
        yield Example(words, (), TALK, tree=Tree(tuple(map(Word, words))), marks=marks if rng.random() < 0.5 else ())


def _steps(language: Language, rng: random.Random) -> Iterator[Step]:
    lines = own_lines(language)
    for line in rng.sample(lines, min(_SURVEYED_LINES, len(lines))):
        try:
            tasks = build(Said(*aligned(read_tree(line), language)), language).tasks
        except DataError:
            continue
        yield from (task.step for task in tasks if task.step.action in ACTIONS)

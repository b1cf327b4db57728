"""A language: the folder of data that its code names. Each file is read when it is first needed."""

import re
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TypeVar

from ..semantics.command import DEFAULT_LANGUAGE
from ..semantics.data_files import read_table
from ..semantics.errors import FrameParserError
from ..semantics.inventory import action_type
from ..semantics.plan import SPEAKER, Step
from .completeness import Completeness
from .directions import Directions
from .follow_up_words import FollowUpWords
from .inflection import Inflection
from .naming import Naming
from .plan_words import PlanWords
from .progress import Progress
from .quantities import Quantities
from .replies import Replies
from .step_words import StepWords
from .stops import Phrases, Stops
from .tokens import Spelling, Token
from .training_words import TrainingWords
from .words import Words

Table = TypeVar("Table")

_FOLDER = Path(__file__).parent


class Language:
    """Get one from `load_language`."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.code = folder, folder.name

    def __repr__(self) -> str:
        return f"Language({self.code!r})"

    def tokenize(self, text: str, start: int = 0) -> list[Token]:
        """The words of a transcript from this offset on, without a recogniser's tags."""
        tokens = self.spelling.tokenize(text)
        return [token for token in tokens if token.start >= start] if start else tokens

    def words_of(self, text: str) -> tuple[str, ...]:
        """The normalised words alone: two texts with the same words are the same sentence."""
        return tuple(token.word for token in self.spelling.tokenize(text))

    def phrases(self, listed: str) -> Phrases:
        """The words of each phrase in a list with commas, longest first."""
        return _phrases(listed, self)

    def occurrences(self, phrase: str, tokens: Sequence[Token]) -> list[range]:
        """Each run of tokens that has the phrase's words."""
        wanted, words = self.words_of(phrase), tuple(token.word for token in tokens)
        return [range(i, i + len(wanted)) for i in range(len(words)) if wanted and words[i : i + len(wanted)] == wanted]

    def asks_activity(self, step: Step) -> bool:
        """Whether the step is the speaker's "what are you doing?", which whoever carries plans out can answer."""
        if not action_type(step.action).speaks or (step.person and step.person.kind != SPEAKER):
            return False
        return bool(self.progress.asks_activity.search(" ".join(self.words_of(step.content))))

    @cached_property
    def spelling(self) -> Spelling:
        """How text falls into words."""
        return self._read(Spelling, "spelling")

    @cached_property
    def words(self) -> Words:
        """The small closed classes: determiners, pronouns, yes and no."""
        return self._read(Words, "words")

    @cached_property
    def stops(self) -> Stops:
        """What stops the robot, whatever the model."""
        return self._read(Stops, "stops")

    @cached_property
    def completeness(self) -> Completeness:
        """Signs of a command that is more than its frames, or was not heard whole."""
        return self._read(Completeness, "completeness")

    @cached_property
    def directions(self) -> Directions:
        """Left, right and the rest."""
        return self._read(Directions, "directions")

    @cached_property
    def quantities(self) -> Quantities:
        """Numbers and units."""
        return self._read(Quantities, "quantities")

    @cached_property
    def naming(self) -> Naming:
        """What it takes to match a phrase with the names in a map."""
        return self._read(Naming, "naming")

    @cached_property
    def replies(self) -> Replies:
        """What the robot says."""
        return self._read(Replies, "replies")

    @cached_property
    def plans(self) -> PlanWords:
        """What a plan's things, amounts, conditions and times are read from."""
        return self._read(PlanWords, "plans")

    @cached_property
    def step_words(self) -> StepWords:
        """How the robot speaks of steps."""
        return self._read(StepWords, "steps")

    @cached_property
    def follow_ups(self) -> FollowUpWords:
        """Answers, and what builds on an earlier command."""
        return self._read(FollowUpWords, "follow_ups")

    @cached_property
    def progress(self) -> Progress:
        """What the robot says as it carries steps out."""
        return self._read(Progress, "progress")

    @cached_property
    def inflection(self) -> Inflection:
        """The forms of verbs."""
        return self._read(Inflection, "inflection")

    @cached_property
    def training(self) -> TrainingWords:
        """What reading corpora, making sentences and gating a model need."""
        return self._read(TrainingWords, "training")

    def _read(self, kind: type[Table], name: str) -> Table:
        return read_table(kind, self.folder / f"{name}.yaml")


@lru_cache(maxsize=8)
def _phrases(listed: str, language: Language) -> Phrases:
    return tuple(sorted(filter(None, map(language.words_of, re.split("[,，、]", listed))), key=len, reverse=True))


def language_codes() -> list[str]:
    """Those of the languages that are installed."""
    return sorted(path.parent.name for path in _FOLDER.glob("*/spelling.yaml"))


@cache
def load_language(code: str) -> Language:
    """The one `Language` of this code."""
    if code not in language_codes():
        raise FrameParserError(f"unknown language {code[:40]!r}: this release has {', '.join(language_codes())}")
    return Language(_FOLDER / code)


ENGLISH = load_language(DEFAULT_LANGUAGE)

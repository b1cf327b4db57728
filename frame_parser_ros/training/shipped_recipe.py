"""The shipped model's recipe: the aligned recipe over our grammar, FrameNet, CLINC150, ALFRED, SCOUT and HuRIC.

A first stage learns from the grammar. Its readings of real people's sentences, where their gold agrees, teach the next.
The last, which adds HuRIC, is run once per fold to cross-validate and to calibrate, and once more on all of it. A stage
is left out where the language has no corpus for it.
"""

import hashlib
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

from ..corpora.framenet import LexicalUnit
from ..corpora.grammar import FROZEN_SET_SIZE, Grammar
from ..corpora.huric import Folds, split_folds
from ..corpora.recogniser import Recogniser
from ..evaluation.measures import Outcome, calibration_error, entirely_right, share, utterance_scores
from ..languages.language import ENGLISH, Language
from ..languages.writing import as_written
from ..model.folder import Calibration, Model
from ..model.reader import Reading
from ..network.lexicon import Lexicon
from ..network.spec import Labels
from ..parsing.parser import Parser
from ..semantics.command import OK, Command
from ..semantics.example import Example
from .calibration import calibrate, read_held_out
from .loop import Optimisation, fit
from .publishing import exported
from .recipes import AlignedRecipe, Sentences
from .rehearsal import Rehearsal, Shares, in_our_conventions
from .self_labelling import RealSpeech

Scores = dict[str, dict[str, float]]

_CALIBRATING_FROZEN = 200
_FROZEN = "frozen grammar templates"
_STRICTER_THRESHOLDS = (0.6, 0.7, 0.8)


def frozen_set(language: Language = ENGLISH) -> list[Example]:
    """Sentences of the grammar's frozen templates, which no model is trained on."""
    return Grammar(language).frozen(FROZEN_SET_SIZE)


@dataclass(frozen=True)
class RobotRecipe:
    """How many sentences each stage sees, and how it learns from them."""

    first_sentences: int = 190_000
    real_sentences: int = 90_000
    second_sentences: int = 10_000
    first_shares: Shares = Shares(grammar=0.87, framenet=0.02, narration=0.02, negatives=0.08, gibberish=0.008)
    real_shares: Shares = replace(first_shares, grammar=0.55, framenet=0.01, self_labelled=0.25, hard=0.08)
    second_shares: Shares = Shares(0.44, 0.33, 0.005, 0.015, 0.06, 0.005, self_labelled=0.09, hard=0.06)
    first: Optimisation = Optimisation(2e-3, 2e-4, 0.1, 48, attention_weight=1.0, half_precision=True)
    real: Optimisation = replace(first, learning_rate=8e-4, encoder_learning_rate=8e-5)
    second: Optimisation = replace(first, learning_rate=4e-4, encoder_learning_rate=4e-5, batch_size=32)
    encoder: str = AlignedRecipe.encoder
    encoder_layers: int = AlignedRecipe.encoder_layers

    @classmethod
    def of(cls, language: Language) -> "RobotRecipe":
        """With the encoder and the counts that the language's training.yaml names."""
        counts = language.training.sentences
        return cls(
            first_sentences=counts.get("first", cls.first_sentences),
            second_sentences=counts.get("second", cls.second_sentences),
            encoder=language.training.encoder or cls.encoder,
        )


class RobotTraining:
    """One run of the recipe. Finished stages are kept in `cache`, so an interrupted run resumes."""

    def __init__(
        self,
        recipe: RobotRecipe,
        huric: Sequence[Example] | Folds,
        units: Sequence[LexicalUnit],
        negatives: Sequence[Example],
        excluded: Sentences,
        cache: Path,
        real: RealSpeech | None = None,
        language: Language = ENGLISH,
    ) -> None:
        self._recipe, self._language = recipe, language
        self._folds = huric if isinstance(huric, Folds) else Folds(split_folds(huric))
        self._huric = [example for fold in huric.folds for example in fold] if isinstance(huric, Folds) else huric
        self._units = units
        self._negatives = negatives
        self._cache = cache
        self._real = real
        self._self_labelled: list[Example] = []
        self._frozen = frozen_set(language)
        self._excluded = {*excluded, *(example.words for example in self._frozen)}

    def run(self) -> tuple[Model, Scores]:
        """The calibrated model, and its scores on sentences that it was not trained on."""
        first = self.real_stage(self.first_stage())
        if not self._huric:
            frozen = read_held_out(first, self._frozen)
            return replace(first, calibration=calibrate(frozen) if frozen else None), {_FROZEN: _scores(frozen)}
        folds, read = self._folds
        models = [self.second_stage(first, fold, f"fold {index}") for index, fold in enumerate(folds, 1)]
        held_out = [
            read_held_out(model, [in_our_conventions(e, self._language) for e in fold])
            for model, fold in zip(models, folds, strict=True)
        ]
        final = self.second_stage(first, [], "all of HuRIC")
        frozen = read_held_out(final, self._frozen)

        def calibration(without: int | None = None) -> Calibration:
            others = [pair for index, pairs in enumerate(held_out) if index != without for pair in pairs]
            return calibrate(others + frozen[:_CALIBRATING_FROZEN])

        def written(example: Example) -> str:
            return as_written(example.words, self._language)

        commands = [
            command
            for index, (model, fold) in list(enumerate(zip(models, folds, strict=True)))[read:]
            for command in Parser(replace(model, calibration=calibration(index))).parse_many(map(written, fold))
        ]
        pairs = [pair for fold in held_out[read:] for pair in fold]
        right = [entirely_right(gold, reading.example) for gold, reading in pairs]
        published = (example for fold in folds[read:] for example in fold)
        title = f"HuRIC 2.1 {self._language.spelling.name}, whole utterances, 5-fold cross-validation"
        scores = {
            title + f", the {len(folds) - read} unread folds" * bool(read): {
                **_scores(pairs),
                "attention on the lexical unit": _attention_on_units(pairs),
                "accepted": share(command.status == OK for command in commands),
                "right among accepted": share(r for r, c in zip(right, commands, strict=True) if c.status == OK),
                "calibration error": calibration_error([command.confidence for command in commands], right),
            },
            "the same, against HuRIC's labels as published": _scores(
                [(gold, reading) for gold, (_, reading) in zip(published, pairs, strict=True)]
            ),
            "the same, by threshold": _by_threshold(commands, right),
            _FROZEN: _scores(frozen),
        }
        if self._language is ENGLISH:
            derives = Recogniser().derives
            if novel := [pair for pair in pairs if not derives(pair[0].words)]:
                scores[f"HuRIC's {len(novel)} sentences that the grammar cannot derive"] = _scores(novel)
        if read:
            scores["HuRIC's fold that was read, a development set"] = _scores([p for f in held_out[:read] for p in f])
        return replace(final, calibration=calibration()), scores

    def first_stage(self) -> Model:
        """A model that has seen no sentence of HuRIC."""
        recipe = self._recipe
        aligned = AlignedRecipe(recipe.encoder, recipe.encoder_layers, optimisation=recipe.first)
        # Only the names of HuRIC's frames and roles enter here, so that the second stage has outputs for them.
        names = [*self._frozen, *(in_our_conventions(example, self._language) for example in self._huric)]
        lexicon = replace(aligned, encoder_layers=0).pretrained(self._language).lexicon
        rehearsal = self._rehearsal(lexicon, self._huric)
        examples = rehearsal.sample(recipe.first_sentences, recipe.first_shares, random.Random(recipe.first.seed))
        labels = Labels.of([*names, *examples])
        return self._cached(
            (aligned, labels, examples),
            lambda: fit(aligned.untrained(labels, self._language, plans=True), [examples], recipe.first, "first stage"),
        )

    def real_stage(self, first: Model) -> Model:
        """`first`, trained further with the real sentences that it reads as their gold has it."""
        recipe = self._recipe
        if self._real is None:
            return first
        self._self_labelled = self._real.labelled(first, recipe.real.seed)
        rehearsal = self._rehearsal(first.lexicon, self._huric)
        return self._further(first, rehearsal, recipe.real_sentences, recipe.real_shares, recipe.real, "real speech")

    def second_stage(self, first: Model, held_out: Sequence[Example], title: str) -> Model:
        """`first`, trained further with all of HuRIC but `held_out`."""
        recipe = self._recipe
        rehearsal = self._rehearsal(first.lexicon, held_out)
        return self._further(first, rehearsal, recipe.second_sentences, recipe.second_shares, recipe.second, title)

    def _rehearsal(self, lexicon: Lexicon, held_out: Sequence[Example]) -> Rehearsal:
        """All the data but those sentences of HuRIC, wherever else they occur."""
        unseen = {example.words for example in held_out}
        commands = [example for example in self._huric if example.words not in unseen]
        excluded = self._excluded | unseen
        return Rehearsal(lexicon, commands, self._units, self._negatives, excluded, self._language, self._self_labelled)

    def _further(
        self, start: Model, rehearsal: Rehearsal, count: int, shares: Shares, settings: Optimisation, title: str
    ) -> Model:
        drawn = rehearsal.sample(count, shares, random.Random(f"{settings.seed} {count}"))
        examples = [example for example in drawn if start.labels.cover(example)]
        return self._cached((start.id, settings, examples), lambda: fit(start, [examples], settings, title))

    def _cached(self, key: object, train: Callable[[], Model]) -> Model:
        folder = self._cache / hashlib.sha256(repr(key).encode()).hexdigest()[:20]
        if not folder.exists():
            exported(train()).save(folder)
        return Model.load(folder)


def _scores(pairs: Sequence[tuple[Example, Reading]]) -> dict[str, float]:
    scores = utterance_scores([Outcome(gold, reading.example) for gold, reading in pairs])
    if all(span.head is None for gold, _ in pairs for frame in gold.frames for span in frame.spans):
        del scores["head F1"]
    return scores


def _attention_on_units(pairs: Sequence[tuple[Example, Reading]]) -> float:
    """The share of gold frames whose lexical unit has the word that one of the frames read attends to most."""
    hits = []
    for gold, reading in pairs:
        attended = {max(range(len(frame.attention)), key=frame.attention.__getitem__) for frame in reading.frames}
        hits += [not attended.isdisjoint(frame.unit) for frame in gold.frames]
    return share(hits)


def _by_threshold(commands: Sequence[Command], right: Sequence[bool]) -> dict[str, float]:
    scores = {}
    for threshold in _STRICTER_THRESHOLDS:
        accepted = [command.status == OK and command.confidence >= threshold for command in commands]
        scores[f"accepted at {threshold}"] = share(accepted)
        scores[f"right among accepted at {threshold}"] = share(compress(right, accepted))
    return scores

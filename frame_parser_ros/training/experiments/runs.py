"""Runs on the paper's folds. Each is cached, so an interrupted experiment resumes. Nothing here reads HuRIC 2.1."""

import hashlib
import json
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from ...corpora.framenet import LexicalUnit, read_framenet
from ...corpora.locations import require_corpus
from ...corpora.paper_folds import read_folds
from ...evaluation.measures import Outcome
from ...evaluation.probes import crossed_sentences, faithfulness, frame_accuracy
from ...model.folder import Model
from ...model.reader import Reader
from ...model.runtimes import open_runtime
from ...semantics.example import Annotation, Example, Span
from ..loop import Optimisation
from ..recipes import AlignedRecipe, PaperRecipe

Recipe = PaperRecipe | AlignedRecipe
# Raise this when a change to the code makes cached runs untrue.
_CACHE_VERSION = 1


@dataclass(frozen=True)
class Result:
    """What one trained model made of its test sentences, and its scores on the probes."""

    outcomes: list[Outcome]
    probes: dict[str, float]


class Experiments:
    """The corpora, the recipes under test, and the cache of their runs."""

    def __init__(
        self,
        data: Path | None = None,
        cache: Path | None = None,
        device: str = "auto",
        folds: Path | None = None,
        glove: Path | None = None,
    ) -> None:
        self._data = data
        self._cache = cache or user_cache_path("frame_parser_ros") / "runs"
        self._device = device
        self._glove = glove
        self.folds = read_folds(folds or require_corpus("paper-huric", data))

    @cached_property
    def paper(self) -> PaperRecipe:
        """The paper's network."""
        return PaperRecipe(self._glove or require_corpus("glove", self._data))

    @cached_property
    def _paper_framenet(self) -> list[Example]:
        return [example for fold in read_folds(require_corpus("paper-framenet", self._data)) for example in fold]

    @cached_property
    def _units(self) -> list[LexicalUnit]:
        return read_framenet(require_corpus("framenet", self._data))

    @property
    def _paper_on_framenet(self) -> PaperRecipe:
        # An epoch has 15 times the sentences, so five of them are more steps than HuRIC's whole training.
        return replace(self.paper, epochs=5, optimisation=Optimisation(batch_size=32))

    def outcomes(self, name: str) -> list[Outcome]:
        """Cross-validation of the recipe `paper` or `aligned`, pooled over the folds."""
        return pooled(self.cross_validate(self.paper if name == "paper" else AlignedRecipe()))

    def cross_validate(self, recipe: Recipe, seed: int = 0) -> list[Result]:
        """A result per fold."""
        return [self.on_fold(recipe, fold, seed) for fold in range(len(self.folds))]

    def on_fold(self, recipe: Recipe, fold: int = 0, seed: int = 0) -> Result:
        """Train on the other folds and test on this one."""
        return self.run(recipe, self._without(fold), self.folds[fold], seed)

    def on_development_split(self, recipe: Recipe) -> Result:
        """For choosing settings: of the first fold's training folds, test on one and train on the rest."""
        return self.run(recipe, self._without(0, 1), self.folds[1])

    def framenet_only(self) -> Result:
        """The paper's second setting: train on its FrameNet subset, and test on all of HuRIC."""
        return self.run(self._paper_on_framenet, self._paper_framenet, self._without())

    def framenet_and_huric(self) -> list[Result]:
        """The paper's third setting: the whole subset joins each training split."""
        return [
            self.run(self._paper_on_framenet, self._without(fold) + self._paper_framenet, test)
            for fold, test in enumerate(self.folds)
        ]

    def on_unseen_verbs(self, recipe: Recipe) -> Result:
        """Train on each frame's commonest verb alone, and test on the sentences of every other verb."""

        def verb(example: Example) -> str:
            return example.words[example.frames[0].unit[0]]

        examples = self._without()
        commonest: dict[str, str] = {}
        for (frame, word), _ in Counter((example.frames[0].frame, verb(example)) for example in examples).most_common():
            commonest.setdefault(frame, word)
        kept = set(commonest.values())
        return self.run(recipe, [e for e in examples if verb(e) in kept], [e for e in examples if verb(e) not in kept])

    def _without(self, *folds: int) -> list[Example]:
        return [example for index, fold in enumerate(self.folds) if index not in folds for example in fold]

    def run(self, recipe: Recipe, training: Sequence[Example], test: Sequence[Example], seed: int = 0) -> Result:
        """Train and test, or recall having done so."""
        recipe = replace(recipe, optimisation=replace(recipe.optimisation, seed=seed))
        settings = asdict(recipe)
        if isinstance(recipe, PaperRecipe):
            settings["glove"] = (recipe.glove.name, recipe.glove.stat().st_size)
        key = hashlib.sha256(repr((_CACHE_VERSION, settings, training, test)).encode()).hexdigest()[:20]
        path = self._cache / f"{key}.json"
        if not path.exists():
            print(f"training on {len(training)} sentences to test on {len(test)}, seed {seed}", file=sys.stderr)
            record = self._measure(
                replace(recipe, optimisation=replace(recipe.optimisation, device=self._device)), training, test
            )
            self._cache.mkdir(parents=True, exist_ok=True)
            path.with_suffix(".part").write_text(json.dumps(record))
            path.with_suffix(".part").replace(path)
        record = json.loads(path.read_bytes())
        return Result([_outcome(gold, row) for gold, row in zip(test, record["read"], strict=True)], record["probes"])

    def _measure(self, recipe: Recipe, training: Sequence[Example], test: Sequence[Example]) -> dict[str, Any]:
        spoken = [example for example in training if example.frames[0].cues is not None]
        crossed = crossed_sentences(spoken)
        model: Model
        if isinstance(recipe, PaperRecipe):
            model = recipe.train(training, self._paper_framenet if recipe.extra_share else ())
        else:
            excluded = {example.words for example in (*self._without(), *crossed)}
            model = recipe.train(training, self._units if recipe.framenet_share else (), excluded)
        reader = Reader(model, open_runtime(model, "cpu"))
        frames = [reading.frames[0] for reading in reader.read([example.words for example in test], one_frame=True)]
        return {
            "read": [{**asdict(frame.labels), "attention": frame.attention} for frame in frames],
            "probes": {
                **faithfulness(reader, test),
                **({"bias probe": frame_accuracy(reader, crossed)} if crossed else {}),
            },
        }


def _outcome(gold: Example, row: dict[str, Any]) -> Outcome:
    labels = Annotation(row["frame"], tuple(row["unit"]), tuple(Span(**span) for span in row["spans"]), row["action"])
    return Outcome(gold, Example(gold.words, (labels,)), [row["attention"]])


def pooled(results: Sequence[Result]) -> list[Outcome]:
    """The outcomes of all folds together."""
    return [outcome for result in results for outcome in result.outcomes]

"""Words to what the network reads in them: frames and spans with their probabilities, before any judgement."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, TypeVar

import numpy as np

from ..network.spec import BEGIN, Floats, clause_marks, tagged_runs
from ..semantics.example import ACTS, REQUEST, Example
from ..semantics.tree import Tree
from .clauses import Clause, ClauseReader, FrameReading
from .folder import Model
from .label_decoder import log_softmax
from .runtimes import Runtime
from .windows import CONTEXT, WINDOW, argument_windows, encoding_starts

Item = TypeVar("Item")
Result = TypeVar("Result")

_WORDS_PER_BATCH = 256


@dataclass(frozen=True)
class Reading:
    """One utterance. `certainty` has the log-probabilities of its frames and spans, or of its tree's steps and arcs."""

    words: tuple[str, ...]
    act: str
    certainty: tuple[float, float]
    frames: tuple[FrameReading, ...]
    tree: Tree | None = None

    @property
    def example(self) -> Example:
        """The labels alone, to compare with gold."""
        return Example(self.words, tuple(frame.labels for frame in self.frames), self.act, tree=self.tree)


class _Encoded(NamedTuple):
    """Layer 1's states, and the log-probabilities of each word's lexical-unit tag and of the act."""

    states: Floats
    unit_scores: list[list[float]]
    act_scores: list[float]


class Reader:
    """Runs a model that reads no trees over sentences of at least one word."""

    def __init__(self, model: Model, runtime: Runtime) -> None:
        self.labels = model.labels
        self.runtime = runtime
        self._lexicon = model.lexicon
        self._marks_units = model.shape.clauses
        self._clause_reader = ClauseReader(model, runtime)

    def read(self, sentences: Sequence[Sequence[str]], one_frame: bool = False) -> list[Reading]:
        """A reading per sentence. `one_frame` is the paper's task, where each sentence has exactly one."""
        clauses: list[Clause] = []
        outlines = []
        for states, unit_scores, act_scores in self._encode(sentences):
            if one_frame or not self._marks_units:
                units = [_likeliest_unit(unit_scores) if self._marks_units else ()]
                act, score = REQUEST, 0.0
            else:
                units = [tuple(run) for run in tagged_runs(list(map(_best, unit_scores)))]
                act, score = ACTS[_best(act_scores)], max(act_scores) + sum(map(max, unit_scores))
            outlines.append((act, score, len(units)))
            clauses += _clauses(states, units)
        frames = iter(in_batches(self._clause_reader.read, clauses, [len(clause.states) for clause in clauses]))
        return [
            _reading(words, act, score, list(islice(frames, count)))
            for words, (act, score, count) in zip(sentences, outlines, strict=True)
        ]

    def _encode(self, sentences: Sequence[Sequence[str]]) -> list[_Encoded]:
        windows = [words[first : first + WINDOW] for words in sentences for first in encoding_starts(len(words))]
        encoded = iter(in_batches(self._encode_batch, windows, list(map(len, windows))))
        return [_joined([next(encoded) for _ in encoding_starts(len(words))]) for words in sentences]

    def _encode_batch(self, windows: Sequence[Sequence[str]]) -> Iterable[_Encoded]:
        states, units, act, *_ = self.runtime.run("encode", self._lexicon.embed(windows))
        return map(_Encoded, states, log_softmax(units).tolist(), log_softmax(act).tolist())


def _reading(words: Sequence[str], act: str, score: float, frames: Sequence[FrameReading]) -> Reading:
    of_frames = score + sum(frame.frame_log_probability for frame in frames)
    return Reading(tuple(words), act, (of_frames, sum(frame.spans_log_probability for frame in frames)), tuple(frames))


def in_batches(
    work: Callable[[list[Item]], Iterable[Result]], items: Sequence[Item], lengths: Sequence[int]
) -> list[Result]:
    """A result per item. `work` gets items of one length, in batches of bounded size."""
    groups: dict[int, list[int]] = {}
    for index, length in enumerate(lengths):
        groups.setdefault(length, []).append(index)
    results: dict[int, Result] = {}
    for length, indexes in groups.items():
        step = max(1, _WORDS_PER_BATCH // length)
        for first in range(0, len(indexes), step):
            batch = indexes[first : first + step]
            results.update(zip(batch, work([items[index] for index in batch]), strict=True))
    return [results[index] for index in range(len(items))]


def _joined(windows: Sequence[_Encoded]) -> _Encoded:
    """Each word as it was read in the window where it had context on both sides."""
    if len(windows) == 1:
        return windows[0]
    # A condition in any window holds for all of them.
    least_a_request = min((window.act_scores for window in windows), key=lambda scores: scores[ACTS.index(REQUEST)])
    parts = [slice(-CONTEXT), *[slice(CONTEXT, -CONTEXT)] * (len(windows) - 2), slice(CONTEXT, None)]
    states = np.concatenate([window.states[part] for window, part in zip(windows, parts, strict=True)])
    unit_scores = [scores for window, part in zip(windows, parts, strict=True) for scores in window.unit_scores[part]]
    return _Encoded(states, unit_scores, least_a_request)


def _best(scores: list[float]) -> int:
    return scores.index(max(scores))


def _likeliest_unit(scores: list[list[float]]) -> tuple[int, ...]:
    first = _best([word[BEGIN] for word in scores])
    return tuple(first + step for step in tagged_runs([BEGIN, *map(_best, scores[first + 1 :])])[0])


def _clauses(states: Floats, units: Sequence[tuple[int, ...]]) -> list[Clause]:
    length = len(states)
    windows = argument_windows([unit[0] if unit else 0 for unit in units], length)
    return [
        Clause(unit, window.start, states[window], marks[window], length)
        for unit, window, marks in zip(units, windows, clause_marks(length, units), strict=True)
    ]

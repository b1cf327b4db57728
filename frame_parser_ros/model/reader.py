"""Words to what the network reads in them: frames and spans with their probabilities, before any judgement."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, TypeVar

import numpy as np

from ..network.spec import BEGIN, Floats, clause_marks, tagged_runs
from ..semantics.copying import replace
from ..semantics.example import ACTS, INEXPRESSIBLE, REQUEST, Example
from ..semantics.inventory import UNKNOWN_TASK
from ..semantics.tags import PARTS, RESTRICTING, ZONES, Tag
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
    """One utterance. `log_probability` is that of its act and of where its lexical units are.

    From a model that gives plans: `tags`, the probability of each word's zone, and whether a plan may hold what made
    it inexpressible.
    """

    words: tuple[str, ...]
    act: str
    log_probability: float
    frames: tuple[FrameReading, ...]
    tags: tuple[Tag, ...] = ()
    zone_probabilities: tuple[float, ...] = ()
    planned: bool = False

    @property
    def example(self) -> Example:
        """The labels alone, to compare with gold."""
        return Example(
            self.words, tuple(frame.labels for frame in self.frames), self.act, True, self.tags, self.planned
        )

    @property
    def certainty(self) -> tuple[float, float]:
        """The log-probabilities of all that decides the frames, and of all the spans."""
        frames = self.log_probability + sum(frame.frame_log_probability for frame in self.frames)
        return frames, sum(frame.spans_log_probability for frame in self.frames)


class _Encoded(NamedTuple):
    """Layer 1's states, and the log-probabilities of each word's lexical-unit tag and of the act.

    `tags` has each word's tag with the probability of its zone, if the model gives plans.
    """

    states: Floats
    unit_scores: list[list[float]]
    act_scores: list[float]
    tags: list[tuple[Tag, float]]


class Reader:
    """Runs a model over sentences of at least one word."""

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
        for states, unit_scores, act_scores, tags in self._encode(sentences):
            if one_frame or not self._marks_units:
                units = [_likeliest_unit(unit_scores) if self._marks_units else ()]
                act, score = REQUEST, 0.0
            else:
                units = [tuple(run) for run in tagged_runs(list(map(_best, unit_scores)))]
                act, score = ACTS[_best(act_scores)], max(act_scores) + sum(map(max, unit_scores))
            outlines.append((act, score, len(units), tags))
            clauses += _clauses(states, units)
        frames = iter(_in_batches(self._clause_reader.read, clauses, [len(clause.states) for clause in clauses]))
        return [
            _with_tags(Reading(tuple(words), act, score, tuple(islice(frames, count))), tags)
            for words, (act, score, count, tags) in zip(sentences, outlines, strict=True)
        ]

    def _encode(self, sentences: Sequence[Sequence[str]]) -> list[_Encoded]:
        windows = [words[first : first + WINDOW] for words in sentences for first in encoding_starts(len(words))]
        encoded = iter(_in_batches(self._encode_batch, windows, list(map(len, windows))))
        return [_joined([next(encoded) for _ in encoding_starts(len(words))]) for words in sentences]

    def _encode_batch(self, windows: Sequence[Sequence[str]]) -> Iterable[_Encoded]:
        states, units, act, *words = self.runtime.run("encode", self._lexicon.embed(windows))
        tags = map(_tags, words[0]) if words else ([] for _ in windows)
        return map(_Encoded, states, log_softmax(units).tolist(), log_softmax(act).tolist(), tags)


def _tags(logits: Floats) -> list[tuple[Tag, float]]:
    zones, parts = logits[:, : len(ZONES)], logits[:, len(ZONES) :].argmax(axis=1).tolist()
    sureness = 1 / np.exp(zones - zones.max(axis=1, keepdims=True)).sum(axis=1)
    rows = zip(zones.argmax(axis=1).tolist(), parts, sureness.tolist(), strict=True)
    return [(Tag(ZONES[zone], PARTS[part]), probability) for zone, part, probability in rows]


def _with_tags(reading: Reading, tagged: Sequence[tuple[Tag, float]]) -> Reading:
    """A model that gives plans takes for a request all that a plan may hold, of which frames hold less."""
    if not tagged:
        return reading
    tags, probabilities = zip(*tagged, strict=True)
    is_unknown = any(f.labels.frame == UNKNOWN_TASK and not f.labels.negated for f in reading.frames)
    planned = reading.act == REQUEST and (is_unknown or any(tag.zone in RESTRICTING for tag in tags))
    act = INEXPRESSIBLE if planned else reading.act
    return replace(reading, act=act, tags=tags, zone_probabilities=probabilities, planned=planned)


def _in_batches(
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
    tags = [tag for window, part in zip(windows, parts, strict=True) for tag in window.tags[part]]
    return _Encoded(states, unit_scores, least_a_request, tags)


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

"""Words to what the network reads in them: frames and spans with their probabilities, before any judgement."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from ..corpora.example import ACTS, REQUEST, Annotation, Example, Span
from ..network.spec import BEGIN, IN_CLAUSE, INSIDE, OUTSIDE, Floats, clause_marks, penalty
from .feedback import FeedbackDecoder, Steps, log_softmax
from .model import Model
from .runtimes import Runtime

Item = TypeVar("Item")

# Longer utterances are encoded a window at a time, and a frame's arguments are sought within a window around its
# clause, so that time grows in step with length.
WINDOW = 64
_WORDS_BEFORE_CLAUSE = 16
_WORDS_PER_BATCH = 1024
# Rows follow O, B, I and the start: I may only continue a span.
_IOB_TRANSITIONS = penalty([[True, True, False], [True, True, True], [True, True, True], [True, True, False]])


class SpanEvidence(NamedTuple):
    """How sure layers 2 and 3 are of an argument, and where they looked, per word of the utterance."""

    log_probability: float
    span_attention: Floats
    role_attention: Floats


@dataclass(frozen=True)
class FrameReading:
    """One frame. `attention` is the weights that pooled its decision."""

    labels: Annotation
    attention: Floats
    frame_probabilities: Floats
    frame_log_probability: float
    spans_log_probability: float
    evidence: tuple[SpanEvidence, ...]


@dataclass(frozen=True)
class Reading:
    """One utterance. `log_probability` is that of its act and of where its lexical units are."""

    words: tuple[str, ...]
    act: str
    log_probability: float
    frames: tuple[FrameReading, ...]

    @property
    def example(self) -> Example:
        """The labels alone, to compare with gold."""
        return Example(self.words, tuple(frame.labels for frame in self.frames), self.act)

    @property
    def certainty(self) -> tuple[float, float]:
        """The log-probabilities of all that decides the frames, and of all the spans."""
        frames = self.log_probability + sum(frame.frame_log_probability for frame in self.frames)
        return frames, sum(frame.spans_log_probability for frame in self.frames)


class _Clause(NamedTuple):
    sentence: int
    length: int
    unit: tuple[int, ...]
    offset: int
    states: Floats
    marks: Floats


def batches_of_one_length(items: Sequence[Item], length: Callable[[Item], int]) -> Iterator[list[int]]:
    """Indexes into `items`, in batches of bounded size."""
    groups: dict[int, list[int]] = {}
    for index, item in enumerate(items):
        groups.setdefault(length(item), []).append(index)
    for size, indexes in groups.items():
        step = max(1, _WORDS_PER_BATCH // size)
        for first in range(0, len(indexes), step):
            yield indexes[first : first + step]


def _runs(tags: Sequence[int]) -> list[range]:
    """The spans of IOB tags. A stray I opens one."""
    runs: list[range] = []
    for index, tag in enumerate(tags):
        if tag != OUTSIDE:
            continues = tag == INSIDE and runs and runs[-1].stop == index
            runs.append(range(runs.pop().start if continues else index, index + 1))
    return runs


class Reader:
    """Runs a model over sentences of at least one word."""

    def __init__(self, model: Model, runtime: Runtime) -> None:
        self.labels = model.labels
        self.runtime = runtime
        self._lexicon = model.lexicon
        self._has_clauses = model.shape.clauses
        self._spans = FeedbackDecoder(model.weights, "layer2", _IOB_TRANSITIONS)
        self._roles = FeedbackDecoder(model.weights, "layer3")
        self._no_role = penalty([[not role for role in self.labels.roles]])[0]
        self._has_roles = self.labels.role_mask.max(axis=1) == 0

    def read(self, sentences: Sequence[Sequence[str]], one_frame: bool = False) -> list[Reading]:
        """A reading per sentence. `one_frame` is the paper's task, where each sentence has exactly one."""
        one_frame = one_frame or not self._has_clauses
        clauses: list[_Clause] = []
        acts = []
        for sentence, (states, unit_scores, act_scores) in enumerate(self._encode(sentences)):
            if one_frame:
                units = [self._likeliest_unit(unit_scores)]
                acts.append((REQUEST, 0.0))
            else:
                units = [tuple(run) for run in _runs(unit_scores.argmax(axis=1).tolist())]
                acts.append((ACTS[act_scores.argmax()], float(act_scores.max() + unit_scores.max(axis=1).sum())))
            for unit, marks in zip(units, clause_marks(len(states), units), strict=True):
                anchor = unit[0] if unit else 0
                offset = max(0, min(anchor - _WORDS_BEFORE_CLAUSE, len(states) - WINDOW))
                window = slice(offset, offset + WINDOW)
                clauses.append(_Clause(sentence, len(states), unit, offset, states[window], marks[window]))
        read: dict[int, FrameReading] = {}
        for batch in batches_of_one_length(clauses, lambda clause: len(clause.states)):
            read.update(zip(batch, self._read_clauses([clauses[index] for index in batch]), strict=True))
        frames: list[list[FrameReading]] = [[] for _ in sentences]
        for index, clause in enumerate(clauses):
            frames[clause.sentence].append(read[index])
        return [Reading(tuple(words), *acts[index], tuple(frames[index])) for index, words in enumerate(sentences)]

    def _likeliest_unit(self, scores: Floats) -> tuple[int, ...]:
        if not self._has_clauses:
            return ()
        first = int(scores[:, BEGIN].argmax())
        return tuple(first + step for step in _runs([BEGIN, *scores[first + 1 :].argmax(axis=1).tolist()])[0])

    def _encode(self, sentences: Sequence[Sequence[str]]) -> Iterator[tuple[Floats, Floats, Floats]]:
        windows = [words[first : first + WINDOW] for words in sentences for first in range(0, len(words), WINDOW)]
        encoded: dict[int, tuple[Floats, ...]] = {}
        for batch in batches_of_one_length(windows, len):
            states, units, act = self.runtime.run("encode", self._lexicon.embed([windows[index] for index in batch]))
            encoded.update(zip(batch, zip(states, log_softmax(units), log_softmax(act), strict=True), strict=True))
        in_order = (encoded[index] for index in range(len(windows)))
        for words in sentences:
            own_states, own_units, acts = zip(*(next(in_order) for _ in range(0, len(words), WINDOW)), strict=True)
            # A condition in any window holds for all of them.
            least_a_request = min(acts, key=lambda act: float(act[ACTS.index(REQUEST)]))
            yield np.concatenate(own_states), np.concatenate(own_units), least_a_request

    def _read_clauses(self, clauses: list[_Clause]) -> Iterator[FrameReading]:
        marks = np.array([clause.marks for clause in clauses])
        attention, frame_logits, manner, inputs, gates, span_attention = self.runtime.run(
            "read_frame", np.array([clause.states for clause in clauses]), marks
        )
        frame_scores = log_softmax(frame_logits)
        frames = frame_scores.argmax(axis=1)
        action_scores = log_softmax(manner[:, :-2] + self.labels.action_mask[frames])
        tags = self._spans.decode(gates)
        gates, role_attention = self.runtime.run("read_roles", tags.states, inputs)
        in_span = (tags.labels != OUTSIDE) & self._has_roles[frames, None]
        roles = self._roles.decode(
            gates, np.where(in_span[:, :, None], self.labels.role_mask[frames, None], self._no_role)
        )
        attention = attention * marks[:, :, IN_CLAUSE]
        flags = manner[:, -2:] if self._has_clauses else np.full_like(manner[:, -2:], -np.inf)
        manner_scores = action_scores.max(axis=1) - np.logaddexp(0, -np.abs(flags)).sum(axis=1)
        for row, clause in enumerate(clauses):
            runs = _runs(tags.labels[row].tolist()) if self._has_roles[frames[row]] else []
            tag_scores = tags.log_probabilities[row].max(axis=1)
            spans, evidence, spans_score = [], [], float(tag_scores.sum())
            for run in runs:
                span, role_score = self._label_span(run, roles, row, clause.offset)
                spans.append(span)
                spans_score += role_score
                looked = (_spread(layer[row, run.start], clause) for layer in (span_attention, role_attention))
                evidence.append(SpanEvidence(float(tag_scores[run.start : run.stop + 1].sum()) + role_score, *looked))
            labels = Annotation(
                self.labels.frames[frames[row]],
                clause.unit or (clause.offset + int(attention[row].argmax()),),
                tuple(spans),
                self.labels.actions[action_scores[row].argmax()],
                negated=bool(flags[row, 0] > 0),
                early=bool(flags[row, 1] > 0),
            )
            frame_score = float(frame_scores[row].max() + manner_scores[row])
            yield FrameReading(
                labels,
                _spread(attention[row], clause),
                np.exp(frame_scores[row]),
                frame_score,
                spans_score,
                tuple(evidence),
            )

    def _label_span(self, run: range, roles: Steps, row: int, offset: int) -> tuple[Span, float]:
        # Later words mostly repeat the label fed back to them, so the doubt about a role shows on the first.
        scores = roles.log_probabilities[row, run.start : run.stop]
        role = int(scores.sum(axis=0).argmax())
        head = run.start + int(roles.extra[row, run.start : run.stop, 0].argmax())
        span = Span(self.labels.roles[role], offset + run.start, offset + run.stop, offset + head)
        return span, float(scores[0, role])


def _spread(weights: Floats, clause: _Clause) -> Floats:
    """A window's weights over the whole utterance."""
    if len(weights) == clause.length:
        return weights
    whole = np.zeros(clause.length, np.float32)
    whole[clause.offset : clause.offset + len(weights)] = weights
    return whole

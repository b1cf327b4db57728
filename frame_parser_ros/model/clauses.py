"""What the network reads for one lexical unit: its frame and action, then the spans and their roles."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..network.spec import IN_CLAUSE, OUTSIDE, Floats, penalty, tagged_runs
from ..semantics.example import Annotation, Span
from .folder import Model
from .label_decoder import LabelDecoder, Steps, log_softmax
from .runtimes import Runtime

# Rows follow O, B, I and the start: I may only continue a span.
IOB_TRANSITIONS = penalty([[True, True, False], [True, True, True], [True, True, True], [True, True, False]])


class Clause(NamedTuple):
    """A lexical unit, with layer 1's states and the clause's marks over a window that begins at word `offset`."""

    unit: tuple[int, ...]
    offset: int
    states: Floats
    marks: Floats
    utterance_length: int

    def spread(self, weights: Floats) -> tuple[float, ...]:
        """Weights of the window's words, as weights of the utterance's."""
        after = self.utterance_length - self.offset - len(weights)
        return (0.0,) * self.offset + tuple(weights.tolist()) + (0.0,) * after


class SpanEvidence(NamedTuple):
    """How sure layers 2 and 3 are of an argument, and where they looked, per word of the utterance."""

    log_probability: float
    span_attention: tuple[float, ...]
    role_attention: tuple[float, ...]


@dataclass(frozen=True)
class FrameReading:
    """One frame. `attention` is the weights that pooled its decision."""

    labels: Annotation
    attention: tuple[float, ...]
    frame_probabilities: NDArray[np.float64]
    frame_log_probability: float
    spans_log_probability: float
    evidence: tuple[SpanEvidence, ...]
    # In a tree, the position of its step.
    verb: int = 0

    def moved(self, by: int, length: int) -> "FrameReading":
        """The frame in an utterance of this length, where its words stand later."""

        def spread(weights: tuple[float, ...]) -> tuple[float, ...]:
            return (0.0,) * by + weights + (0.0,) * (length - by - len(weights))

        spans = tuple(Span(s.role, s.start + by, s.end + by, (s.head or 0) + by) for s in self.labels.spans)
        labels = replace(self.labels, unit=tuple(at + by for at in self.labels.unit), spans=spans)
        evidence = tuple(SpanEvidence(one.log_probability, *map(spread, one[1:])) for one in self.evidence)
        return replace(self, labels=labels, attention=spread(self.attention), evidence=evidence, verb=self.verb + by)


class _Manner(NamedTuple):
    action: str
    negated: bool
    early: bool
    log_probability: float


class ClauseReader:
    """Runs the stages that follow `encode`, for a model that reads no trees."""

    def __init__(self, model: Model, runtime: Runtime) -> None:
        self._labels = labels = model.labels
        self._runtime = runtime
        self._has_flags = model.shape.clauses
        self._spans = LabelDecoder(model.weights, "layer2", IOB_TRANSITIONS)
        self._roles = LabelDecoder(model.weights, "layer3")
        # Per frame and IOB tag, what rules roles out: "" is the only one outside a span, and in a frame that has none.
        no_role = penalty([[not role for role in labels.roles]])[0]
        self._role_masks = np.array(
            [
                [mask if labels.frame_roles[frame] and tag != OUTSIDE else no_role for tag in range(3)]
                for frame, mask in zip(labels.frames, labels.role_mask, strict=True)
            ]
        )

    def read(self, clauses: Sequence[Clause]) -> Iterator[FrameReading]:
        """A reading per clause. Their windows must be of one length."""
        marks = np.array([clause.marks for clause in clauses])
        attention, frame_logits, manner_logits, inputs, gates, span_attention, *_ = self._runtime.run(
            "read_frame", np.array([clause.states for clause in clauses]), marks
        )
        tags = self._spans.decode(gates)
        gates, role_attention = self._runtime.run("read_roles", tags.states, inputs)
        frames = frame_logits.argmax(axis=1)
        roles = self._roles.decode(gates, self._role_masks[frames[:, None], tags.labels])
        attention = attention * marks[:, :, IN_CLAUSE]
        frame_scores = log_softmax(frame_logits)
        for row, (clause, frame) in enumerate(zip(clauses, frames.tolist(), strict=True)):
            name = self._labels.frames[frame]
            tag_scores = list(map(max, tags.log_probabilities[row].tolist()))
            spans, evidence, spans_score = [], [], sum(tag_scores)
            for run in tagged_runs(tags.labels[row].tolist()) if self._labels.frame_roles[name] else ():
                span, role_score = self._label_span(run, roles, row, clause.offset)
                spans.append(span)
                spans_score += role_score
                looked = (clause.spread(layer[row, run.start]) for layer in (span_attention, role_attention))
                evidence.append(SpanEvidence(sum(tag_scores[run.start : run.stop + 1]) + role_score, *looked))
            manner = self._manner(name, manner_logits[row].tolist())
            unit = clause.unit or (clause.offset + int(attention[row].argmax()),)
            yield FrameReading(
                Annotation(name, unit, tuple(spans), manner.action, None, manner.negated, manner.early),
                clause.spread(attention[row]),
                np.exp(frame_scores[row]),
                float(frame_scores[row, frame]) + manner.log_probability,
                spans_score,
                tuple(evidence),
            )

    def _manner(self, frame: str, logits: list[float]) -> _Manner:
        """`logits` has one for each action, then "negated" and "early"."""
        actions = {action: logits[self._labels.actions.index(action)] for action in self._labels.frame_actions[frame]}
        action = max(actions, key=actions.__getitem__)
        score = -math.log(sum(math.exp(logit - actions[action]) for logit in actions.values()))
        negated, early = logits[-2:] if self._has_flags else (-math.inf, -math.inf)
        score -= math.log1p(math.exp(-abs(negated))) + math.log1p(math.exp(-abs(early)))
        return _Manner(action, negated > 0, early > 0, score)

    def _label_span(self, run: range, roles: Steps, row: int, offset: int) -> tuple[Span, float]:
        # Later words mostly repeat the label fed back to them, so the doubt about a role shows on the first.
        scores = roles.log_probabilities[row, run.start : run.stop]
        role = int(np.add.reduce(scores).argmax())
        head = run.start + int(roles.extra[row, run.start : run.stop, 0].argmax())
        span = Span(self._labels.roles[role], offset + run.start, offset + run.stop, offset + head)
        return span, float(scores[0, role])

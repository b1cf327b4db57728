"""The loss on frames, spans and roles, and that of a network which reads nothing else."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from ..model.folder import Model
from ..network.spec import BEGIN, IN_CLAUSE, INSIDE, Floats, Labels, clause_marks
from ..network.three_lstm import ThreeLstm
from ..semantics.example import ACTS, Annotation, Example

IGNORED = -100
# The discriminant words' part of the attention target; the lexical unit has the rest.
_CUE_SHARE = 0.1
# That of a word which tells the frame's actions apart, as "off" does.
_DECIDING_SHARE = 0.4


def entropy(logits: Tensor, wanted: object, allowed: object = True) -> Tensor:
    """The summed cross-entropy over the last axis, among the allowed choices."""
    ruled_out, targets = (torch.as_tensor(np.asarray(one), device=logits.device) for one in (allowed, wanted))
    masked = logits.float().masked_fill(~ruled_out, -1e4)
    return functional.cross_entropy(masked.flatten(end_dim=-2), targets.long().flatten(), reduction="sum")


def _tag(tags: NDArray[np.int64], start: int, end: int) -> None:
    tags[start:end] = INSIDE
    tags[start] = BEGIN


def unit_targets(example: Example) -> NDArray[np.int64]:
    """IOB tags. Only a unit's first run of words has them, so that "pick it up" is one lexical unit and not two."""
    units = np.zeros(len(example.words), np.int64)
    for frame in example.frames:
        run = sum(position - frame.unit[0] == step for step, position in enumerate(frame.unit))
        _tag(units, frame.unit[0], frame.unit[0] + run)
    return units


def span_targets(frames: Sequence[Annotation], length: int, labels: Labels) -> NDArray[np.int64]:
    """Each frame's IOB tags, and each frame's roles."""
    targets = np.zeros((2, len(frames), length), np.int64)
    for row, frame in enumerate(frames):
        for span in frame.spans:
            _tag(targets[0, row], span.start, span.end)
            targets[1, row, span.start : span.end] = labels.roles.index(span.role)
    return targets


def argument_loss(tags: Tensor, roles: Tensor, frames: Sequence[Annotation], targets: NDArray[np.int64]) -> Tensor:
    """On the logits of layers 2 and 3. The last of those for roles scores each word as its argument's head."""
    loss = entropy(tags, targets[0]) + entropy(roles[:, :, :-1], targets[1])
    spans = [(row, span) for row, frame in enumerate(frames) for span in frame.spans if span.head is not None]
    if not spans:
        return loss
    inside = [[span.start <= word < span.end for word in range(tags.shape[1])] for _, span in spans]
    return loss + entropy(roles[[row for row, _ in spans], :, -1], [span.head for _, span in spans], inside)


def attention_target(frame: Annotation, in_clause: Floats, deciding: Sequence[int] = ()) -> Floats:
    """The weights that a frame's attention should have."""
    target = np.zeros(len(in_clause), np.float32)
    if cues := list(frame.cues or ()):
        target[cues] = _CUE_SHARE / len(cues)
    target[list(frame.unit)] = (1 - _CUE_SHARE) / len(frame.unit)
    target[list(deciding)] = (1 - _CUE_SHARE) * _DECIDING_SHARE / (1 - _DECIDING_SHARE)
    target *= in_clause
    target /= max(target.sum(), 1e-9)
    return target


def frame_loss(network: ThreeLstm, model: Model, batch: Sequence[Example], attention_weight: float) -> Tensor:
    """The summed loss of examples of one length."""
    labels, length = model.labels, len(batch[0].words)
    device = next(network.parameters()).device

    def tensor(values: object, kind: torch.dtype = torch.long) -> Tensor:
        return torch.as_tensor(np.asarray(values), dtype=kind, device=device)

    vectors = tensor(model.lexicon.embed([example.words for example in batch]), torch.float)
    frames = [frame for example in batch for frame in example.frames]
    owners = [index for index, example in enumerate(batch) for _ in example.frames]
    units = [unit_targets(one) if one.annotated or one.frames else np.full(length, IGNORED) for one in batch]
    acts = [ACTS.index(example.act) for example in batch]
    if not frames:
        _, unit_logits, act_logits = network.encode(vectors)
        return entropy(unit_logits, units) + entropy(act_logits, acts)

    targets = span_targets(frames, length, labels)
    marks = np.concatenate([clause_marks(length, [frame.unit for frame in example.frames]) for example in batch])
    scores = network(vectors, tensor(owners), tensor(marks, torch.float), *tensor(targets))
    frame_ids = [labels.frames.index(frame.frame) for frame in frames]
    actions = [labels.actions.index(frame.action) if frame.action else IGNORED for frame in frames]
    loss = (
        entropy(scores.frame, frame_ids)
        + argument_loss(scores.tags, scores.roles, frames, targets)
        + entropy(scores.manner[:, :-2] + tensor(labels.action_mask[frame_ids], torch.float), actions)
    )
    if model.shape.clauses:
        flags = tensor([[frame.negated, frame.early] for frame in frames], torch.float)
        loss = loss + entropy(scores.units, units) + 2 * entropy(scores.act, acts)
        loss = loss + functional.binary_cross_entropy_with_logits(scores.manner[:, -2:], flags, reduction="sum")
    if attention_weight:
        wanted = [attention_target(frame, marks[row, :, IN_CLAUSE]) for row, frame in enumerate(frames)]
        loss = loss - attention_weight * (tensor(wanted, torch.float) * scores.log_attention).sum()
    return loss

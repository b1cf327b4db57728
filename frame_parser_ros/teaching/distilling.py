"""A loss that holds a model to its earlier self on every sentence but the taught ones."""

from collections.abc import Collection, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..model.folder import Model
from ..network.three_lstm import Scores, ThreeLstm, choose_device
from ..network.torch_runtime import restore
from ..semantics.example import Example
from ..semantics.tags import PARTS, ZONES
from ..training.loop import batch_loss

# Softened, so that how sure the model was is kept too: its calibration depends on that.
_TEMPERATURE = 2.0
_GUESSED_WEIGHT = 2.0


class Distilling:
    """`batch_loss`, plus the divergence from `teacher`. The two must share a frozen encoder, which runs only once.

    The labels of the `guessed` are only the teacher's own, and learning them would make its doubts certainties.
    """

    def __init__(
        self, teacher: Model, taught: Collection[Example], guessed: Collection[Example], weight: float, device: str
    ) -> None:
        self._teacher = restore(teacher.shape, teacher.labels, teacher.weights).to(choose_device(device)).eval()
        self._teacher.encoder = nn.Identity()
        self._taught, self._guessed, self._weight = taught, guessed, weight

    def __call__(self, network: ThreeLstm, model: Model, batch: Sequence[Example], attention_weight: float) -> Tensor:
        """The summed loss of a batch."""
        labelled, guessed = ([e for e in batch if (e in self._guessed) == is_so] for is_so in (False, True))
        losses = [*self._parts(network, model, labelled, attention_weight)] if labelled else []
        losses += [_GUESSED_WEIGHT * self._parts(network, model, guessed, attention_weight)[1]] if guessed else []
        return torch.stack(losses).sum()

    def _parts(
        self, network: ThreeLstm, model: Model, batch: Sequence[Example], attention_weight: float
    ) -> tuple[Tensor, Tensor]:
        """The loss on the labels, and the weighted divergence."""
        seen: dict[str, Any] = {}
        with (
            network.encoder.register_forward_hook(lambda _, inputs, output: seen.update(encoded=output)),
            network.register_forward_hook(lambda _, inputs, output: seen.update(inputs=inputs, scores=output)),
        ):
            loss = batch_loss(network, model, batch, attention_weight)
        if "scores" not in seen:  # no sentence of the batch has a frame
            return loss, loss * 0
        _, owners, *labels = seen["inputs"]
        with torch.no_grad():
            wanted: Scores = self._teacher(seen["encoded"], owners, *labels)
        found: Scores = seen["scores"]
        rehearsed = torch.tensor([example not in self._taught for example in batch], device=owners.device)
        per_sentence = _divergence(found.units, wanted.units) + _divergence(found.act, wanted.act)
        per_frame = (
            _divergence(found.frame, wanted.frame)
            + _divergence(found.log_attention, wanted.log_attention)
            + _divergence(found.tags, wanted.tags)
            + _divergence(found.roles[:, :, :-1], wanted.roles[:, :, :-1])
            + _divergence(found.roles[:, :, -1], wanted.roles[:, :, -1])
            + _divergence(_flags(found), _flags(wanted))
        )
        if (
            found.words is not None
            and found.skill is not None
            and wanted.words is not None
            and wanted.skill is not None
        ):
            tags = zip(
                *(torch.split(logits, [len(ZONES), len(PARTS)], dim=2) for logits in (found.words, wanted.words)),
                strict=True,
            )
            per_sentence = sum((_divergence(*pair) for pair in tags), per_sentence)
            per_frame = per_frame + _divergence(found.skill, wanted.skill)
        return loss, self._weight * (per_sentence[rehearsed].sum() + per_frame[rehearsed[owners]].sum())


def _flags(scores: Scores) -> Tensor:
    """Negated and early, each as two classes."""
    flags = scores.manner[:, -2:]
    return torch.stack([flags, torch.zeros_like(flags)], dim=2)


def _divergence(found: Tensor, wanted: Tensor) -> Tensor:
    """Kullback-Leibler over the last axis, summed for each row."""
    found, wanted = (functional.log_softmax(logits / _TEMPERATURE, dim=-1) for logits in (found, wanted))
    return (wanted.exp() * (wanted - found)).flatten(start_dim=1).sum(dim=1) * _TEMPERATURE**2

"""A loss that holds a model to its earlier self on every sentence but the taught ones."""

from collections.abc import Collection, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..model.folder import Model
from ..network.three_lstm import ThreeLstm, choose_device
from ..network.torch_runtime import restore
from ..network.tree_labels import DETAILS
from ..semantics.example import Example
from ..training.tree_loss import Logits, TreeBatch

# Softened, so that how sure the model was is kept too: its calibration depends on that.
_TEMPERATURE = 2.0
_GUESSED_WEIGHT = 2.0


class Distilling:
    """`tree_loss`, plus the divergence from `teacher`. The two must share a frozen encoder, which runs only once.

    The labels of the `guessed` are only the teacher's own, and learning them would make its doubts certainties.
    """

    def __init__(
        self, teacher: Model, taught: Collection[Example], guessed: Collection[Example], weight: float, device: str
    ) -> None:
        self._device = choose_device(device)
        self._teacher = restore(teacher.shape, teacher.labels, teacher.weights).to(self._device).eval()
        self._teacher.encoder = nn.Identity()
        self._taught, self._guessed, self._weight = taught, guessed, weight

    def __call__(
        self, network: ThreeLstm, model: Model, examples: Sequence[Example], attention_weight: float
    ) -> Tensor:
        """The summed loss of a batch."""
        losses = []
        for is_guessed in (False, True):
            if own := [example for example in examples if (example in self._guessed) == is_guessed]:
                batch = TreeBatch(model, own, self._device)
                encoded = batch.encoded(network)
                found = batch.logits(network, encoded)
                with torch.no_grad():
                    wanted = batch.logits(self._teacher, encoded)
                rehearsed = torch.tensor([example not in self._taught for example in own], device=self._device)
                drift = self._weight * _drift(found, wanted, rehearsed, batch)
                losses += [_GUESSED_WEIGHT * drift] if is_guessed else [drift, batch.loss(found, attention_weight)]
        return torch.stack(losses).sum()


def _drift(found: Logits, wanted: Logits, rehearsed: Tensor, batch: TreeBatch) -> Tensor:
    of_steps = rehearsed[batch.owners]
    rows = dict.fromkeys(("attention", "frame", "step"), of_steps) | dict.fromkeys(
        ("spans", "roles"), of_steps[batch.rows]
    )
    divergences = (
        _divergence(*pair)[rows.get(name, rehearsed)].sum()
        for name in found
        for pair in zip(_choices(name, found[name]), _choices(name, wanted[name]), strict=True)
    )
    return torch.stack(list(divergences)).sum()


def _choices(name: str, logits: Tensor) -> list[Tensor]:
    """The logits as arrays whose last axis is one choice."""
    if name == "flags":
        switches = logits[..., len(DETAILS) :]
        return [logits[..., : len(DETAILS)], torch.stack([switches, torch.zeros_like(switches)], dim=-1)]
    return [logits[..., :-1], logits[..., -1]] if name == "roles" else [logits]


def _divergence(found: Tensor, wanted: Tensor) -> Tensor:
    """Kullback-Leibler over the last axis, summed for each row."""
    found, wanted = (functional.log_softmax(logits / _TEMPERATURE, dim=-1) for logits in (found, wanted))
    return (wanted.exp() * (wanted - found)).flatten(start_dim=1).sum(dim=1) * _TEMPERATURE**2

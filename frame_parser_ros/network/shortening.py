"""Spares an exported encoder the work on [CLS].

In a BERT's first layers that token hardly depends on the sentence, so its keys and values can be constants. It is one
row in seven of a short command, and the row whose few huge channels suit 8-bit arithmetic worst.
"""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

from .encoder import Encoder, EncoderLayer
from .spec import Floats

# How far [CLS] may vary between sentences, as a part of its length. MiniLM's varies by under 0.01.
_STEADY = 0.02


class _Shortened(nn.Module):
    def __init__(self, encoder: Encoder, layers: list[EncoderLayer], openings: list[Tensor]) -> None:
        super().__init__()
        self.encoder = encoder
        self._layers = layers
        self._openings = openings

    def forward(self, vectors: Tensor) -> Tensor:
        per_sentence = vectors[:, :1, :1] * 0  # repeats a constant with fewer operations than `expand`
        words = torch.cat([vectors, per_sentence + self.encoder.borders[1]], dim=1)
        words = self.encoder.norm(words + self.encoder.positions[1:][: words.shape[1]])
        for layer, opening in zip(self._layers, self._openings, strict=True):
            context = layer.attend(torch.cat([per_sentence + opening, layer.query_key_value(words)], dim=1))
            if layer is self._layers[-1]:  # nothing reads the last layer's [SEP]
                words = layer.update(words[:, :-1], context[:, 1:-1])
            else:
                words = layer.update(words, context[:, 1:])
        return words


def shortened(encoder: Encoder, typical_inputs: Iterable[Floats]) -> nn.Module:
    """A quicker stand-in for an encoder in evaluation mode; or the encoder, if its [CLS] does follow the sentence."""
    layers = [layer for layer in encoder.layers if isinstance(layer, EncoderLayer)]
    seen: dict[nn.Module, list[Tensor]] = {layer: [] for layer in layers}
    hooks = [layer.register_forward_pre_hook(lambda at, given: seen[at].append(given[0][:, 0])) for layer in layers]
    with torch.no_grad():
        for vectors in typical_inputs:
            encoder(torch.tensor(vectors))
        for hook in hooks:
            hook.remove()
        states = [torch.cat(seen[layer]) for layer in layers]
        if any(rows.std(dim=0).norm() > _STEADY * rows.mean(dim=0).norm() for rows in states):
            return encoder
        openings = [layer.query_key_value(rows.mean(dim=0)) for layer, rows in zip(layers, states, strict=True)]
    return _Shortened(encoder, layers, openings)

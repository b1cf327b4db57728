"""The first layers of a BERT-style encoder, run over whole words."""

import torch
from torch import Tensor, nn

POSITIONS = 96


class EncoderLayer(nn.Module):
    """One post-norm transformer layer, in plain operations so that it exports for any length."""

    def __init__(self, size: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.head_size = size // heads
        self.query_key_value = nn.Linear(size, 3 * size)
        self.attended = nn.Linear(size, size)
        self.attended_norm = nn.LayerNorm(size, eps=1e-12)
        self.expand = nn.Linear(size, 4 * size)
        self.contract = nn.Linear(4 * size, size)
        self.output_norm = nn.LayerNorm(size, eps=1e-12)
        self.dropout = nn.Dropout(0.1)

    def forward(self, words: Tensor) -> Tensor:
        """Map (sentences, words, size) to the same shape."""
        return self.update(words, self.attend(self.query_key_value(words)))

    def attend(self, projections: Tensor) -> Tensor:
        """Each word's context, from the words' queries, keys and values."""
        # Each reshape takes its sizes from its own input, so that ONNX Runtime can make them constants.
        split = projections.reshape(projections.shape[0], projections.shape[1], 3 * self.heads, self.head_size)
        query, key, value = torch.split(split.transpose(1, 2), self.heads, dim=1)
        weights = torch.softmax(query @ key.transpose(2, 3) * self.head_size**-0.5, dim=-1)
        context = (weights @ value).transpose(1, 2)
        return context.reshape(context.shape[0], context.shape[1], self.heads * self.head_size)

    def update(self, words: Tensor, context: Tensor) -> Tensor:
        """The layer's output for words with this context."""
        words = self.attended_norm(words + self.dropout(self.attended(context)))
        output: Tensor = self.output_norm(words + self.dropout(self.contract(nn.functional.gelu(self.expand(words)))))
        return output


class Encoder(nn.Module):
    """Adds positions to word vectors and puts them in context."""

    def __init__(self, size: int, layers: int, heads: int) -> None:
        super().__init__()
        self.positions = nn.Parameter(torch.zeros(POSITIONS, size))
        self.norm = nn.LayerNorm(size, eps=1e-12)
        self.layers = nn.Sequential(*(EncoderLayer(size, heads) for _ in range(layers)))
        # BERT's layers expect [CLS] and [SEP] around a sentence, and park idle attention on them.
        self.borders = nn.Parameter(torch.zeros(2, size))

    def forward(self, vectors: Tensor) -> Tensor:
        """Map (sentences, words, size) to the same shape."""
        borders = self.borders.expand(vectors.shape[0], -1, -1)
        words = torch.cat([borders[:, :1], vectors, borders[:, 1:]], dim=1)
        output: Tensor = self.layers(self.norm(words + self.positions[: words.shape[1]]))
        return output[:, 1:-1]

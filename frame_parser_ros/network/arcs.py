"""Scores the labelled arcs of a tree over layer 1's states."""

import torch
from torch import Tensor, nn

from .encoder import Encoder
from .spec import Shape
from .tree_labels import ACTIONS, DETAILS, MARKS, SWITCHES, TAGS, TreeScores

_VIEW = 192
_FARTHEST = 16


def _view(size: int) -> nn.Module:
    return nn.Sequential(nn.Linear(size, _VIEW), nn.GELU(), nn.Linear(_VIEW, _VIEW))


class Pointer(nn.Module):
    """Each word's logits over some fixed choices, and then over the words."""

    def __init__(self, size: int, choices: int) -> None:
        super().__init__()
        self.source, self.target = _view(size), _view(size)
        self.choices = nn.Parameter(torch.zeros(_VIEW, choices))
        # How far it tends to reach, and which way, depends on the word.
        self.reach = nn.Linear(_VIEW, 2 * _FARTHEST + 1)

    def forward(self, states: Tensor) -> Tensor:
        """Map (sentences, words, size) to (sentences, words, choices + words)."""
        source, place = self.source(states), torch.arange(states.shape[1], device=states.device)
        distances = (place[None, :] - place[:, None]).clamp(-_FARTHEST, _FARTHEST) + _FARTHEST
        reach = self.reach(source).gather(2, distances.expand(states.shape[0], -1, -1))
        return torch.cat([source @ self.choices, source @ self.target(states).mT * _VIEW**-0.5 + reach], dim=2)


class Arcs(nn.Module):
    """A word's tag is scored first, and its arcs see that."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.tags = nn.Sequential(nn.Linear(size, size), nn.GELU(), nn.Linear(size, len(TAGS)))
        self.tag_embedding = nn.Linear(len(TAGS), size, bias=False)
        self.heads, self.referents, self.attention = Pointer(size, 1), Pointer(size, 2), Pointer(size, 0)
        self.actions = nn.Linear(size, len(ACTIONS))
        self.flags = nn.Sequential(nn.Linear(2 * size, size), nn.GELU(), nn.Linear(size, len(DETAILS) + len(SWITCHES)))

    def forward(self, states: Tensor) -> TreeScores[Tensor]:
        """A step's action is read from nothing but what its verb's attention pools."""
        tags = self.tags(states)
        tagged = states + self.tag_embedding(tags.softmax(dim=2))
        attention = self.attention(tagged).log_softmax(dim=2)
        pooled = attention.exp() @ states
        details, switches = self.flags(torch.cat([tagged, pooled], dim=2)).split([len(DETAILS), len(SWITCHES)], dim=2)
        arcs = self.heads(tagged), self.referents(tagged)
        return TreeScores(tags, *arcs, self.actions(pooled), details, switches, attention)


class TreeNetwork(nn.Module):
    """The encoder and layer 1 of 3LSTM-ATT under `Arcs`, without the layers for FrameNet's spans and roles."""

    def __init__(self, shape: Shape, dropout: float = 0.0) -> None:
        super().__init__()
        self.marks = nn.Parameter(torch.zeros(MARKS, shape.embedding_size))
        self.encoder = Encoder(shape.embedding_size, shape.encoder_layers, shape.encoder_heads)
        self.layer1 = nn.LSTM(shape.embedding_size, shape.embedding_size // 2, batch_first=True, bidirectional=True)
        self.arcs = Arcs(shape.embedding_size)
        self.dropout = nn.Dropout(dropout)

    def forward(self, vectors: Tensor, marks: Tensor) -> TreeScores[Tensor]:
        """Score sentences of one length."""
        encoded = self.encoder(vectors + marks @ self.marks)
        scores: TreeScores[Tensor] = self.arcs(self.dropout(encoded + self.layer1(self.dropout(encoded))[0]))
        return scores

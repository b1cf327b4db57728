"""Scores the labelled arcs of a tree over layer 1's states."""

import torch
from torch import Tensor, nn

from .tree_labels import DETAILS, SWITCHES, TAGS, TreeScores

_VIEW = 160
_FARTHEST = 16
_BRACKETS = sorted({tag.name for tag in TAGS})
_TAGS_OF_BRACKETS = torch.tensor([[float(tag.name == name) for tag in TAGS] for name in _BRACKETS])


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
        arcs = source @ self.target(states).transpose(1, 2) * _VIEW**-0.5
        return torch.cat([source @ self.choices, arcs + reach], dim=2)


class Arcs(nn.Module):
    """A word's tag is scored first, and its arcs and flags see that."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.hidden = nn.Sequential(nn.Linear(size, size), nn.GELU())
        self.tags = nn.Linear(size, len(TAGS))
        # What a bracket's tags have in common, so that a rare one learns from its like.
        self.brackets = nn.Linear(size, len(_BRACKETS), bias=False)
        self.tag_embedding = nn.Linear(len(TAGS), size, bias=False)
        self.heads, self.referents = Pointer(size, 1), Pointer(size, 2)
        self.flags = nn.Sequential(nn.Linear(size, size), nn.GELU(), nn.Linear(size, len(DETAILS) + len(SWITCHES)))

    def forward(self, states: Tensor) -> TreeScores[Tensor]:
        """Score sentences of one length."""
        hidden = self.hidden(states)
        tags = self.tags(hidden) + self.brackets(hidden) @ _TAGS_OF_BRACKETS.to(states.device)
        tagged = states + self.tag_embedding(tags.softmax(dim=2))
        return TreeScores(tags, self.heads(tagged), self.referents(tagged), self.flags(tagged))

"""Trains the arc scorer on labelled sentences, to measure what they teach and to find wrong labels."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ...corpora.aligning import Aligned
from ...languages.language import Language
from ...model.tree_decoder import Decoded, decode
from ...model.windows import WINDOW
from ...network import tree_labels
from ...network.arcs import TreeNetwork
from ...network.lexicon import Lexicon
from ...network.pretrained import MINILM, load_pretrained
from ...network.spec import Floats, Shape
from ...network.tree_labels import TreeScores, allowed_heads, allowed_referents, marks_of, tag_of
from ...semantics.inventory import HELP, STOP
from ...semantics.tree import EARLIER, TASKS, Part, Tree, Word
from ..loop import Optimisation, optimise, same_length_batches

_IGNORED = -100
_TAG_NUMBERS = {tag: number for number, tag in enumerate(tree_labels.TAGS)}
_SWAPPED_PARTS = (Part.NOUN, Part.NAME, Part.ATTRIBUTE)
# Shorter words are mostly such as "me", "here" and "left", whose meaning the labels depend on.
_SHORTEST_SWAPPED = 5
_LONGEST_JOINED = 14
_JOINED_ACTIONS = TASKS - {STOP, HELP, "lack"}


class _Sample(NamedTuple):
    tree: Tree
    marks: Floats

    @property
    def words(self) -> list[str]:
        return [word.text for word in self.tree.words]


@dataclass(frozen=True)
class TreeRecipe:
    """How much of the encoder is kept, and how it learns."""

    encoder_layers: int = 6
    epochs: int = 8
    optimisation: Optimisation = Optimisation(1.5e-3, 2e-4, 0.15, 32, attention_weight=0.3, half_precision=True)


@dataclass(frozen=True)
class TreeReader:
    """A trained network with its words."""

    network: TreeNetwork
    lexicon: Lexicon
    language: Language

    @classmethod
    def untrained(cls, language: Language, recipe: TreeRecipe, words: Iterable[str]) -> "TreeReader":
        """The pretrained encoder under fresh layers. Of a multilingual one it keeps the pieces of such words."""
        found = load_pretrained(language.training.encoder or MINILM, recipe.encoder_layers, language, set(words))
        shape = Shape(found.lexicon.table.shape[1], encoder_layers=recipe.encoder_layers, encoder_heads=found.heads)
        torch.manual_seed(recipe.optimisation.seed)
        network = TreeNetwork(shape, recipe.optimisation.dropout)
        network.encoder.load_state_dict(found.encoder)
        return cls(network, found.lexicon, language)

    def train(self, sentences: Sequence[Aligned], recipe: TreeRecipe) -> None:
        """Each epoch sees every sentence once, varied afresh. The last step's weights are kept."""
        settings = recipe.optimisation
        rng = random.Random(settings.seed)
        varied = _Variations([_Sample(one.tree, marks_of(one.text, one.tokens)) for one in sentences], rng)
        epochs = (same_length_batches(varied.epoch(), settings.batch_size, rng) for _ in range(recipe.epochs))
        batches = [batch for epoch in epochs for batch in epoch]
        pretrained = list(self.network.encoder.parameters())
        optimise(self.network.train(), pretrained, batches, lambda batch: self._loss(batch, settings), settings, "arcs")

    def read(self, text: str) -> tuple[Aligned, float]:
        """The likeliest tree of a text's first `WINDOW` tokens, and its probability, which is 0 if it has more."""
        tokens = self.language.tokenize(text)
        words, decoded = [token.word for token in tokens[:WINDOW]], Decoded(Tree(()), 1.0)
        if words:
            with torch.no_grad():
                self.network.eval()
                scores = self._scores([words], [marks_of(text, tokens[:WINDOW])])
            decoded = decode(words, TreeScores(*(logits[0].cpu().numpy() for logits in vars(scores).values())))
        return Aligned(text, tokens[:WINDOW], decoded.tree), decoded.probability * (len(tokens) <= WINDOW)

    def _tensor(self, values: object) -> Tensor:
        return torch.as_tensor(np.asarray(values), device=self.network.marks.device)

    def _scores(self, sentences: Sequence[Sequence[str]], marks: Sequence[Floats]) -> TreeScores[Tensor]:
        scores: TreeScores[Tensor] = self.network(self._tensor(self.lexicon.embed(sentences)), self._tensor(marks))
        return scores

    def _loss(self, batch: Sequence[_Sample], settings: Optimisation) -> Tensor:
        scores = self._scores([sample.words for sample in batch], [sample.marks for sample in batch])
        targets = np.array([[_targets(word, at) for at, word in enumerate(one.tree.words)] for one in batch])
        tags, heads, referents, actions, details, verbs = np.moveaxis(targets[..., :6], 2, 0)

        def entropy(logits: Tensor, wanted: object, allowed: object = True) -> Tensor:
            logits = logits.float().masked_fill(~self._tensor(allowed), -1e4)
            return functional.cross_entropy(logits.flatten(end_dim=1), self._tensor(wanted).flatten(), reduction="sum")

        is_head = self._tensor(details != _IGNORED)
        switches = self._tensor(targets[..., 6:])[is_head].float()
        return (
            entropy(scores.tags, tags)
            + entropy(scores.heads, heads, allowed_heads(tags))
            + entropy(scores.referents, referents, allowed_referents(tags))
            + entropy(scores.actions, actions)
            + entropy(scores.details, details)
            + functional.binary_cross_entropy_with_logits(scores.switches[is_head].float(), switches, reduction="sum")
            + settings.attention_weight * entropy(scores.attention, verbs)
        )


def _targets(word: Word, position: int) -> list[int]:
    """The numbers of a word's tag, head, referent, action, detail and attended word; then its switches."""
    label, is_verb = word.label, word.part is Part.VERB
    flags = label.flags if label else frozenset()
    detail = next((number for number, name in enumerate(tree_labels.DETAILS) if name in flags), 0)
    return [
        _TAG_NUMBERS[tag_of(word)],
        word.head + 1,
        0 if word.refers is None else 1 if word.refers == EARLIER else word.refers + 2,
        tree_labels.ACTIONS.index(label.name) if label and is_verb else _IGNORED,
        detail if label else _IGNORED,
        position if is_verb else _IGNORED,
        *(name in flags for name in tree_labels.SWITCHES),
    ]


class _Variations:
    """The same trees with other nouns in them, joined to another, or as a recogniser writes them."""

    def __init__(self, samples: list[_Sample], rng: random.Random) -> None:
        self._samples, self._rng = samples, rng
        words = [word for sample in samples for word in sample.tree.words if len(word.text) >= _SHORTEST_SWAPPED]
        self._others = {part: [word.text for word in words if word.part is part] for part in _SWAPPED_PARTS}
        self._joinable = [sample for sample in samples if self._can_join(sample)]

    @staticmethod
    def _can_join(sample: _Sample) -> bool:
        """A reply, a stop or an unresolved pronoun would mean something else beside another command."""
        steps, words = sample.tree.steps, sample.tree.words
        is_plain = all(step.name in _JOINED_ACTIONS and "cut" not in step.flags for step in steps)
        return bool(steps) and is_plain and len(words) < _LONGEST_JOINED and all(w.refers != EARLIER for w in words)

    def epoch(self) -> list[_Sample]:
        return [self._varied(sample) for sample in self._samples]

    def _varied(self, sample: _Sample) -> _Sample:
        rng, (tree, marks) = self._rng, sample
        if rng.random() < 0.1 and self._can_join(sample):
            other = rng.choice(self._joinable)
            tree, marks = tree.followed_by(other.tree), np.vstack([marks, other.marks])
        if rng.random() < 0.25:
            tree = Tree(tuple(map(self._swapped, tree.words)))
        style, marks = rng.random(), marks.copy()
        if style < 0.25:
            marks[:] = 0
        elif style < 0.5 and len(marks):
            marks[0, 0] = marks[-1, 1] = 1
        return _Sample(tree, marks)

    def _swapped(self, word: Word) -> Word:
        is_swapped = word.part in self._others and len(word.text) >= _SHORTEST_SWAPPED and self._rng.random() < 0.3
        return replace(word, text=self._rng.choice(self._others[word.part])) if is_swapped else word

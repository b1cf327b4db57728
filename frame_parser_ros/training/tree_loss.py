"""The loss of a network that reads trees: arcs for every sentence, and frames and roles for those that have them."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ..corpora.actions import deciding_words
from ..model.folder import Model
from ..network.marks import marked_vectors
from ..network.spec import IN_CLAUSE, clause_marks
from ..network.three_lstm import ThreeLstm
from ..network.tree_labels import DETAILS, SWITCHES, TAGS, allowed_heads, allowed_referents, tag_of
from ..semantics.example import Annotation, Example
from ..semantics.tree import EARLIER, Part, Word
from .frame_loss import IGNORED, argument_loss, attention_target, entropy, span_targets, unit_targets

_TAG_NUMBERS = {tag: number for number, tag in enumerate(TAGS)}
# A tree does not say which further words settle a step, so its verb draws the attention only this much, and
# a verb that settles nothing by itself hardly at all.
_UNMARKED_ATTENTION = 0.15

Logits = dict[str, Tensor]


class TreeBatch:
    """Examples of one length, each with its tree. Where one has a frame for each step, those are learnt too."""

    def __init__(self, model: Model, examples: Sequence[Example], device: torch.device) -> None:
        self._model, self._examples, self._device = model, examples, device
        trees, length = [example.tree for example in examples if example.tree], len(examples[0].words)
        self._words = np.array([[_targets(word) for word in tree.words] for tree in trees])
        verbs = [[at for at, word in enumerate(tree.words) if word.part is Part.VERB] for tree in trees]
        # Per step: its sentence, its verb and its label.
        self.owners = [row for row, own in enumerate(verbs) for _ in own]
        self._verbs = [verb for own in verbs for verb in own]
        self._steps = [model.labels.steps.index(step.name) for tree in trees for step in tree.steps]
        self._marks = np.concatenate([clause_marks(length, [(verb,) for verb in own]) for own in verbs])
        self._framed = [row for row, one in enumerate(examples) if one.frames and len(one.frames) == len(verbs[row])]
        # The steps that have a frame, and those frames.
        self.rows = [row for row, owner in enumerate(self.owners) if owner in self._framed]
        self._frames: list[Annotation] = [
            frame for row in self._framed for frame in sorted(examples[row].frames, key=lambda frame: frame.unit)
        ]
        self._spans = span_targets(self._frames, length, model.labels)

    def _tensor(self, values: object) -> Tensor:
        return torch.as_tensor(np.asarray(values), device=self._device)

    def encoded(self, network: ThreeLstm) -> Tensor:
        """The encoder's output, which networks with the same encoder can share."""
        words, marks = [one.words for one in self._examples], [one.marks for one in self._examples]
        return network.in_context(self._tensor(marked_vectors(self._model.lexicon, words, marks)))

    def logits(self, network: ThreeLstm, encoded: Tensor) -> Logits:
        """Per sentence; per step, if there is one; and per frame, if there is one."""
        states = network.states_of(encoded)
        dropped = network.dropout(states)
        logits = {"units": network.units(dropped), **vars(network.arcs(dropped))}
        if self.owners:
            states, marks = states[self.owners], self._tensor(self._marks)
            logits["attention"], pooled, logits["frame"], logits["step"] = network.decide(states, marks)
        if rows := self.rows:
            arguments = network.arguments(states[rows], pooled[rows], marks[rows], *self._tensor(self._spans))
            logits["spans"], logits["roles"] = arguments
        return logits

    def loss(self, logits: Logits, attention_weight: float) -> Tensor:
        """Summed over the examples."""
        tags, heads, referents, details = np.moveaxis(self._words[..., :4], 2, 0)
        is_head = self._tensor(details != IGNORED)
        switches, wanted = logits["flags"][is_head][:, len(DETAILS) :], self._tensor(self._words[..., 4:])[is_head]
        loss = (
            entropy(logits["tags"], tags)
            + entropy(logits["heads"], heads, allowed_heads(tags))
            + entropy(logits["referents"], referents, allowed_referents(tags))
            + entropy(logits["flags"][..., : len(DETAILS)], details)
            + functional.binary_cross_entropy_with_logits(switches.float(), wanted.float(), reduction="sum")
        )
        if self.owners:
            attended = self._tensor(self._attended()) * logits["attention"]
            loss = loss + entropy(logits["step"], self._steps) - attention_weight * attended.sum()
        if self.rows:
            frames = [self._model.labels.frames.index(frame.frame) for frame in self._frames]
            units = [unit_targets(self._examples[row]) for row in self._framed]
            loss = loss + entropy(logits["frame"][self.rows], frames) + entropy(logits["units"][self._framed], units)
            loss = loss + argument_loss(logits["spans"], logits["roles"], self._frames, self._spans)
        return loss

    def _attended(self) -> np.ndarray:
        wanted = np.zeros(self._marks.shape[:2], np.float32)
        for row, (owner, verb) in enumerate(zip(self.owners, self._verbs, strict=True)):
            is_ambiguous = self._examples[owner].words[verb] in self._model.language.training.ambiguous_verbs
            wanted[row, verb] = _UNMARKED_ATTENTION / (1 + 9 * is_ambiguous)
        for row, frame in zip(self.rows, self._frames, strict=True):
            deciding = deciding_words(frame, self._examples[self.owners[row]].words, self._model.language)
            wanted[row] = attention_target(frame, self._marks[row, :, IN_CLAUSE], deciding)
        return wanted


def tree_loss(network: ThreeLstm, model: Model, examples: Sequence[Example], attention_weight: float) -> Tensor:
    """The summed loss of examples of one length."""
    batch = TreeBatch(model, examples, next(network.parameters()).device)
    return batch.loss(batch.logits(network, batch.encoded(network)), attention_weight)


def _targets(word: Word) -> list[int]:
    """The numbers of a word's tag, head, referent and detail; then its switches."""
    flags = word.label.flags if word.label else frozenset()
    detail = next((number for number, name in enumerate(DETAILS) if name in flags), 0)
    return [
        _TAG_NUMBERS[tag_of(word)],
        word.head + 1,
        0 if word.refers is None else 1 if word.refers == EARLIER else word.refers + 2,
        detail if word.label else IGNORED,
        *(name in flags for name in SWITCHES),
    ]

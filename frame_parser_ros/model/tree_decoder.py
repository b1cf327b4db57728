"""From one sentence's scores to a well-formed tree."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..network.spec import Floats
from ..network.tree_labels import (
    ACTIONS,
    DETAILS,
    STEP,
    SWITCHES,
    TAGS,
    TreeScores,
    allowed_heads,
    allowed_referents,
)
from ..semantics.tree import EARLIER, ROOT, Label, Part, Tree, Word, flags_of

_RULED_OUT = -1e4


class Decoded(NamedTuple):
    """`probability` leaves out where the words that say nothing hang, which changes no plan."""

    tree: Tree
    probability: float


def _chances(logits: Floats, allowed: object = True) -> Floats:
    masked = np.where(np.asarray(allowed), logits, _RULED_OUT)
    weights = np.exp(masked - masked.max(axis=-1, keepdims=True))
    chances: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return chances


def decode(words: Sequence[str], scores: TreeScores[Floats]) -> Decoded:
    """Tags first, then the arcs that those tags allow. The arrays are one sentence's."""
    tag_chances = _chances(scores.tags)
    tags = tag_chances.argmax(axis=1)
    # A word that nothing may hold takes its next tag. One that says nothing can always hang from the root.
    while (loose := ~allowed_heads(tags).any(axis=1)).any():
        tag_chances[loose, tags[loose]] = -1.0
        tags = tag_chances.argmax(axis=1)
    head_chances = _chances(scores.heads, allowed_heads(tags))
    referent_chances = _chances(scores.referents, allowed_referents(tags))
    heads, referents = _without_circles(head_chances), referent_chances.argmax(axis=1)
    result, chances = [], []
    for index, (text, tag) in enumerate(zip(words, (TAGS[one] for one in tags), strict=True)):
        chances += [tag_chances[index, tags[index]], referent_chances[index, referents[index]]]
        chances += [head_chances[index, heads[index] + 1]] * (tag.part is not Part.NOTHING)
        label, name = None, tag.name
        if tag == STEP:
            actions = _chances(scores.actions[index])
            name = ACTIONS[actions.argmax()]
            chances.append(actions.max())
        if tag.level:
            flags, chance = _flags(scores.details[index], scores.switches[index], flags_of(name, tag.level))
            label = Label(tag.level, name, flags)
            chances.append(chance)
        refers = {0: None, 1: EARLIER}.get(int(referents[index]), int(referents[index]) - 2)
        result.append(Word(text, tag.part, heads[index], label, refers))
    return Decoded(Tree(tuple(result)), float(np.prod(chances)))


def _without_circles(chances: Floats) -> list[int]:
    """Each word's likeliest head that is not under it, the surest words first. Only brackets can form a circle."""
    heads = [ROOT] * len(chances)

    def is_under(word: int, other: int) -> bool:
        while word not in (other, ROOT):
            word = heads[word]
        return word == other

    for index in np.argsort(-chances.max(axis=1)):
        likeliest = (int(column) - 1 for column in np.argsort(-chances[index]) if chances[index, column] > 0)
        heads[index] = next((head for head in likeliest if not is_under(head, index)), ROOT)
    return heads


def _flags(details: Floats, switches: Floats, allowed: frozenset[str]) -> tuple[frozenset[str], float]:
    chances = _chances(details, [not name or name in allowed for name in DETAILS])
    margins = {name: logit for name, logit in zip(SWITCHES, switches, strict=True) if name in allowed}
    flags = {DETAILS[chances.argmax()], *(name for name, logit in margins.items() if logit > 0)} - {""}
    sureness = np.prod([1 / (1 + np.exp(-abs(logit))) for logit in margins.values()])
    return frozenset(flags), float(chances.max() * sureness)

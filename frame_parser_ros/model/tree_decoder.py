"""From one sentence's scores to a well-formed tree: first each word's tag, then the arcs that those tags allow."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..network.spec import Floats
from ..network.tree_labels import DETAILS, STEP, SWITCHES, TAGS, Tag, TreeScores, allowed_heads, allowed_referents
from ..semantics.tree import (
    DIRECTIONS,
    EARLIER,
    PHRASES,
    RELATIONS,
    REPLIES,
    ROOT,
    Label,
    Level,
    Part,
    Tree,
    Word,
    flags_of,
)

Numbers = NDArray[np.int64]

_RULED_OUT = -1e4
_DESCRIBING = (Part.NOUN, Part.NAME, Part.ATTRIBUTE)
_IS_A_RELATION = np.array([tag.level is Level.THING and tag.name in RELATIONS for tag in TAGS])
_STEP, _QUOTED = TAGS.index(STEP), Tag(Part.QUOTED)
# Flags of a place that say the same.
_PLAIN = [DETAILS.index(name) for name in ("", "at")]


def _are_alike(tag: Tag, other: Tag) -> bool:
    """Whether a word does the same under either: in its thing as a noun, a name or an attribute; or in its phrase."""
    if tag.part in _DESCRIBING and other.part in _DESCRIBING:
        return tag.name == other.name
    return tag == other or (tag.part is other.part is Part.QUOTED and other.level is None and tag.level is not None)


_ALIKE = np.array([[_are_alike(tag, other) for other in TAGS] for tag in TAGS], np.float32)
# What a function word may be with no change to the plan: anything but a pronoun, a direction or a condition.
_IDLE = np.array([tag.level is None or tag == STEP or tag.name in PHRASES - DIRECTIONS for tag in TAGS], np.float32)


class Decoded(NamedTuple):
    """Each word's log-probability leaves out doubt that changes no plan, such as where "the" hangs."""

    tree: Tree
    log_probabilities: list[float]


def chances(logits: Floats, allowed: object = True) -> Floats:
    """A softmax over the last axis."""
    masked = np.where(np.asarray(allowed), logits, np.float32(_RULED_OUT))
    weights = np.exp(masked - masked.max(axis=-1, keepdims=True))
    result: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return result


def best_tags(logits: Floats) -> Numbers:
    """A word that nothing may hold takes its next tag. One that says nothing can always hang from the root."""
    logits = logits.copy()
    tags: Numbers = logits.argmax(axis=1)
    while (loose := ~allowed_heads(tags).any(axis=1)).any():
        logits[loose, tags[loose]] = -np.inf
        tags = logits.argmax(axis=1)
    return tags


def verbs_of(tags: Numbers) -> list[int]:
    """The positions of the steps."""
    verbs: list[int] = np.flatnonzero(tags == _STEP).tolist()
    return verbs


def decode(
    words: Sequence[str], small: Sequence[bool], scores: TreeScores[Floats], tags: Numbers, steps: Mapping[int, str]
) -> Decoded:
    """`steps` has the label at each verb. `small` says which are function words, which mean nothing by themselves."""
    allowed, own = allowed_heads(tags), [TAGS[tag] for tag in tags.tolist()]
    for verb in (verb for verb, name in steps.items() if name not in REPLIES):
        allowed[_IS_A_RELATION[tags], verb + 1] = False
    head_chances = chances(scores.heads, allowed)
    referent_chances = chances(scores.referents, allowed_referents(tags))
    heads, referents = _without_circles(head_chances), referent_chances.argmax(axis=1).tolist()
    _detach_strays(heads, [tag.part is Part.NOTHING for tag in own])
    is_idle = np.asarray(small) & (_IDLE[tags] > 0) & (tags != _STEP)
    # A quoted word might as well have opened its phrase.
    like = [tags[head] if tag == _QUOTED else number for tag, head, number in zip(own, heads, tags, strict=True)]
    tag_chances = (chances(scores.tags) * np.where(is_idle[:, None], _IDLE, _ALIKE[like])).sum(axis=1).tolist()
    result, sureness = [], []
    for index, (text, tag) in enumerate(zip(words, own, strict=True)):
        refers, sure = {0: None, 1: EARLIER}.get(referents[index], referents[index] - 2), tag_chances[index]
        if refers is None or refers == EARLIER:
            sure *= referent_chances[index, referents[index]]
        else:  # "them" may point at any item of its list
            items = [at + 2 for at, one in enumerate(own) if (one.name, heads[at]) == (own[refers].name, heads[refers])]
            sure *= referent_chances[index, items].sum()
        if tag.level or not (tag.part is Part.NOTHING or is_idle[index]):
            sure *= head_chances[index, heads[index] + 1]
        label = None
        if tag.level:
            name = steps.get(index, tag.name)
            flags, chance = _flags(scores.flags[index], flags_of(name, tag.level))
            label, sure = Label(tag.level, name, flags), sure * chance
        result.append(Word(text, tag.part, heads[index], label, refers))
        sureness.append(sure)
    return Decoded(
        Tree(_with_phrases_joined(result)), np.log(np.clip(np.array(sureness, np.float64), 1e-9, 1)).tolist()
    )


def _with_phrases_joined(words: list[Word]) -> tuple[Word, ...]:
    """A phrase that follows one of its own kind goes on with it, as "6 inches" does after "3 feet"."""
    for index, word in enumerate(words):
        if index and word.label and word.label.level is Level.PHRASE and (last := words[index - 1]).part is Part.QUOTED:
            first = index - 1 if last.label else last.head
            if first < index and (words[first].label, words[first].head) == (word.label, word.head):
                words[index] = Word(word.text, Part.QUOTED, first)
                words[:] = [replace(one, head=first) if one.head == index else one for one in words]
    return tuple(words)


def _is_under(word: int, other: int, heads: Sequence[int]) -> bool:
    while word not in (other, ROOT):
        word = heads[word]
    return word == other


def _without_circles(head_chances: Floats) -> list[int]:
    """Each word's likeliest head that is not under it, the surest words first. Only brackets can form a circle."""
    heads = [ROOT] * len(head_chances)
    best = (head_chances.argmax(axis=1) - 1).tolist()
    for index in np.argsort(-head_chances.max(axis=1)).tolist():
        if _is_under(best[index], index, heads):
            row = head_chances[index]
            likeliest = (int(column) - 1 for column in np.argsort(-row) if row[column] > 0)
            best[index] = next((head for head in likeliest if not _is_under(head, index, heads)), ROOT)
        heads[index] = best[index]
    return heads


def _detach_strays(heads: list[int], says_nothing: Sequence[bool]) -> None:
    """A small word belongs to a thing only if nothing but that thing's words stands between them."""
    for index, head in enumerate(heads):
        if says_nothing[index] and head != ROOT:
            between = range(min(index, head) + 1, max(index, head))
            heads[index] = head if all(says_nothing[at] or _is_under(at, head, heads) for at in between) else ROOT


def _flags(logits: Floats, allowed: frozenset[str]) -> tuple[frozenset[str], float]:
    if not allowed:
        return allowed, 1.0
    details = chances(logits[: len(DETAILS)], [not name or name in allowed for name in DETAILS])
    margins = {name: logit for name, logit in zip(SWITCHES, logits[len(DETAILS) :], strict=True) if name in allowed}
    flags = {DETAILS[details.argmax()], *(name for name, logit in margins.items() if logit > 0)} - {""}
    # Whether a verb also says how, or corrects, changes what is done too little to ask about.
    sureness = np.prod(
        [1 / (1 + np.exp(-abs(logit))) for name, logit in margins.items() if name not in ("manner", "instead")]
    )
    return frozenset(flags), float((details[_PLAIN].sum() if details.argmax() in _PLAIN else details.max()) * sureness)

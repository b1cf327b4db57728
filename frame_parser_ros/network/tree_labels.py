"""The meaning of the arc scorer's outputs, and which of them may go together. Needs no torch."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..semantics import tree
from ..semantics.tree import Label, Level, Part

Array = TypeVar("Array")
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class TreeScores(Generic[Array]):
    """Logits for each word."""

    tags: Array
    # Over the root, then each word.
    heads: Array
    # Over no thing, a thing of an earlier utterance, then each word.
    referents: Array
    # Over `DETAILS`, then one for each of `SWITCHES`.
    flags: Array


class Tag(NamedTuple):
    """A word's part, and the bracket that it heads, if any. Every step has one tag: its action is a later decision."""

    part: Part
    level: Level | None = None
    name: str = ""


_IN_A_THING = (Part.NOUN, Part.NAME, Part.ATTRIBUTE, Part.COUNT, Part.PRONOUN)
_BRACKETS = {**tree.IN_A_REPLY, **dict.fromkeys(tree.REMARKS | {"state"}, Level.PHRASE)}
STEP = Tag(Part.VERB, Level.STEP)
TAGS = (
    *(Tag(part) for part in Part if part is not Part.VERB),
    STEP,
    *(
        Tag(part, level, name)
        for name, level in sorted(_BRACKETS.items())
        for part in (_IN_A_THING if level is Level.THING else (Part.QUOTED,))
    ),
)
# The steps of a model that was taught nothing.
STEPS = tuple(sorted(tree.TASKS | tree.REPLIES))
DETAILS = ("", *sorted(tree.DETAILS))
SWITCHES = tuple(sorted(tree.SWITCHES))


def tag_of(word: tree.Word) -> Tag:
    """The tag of a labelled word."""
    if word.label is None:
        return Tag(word.part)
    return STEP if word.label.level is Level.STEP else Tag(word.part, word.label.level, word.label.name)


def _may_hang(tag: Tag, head: Tag | None) -> bool:
    """From a word with this tag, or from the root."""
    if head is None:
        return tag.name != "state" and (tag.level is not None or tag.part is Part.NOTHING)
    if head.level is None or tag == STEP:
        return False
    if tag.level is None:
        return head.level in ((Level.PHRASE, Level.CONDITION) if tag.part is Part.QUOTED else (Level.THING,))
    return tag.name in (tree.IN_A_REPLY if head == STEP else tree.inside(Label(head.level, head.name)))


_HANGS = np.array([[_may_hang(tag, head) for head in (None, *TAGS)] for tag in TAGS])
_IS_A_THING = np.array([tag.level is Level.THING for tag in TAGS])
_MAY_REFER = np.array([tag.level is not None and tag.part in (Part.VERB, Part.NOUN, Part.PRONOUN) for tag in TAGS])
_MUST_REFER = np.array([tag.level is not None and tag.part is Part.PRONOUN for tag in TAGS])


def allowed_heads(tags: NDArray[np.int64]) -> Flags:
    """For tags of shape (..., words), which of `TreeScores.heads` give a well-formed arc."""
    columns = np.concatenate([np.zeros_like(tags[..., :1]), tags + 1], axis=-1)
    count = tags.shape[-1]
    allowed: Flags = _HANGS[tags[..., :, None], columns[..., None, :]] & ~np.eye(count, count + 1, 1, dtype=bool)
    return allowed


def allowed_referents(tags: NDArray[np.int64]) -> Flags:
    """Likewise for `TreeScores.referents`."""
    things = _MAY_REFER[tags][..., :, None] & _IS_A_THING[tags][..., None, :] & ~np.eye(tags.shape[-1], dtype=bool)
    return np.concatenate([~_MUST_REFER[tags][..., None], _MAY_REFER[tags][..., None], things], axis=-1)

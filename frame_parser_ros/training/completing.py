"""Sentences with frames, as trees to learn from. A model completes each, and an untidy result is left out."""

from collections.abc import Sequence

from ..model.brackets import Brackets
from ..model.folder import Model
from ..semantics.example import INEXPRESSIBLE, Example
from ..semantics.inventory import UNKNOWN_TASK
from ..semantics.tags import CORE, KIND, NAME
from ..semantics.tree import PHRASES, ROOT, Level, Part
from .calibration import with_trees


def tidy_trees(model: Model, examples: Sequence[Example]) -> list[Example]:
    """Those that have a tree, and those whose frames settle one that a labeller might have written."""
    telling = [one for one in examples if one.tree or not _is_bare(one)]
    if all(one.tree for one in telling):
        return telling
    return [
        done for done, given in zip(with_trees(model, telling), telling, strict=True) if given.tree or _is_tidy(done)
    ]


def _is_bare(example: Example) -> bool:
    """Whether its labels say only that frames cannot hold it."""
    is_unmarked = any(one.frame == UNKNOWN_TASK and not one.spans and not one.skill for one in example.frames)
    return is_unmarked or (example.act == INEXPRESSIBLE and not example.planned)


def _is_tidy(example: Example) -> bool:
    assert example.tree
    brackets, words = Brackets(example.tree), example.tree.words
    tops = brackets.inner(ROOT)
    if example.frames and [brackets.label(head).level for head in tops] != [Level.STEP] * len(example.frames):
        return False
    said = [at for at, word in enumerate(words) if word.part is not Part.NOTHING]
    for head in (at for at in said if words[at].label):
        own = [at for at in brackets.extent(head) if words[at].part is not Part.NOTHING]
        phrases = [brackets.label(at).name for at in brackets.inner(head, *PHRASES)]
        if own != [at for at in said if own[0] <= at <= own[-1]] or len(set(phrases)) < len(phrases):
            return False
    nouns = (at for at, tag in enumerate(example.tags) if tag.zone == CORE and tag.part in (KIND, NAME))
    is_named = all(words[at].part is not Part.NOTHING for at in nouns if len(words[at].text) > 3)
    quoted = (one for frame in example.frames for one in frame.spans if one.role == "Message" and not frame.skill)
    return is_named and not any(words[at].part is Part.VERB for span in quoted for at in range(span.start, span.end))

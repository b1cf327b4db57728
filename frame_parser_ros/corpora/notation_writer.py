"""Writes a tree in the bracket notation of docs/labelling.md."""

from itertools import takewhile

from ..semantics.tree import AT_THE_TOP, EARLIER, FRAGMENT, ROOT, Label, Part, Tree, Word
from .notation import MARKS

_SIGNS = {Part.VERB: "*", **{part: sign for sign, part in MARKS.items()}}


def written_tree(tree: Tree) -> str:
    """The line that `read_tree` reads as this tree. A network's arcs may cross; such a bracket is opened again."""
    line, opened = "", list[int]()
    paths = [_brackets_around(index, tree) for index in range(len(tree.words))]
    for index, word in enumerate(tree.words):
        following = next(filter(None, paths[index:]), [])
        # A network hangs the small words of a step from the root.
        around = paths[index] or (opened[:1] if opened[:1] == following[:1] != [ROOT] else [])
        kept = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(opened, around, strict=False))))
        line += "]" * (len(opened) - kept) + " "
        line += "".join(f"[{_label(tree.words[head].label) if head != ROOT else FRAGMENT} " for head in around[kept:])
        line, opened = line + _word(word, tree), around
    return (line + "]" * len(opened)).strip()


def _brackets_around(index: int, tree: Tree) -> list[int]:
    """Their heads, the outermost first. The root stands for a fragment's bracket."""
    heads, head = [], index if tree.words[index].label else tree.words[index].head
    while head != ROOT:
        heads.append(head)
        head = tree.words[head].head
    outermost = tree.words[heads[-1]].label if heads else None
    is_a_fragment = outermost is not None and AT_THE_TOP.get(outermost.name) is not outermost.level
    return [ROOT] * is_a_fragment + heads[::-1]


def _label(label: Label | None) -> str:
    assert label
    return ":".join([label.name, *sorted(label.flags)]) + (f"/{label.framenet}" if label.framenet else "")


def _word(word: Word, tree: Tree) -> str:
    meant = "" if word.refers is None else "@?" if word.refers == EARLIER else f"@{tree.words[word.refers].text}"
    return f"{'~' * word.joined}{_SIGNS.get(word.part, '')}{word.text}{meant}"

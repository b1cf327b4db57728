"""A tree, seen as brackets over its words."""

from collections import defaultdict

from ..semantics.tree import ROOT, Label, Part, Tree


class Brackets:
    """A bracket goes by the position of its head word."""

    def __init__(self, tree: Tree) -> None:
        self.words = tree.words
        self._inner: dict[int, list[int]] = defaultdict(list)
        self._own: dict[int, list[int]] = defaultdict(list)
        for index, word in enumerate(tree.words):
            self._own[index if word.label else word.head].append(index)
            if word.label:
                self._inner[word.head].append(index)

    def label(self, head: int) -> Label:
        """That of a bracket."""
        label = self.words[head].label
        assert label
        return label

    def inner(self, head: int = ROOT, *names: str) -> list[int]:
        """The brackets directly inside one; with names, those that have one of them."""
        return [index for index in self._inner[head] if not names or self.label(index).name in names]

    def own(self, head: int, *parts: Part) -> list[int]:
        """The bracket's words outside its inner ones; with parts, those that have one of them."""
        return [index for index in self._own[head] if not parts or self.words[index].part in parts]

    def extent(self, head: int) -> list[int]:
        """All its words, in order."""
        return sorted([*self._own[head], *(index for inner in self._inner[head] for index in self.extent(inner))])

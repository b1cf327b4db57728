"""An utterance's brackets, with the text that they stand over."""

from collections.abc import Sequence

from ...languages.tokens import Token
from ...model.brackets import Brackets
from ...semantics.tree import Tree


class Said(Brackets):
    """The tree has a word for each token."""

    def __init__(self, text: str, tokens: Sequence[Token], tree: Tree) -> None:
        super().__init__(tree)
        self.text, self.tokens = text, tokens

    def said(self, positions: Sequence[int]) -> list[str]:
        """Those words, normalised."""
        return [self.tokens[index].word for index in positions]

    def written(self, positions: Sequence[int]) -> str:
        """The text from the first of them to the last."""
        return self.text[self.tokens[positions[0]].start : self.tokens[positions[-1]].end] if positions else ""

"""An utterance as a language's patterns see it: normalised words, each before a space, and `;` for punctuation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from .tokens import Token

# It also ends every utterance.
BREAK = ";"
_PUNCTUATION = re.compile(r"[.,;:!?…–—\n。、！？，]|\s-|-\s|--")


@dataclass(frozen=True)
class Wording:
    """`spoken` is what patterns are matched against."""

    text: str
    tokens: Sequence[Token]
    spoken: str

    @classmethod
    def of(cls, text: str, tokens: Sequence[Token]) -> "Wording":
        """That of these tokens of a text."""
        breaks = [_PUNCTUATION.search(text, token.end, following.start) for token, following in pairwise(tokens)]
        marks = (f"{BREAK} " if found else "" for found in (*breaks, True))
        return cls(text, tokens, "".join(f"{token.word} {mark}" for token, mark in zip(tokens, marks, strict=False)))

    def covered(self, start: int, end: int) -> range:
        """The positions of the tokens in this stretch of `spoken`, which ends after a space."""
        return range(*(self.spoken.count(" ", 0, at) - self.spoken.count(BREAK, 0, at) for at in (start, end)))

    def find(self, pattern: re.Pattern[str]) -> Iterator[Sequence[Token]]:
        """The tokens of each match that begins at a word."""
        for match in pattern.finditer(self.spoken):
            if (used := self.covered(*match.span())) and self.spoken[match.start() - 1] == " ":
                yield self.tokens[used.start : used.stop]

    def written(self, tokens: Sequence[Token]) -> str:
        """The text from the first of these tokens to the last."""
        return self.text[tokens[0].start : tokens[-1].end]

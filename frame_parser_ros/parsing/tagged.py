"""An utterance's words with what the network takes each for."""

from collections.abc import Sequence
from typing import NamedTuple

from ..languages.tokens import Token
from ..model.reader import Reading


class Word(NamedTuple):
    """A token, its tag, and the probability of its zone."""

    word: str
    start: int
    end: int
    zone: str
    part: str
    sureness: float


def tagged(tokens: Sequence[Token], reading: Reading) -> list[Word]:
    """The words that were read."""
    rows = zip(tokens, reading.tags, reading.zone_probabilities, strict=True)
    return [Word(*token, *tag, sureness) for token, tag, sureness in rows]


def said(words: Sequence[Word]) -> list[str]:
    """Their normalised forms."""
    return [word.word for word in words]


def written(text: str, words: Sequence[Word]) -> str:
    """The text from the first of these words to the last; "il tavolo" where they begin inside "sul tavolo"."""
    if not words:
        return ""
    first = words[0]
    is_cut = text[first.start - 1 : first.start].isalpha() and first.word.endswith(
        text[first.start : first.end].lower()
    )
    return first.word + text[first.end : words[-1].end] if is_cut else text[first.start : words[-1].end]

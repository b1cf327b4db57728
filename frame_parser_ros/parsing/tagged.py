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
    """The text from the first of these words to the last."""
    return text[words[0].start : words[-1].end] if words else ""

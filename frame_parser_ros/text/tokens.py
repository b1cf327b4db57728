"""Transcript to words. Case, punctuation and recogniser tags never reach the network."""

import re
import unicodedata
from typing import NamedTuple

DETERMINERS = frozenset("the a an my your his her our their this that these those some".split())

_LETTER = r"(?:[^\W_]|[\u0300-\u036f])"
_CLITIC = rf"'(?:s|m|d|re|ll|ve)(?!{_LETTER})"
_TOKEN = re.compile(
    rf"""(?:(?<!\S)-)?(?:\d+(?:[.,/:]\d+)*|(?<!\S)\.\d+)(?:st\b|nd\b|rd\b|th\b)?  # 1.5 in "1.5m", -90, 2nd
    | {_CLITIC}
    | {_LETTER}+(?:(?:-|(?!{_CLITIC})'){_LETTER}+)*                               # t-shirt, don't
    | °""",
    re.IGNORECASE | re.VERBOSE,
)
_APOSTROPHES = str.maketrans("’‘ʼ`´＇", "''''''")
_BRACKETED = re.compile(r"\[[^\[\]]*\]|<[^<>]*>|\*[^*]*\*|\([^()]*\)")
# A bracket with one of these qualifies the command; it does not describe a sound.
_QUALIFIER = re.compile(
    r"n't|\d|\b(?:no|not|never|if|unless|when|after|before|until|at|later|tomorrow|stop|the|one|minutes?|hours?)\b",
    re.IGNORECASE,
)


class Token(NamedTuple):
    """A word as the network sees it, and where it stands in the transcript."""

    word: str
    start: int
    end: int


def normalise(word: str) -> str:
    """Lower case, without accents."""
    if word.isascii():
        return word.lower()
    if word == "°":
        return "degrees"
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _blank_tag(match: re.Match[str]) -> str:
    inside = match[0]
    is_tag = len(inside.split()) <= 4 and not _QUALIFIER.search(inside)
    return " " * len(inside) if is_tag else inside


def tokenize(text: str, drop_tags: bool = True) -> list[Token]:
    """The words of a transcript, without tags such as `[BLANK_AUDIO]` and `(coughs)`."""
    plain = text.translate(_APOSTROPHES)
    if drop_tags:
        plain = _BRACKETED.sub(_blank_tag, plain)
    return [Token(normalise(match[0]), *match.span()) for match in _TOKEN.finditer(plain)]


def words_of(text: str) -> tuple[str, ...]:
    """The normalised words alone: two texts with the same words are the same sentence."""
    return tuple(token.word for token in tokenize(text))

"""Transcript to words. Case, punctuation and recogniser tags never reach the network."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

_LETTER = r"(?:[^\W_]|[\u0300-\u036f])"
_APOSTROPHES = str.maketrans("’‘ʼ`´＇", "''''''")
_BRACKETED = re.compile(r"\[[^\[\]]*\]|<[^<>]*>|\*[^*]*\*|\([^()]*\)")
_LONGEST_TAG = 4


class Token(NamedTuple):
    """A word as the network sees it, and where it stands in the transcript."""

    word: str
    start: int
    end: int


@dataclass(frozen=True)
class Spelling:
    """A language's spelling.yaml."""

    # The language's name in English, for model cards.
    name: str
    # Its lower-case letters. An encoder's word pieces with any other are dropped.
    alphabet: str
    # Regular expressions: endings that are words of their own, and those that make a number an ordinal.
    clitics: str
    ordinal_endings: str
    # Signs that are read as words.
    symbols: dict[str, str]
    # A bracket that this matches qualifies the command; it does not describe a sound.
    qualifier: re.Pattern[str]
    # Separate words that a recogniser has joined with hyphens.
    run_together: re.Pattern[str]

    def normalise(self, word: str) -> str:
        """Lower case, without accents."""
        if word in self.symbols:
            return self.symbols[word]
        if word.isascii():
            return word.lower()
        letters = unicodedata.normalize("NFKD", word.casefold())
        return "".join(letter for letter in letters if not unicodedata.combining(letter))

    def tokenize(self, text: str, drop_tags: bool = True) -> list[Token]:
        """The words of a transcript, without tags such as `[BLANK_AUDIO]` and `(coughs)`."""
        plain = text.translate(_APOSTROPHES)
        if drop_tags:
            plain = _BRACKETED.sub(self._blank_tag, plain)
        if "-" in plain:
            plain = self.run_together.sub(lambda words: words[0].replace("-", " "), plain)
        return [Token(self.normalise(match[0]), *match.span()) for match in self._token.finditer(plain)]

    @cached_property
    def _token(self) -> re.Pattern[str]:
        clitic = rf"(?:{self.clitics})(?!{_LETTER})"
        number = rf"(?:(?<!\S)-)?(?:\d+(?:[.,/:]\d+)*|(?<!\S)\.\d+)(?:(?:{self.ordinal_endings})\b)?"
        word = rf"{_LETTER}+(?:(?:-|(?!{clitic})'){_LETTER}+)*"
        return re.compile("|".join([number, clitic, word, *map(re.escape, self.symbols)]), re.IGNORECASE)

    def _blank_tag(self, match: re.Match[str]) -> str:
        inside = match[0]
        is_tag = len(inside.split()) <= _LONGEST_TAG and not self.qualifier.search(inside)
        return " " * len(inside) if is_tag else inside

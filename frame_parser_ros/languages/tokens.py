"""Transcript to words. Case, punctuation and recogniser tags never reach the network."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from .rewriting import Rules, by_first_rule

_LETTER = r"(?:[^\W_]|[\u0300-\u036f])"
_APOSTROPHES = str.maketrans("’‘ʼ`´＇", "''''''")
_BRACKETED = re.compile(r"\[[^\[\]]*\]|<[^<>]*>|\*[^*]*\*|\([^()]*\)")
_NOTHING = re.compile("(?!)")
_LONGEST_TAG = 4
_LONGEST_FUSED = 30
_WORDS_KEPT = 4096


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
    # Its lower-case letters. Any other loses its accent, and an encoder's word pieces with one are dropped.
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
    # Words that end in their apostrophe, as the "l'" of "l'armadio" does.
    elisions: re.Pattern[str] = _NOTHING
    # Words written as one. Each group of the pattern is a piece, and the replacement has a word for each piece.
    splits: Rules = ()
    # Those for which a pattern of `splits` may look ahead, over a space, at the next word.
    ambiguous: frozenset[str] = frozenset()
    # From the ways in which people write a word, or a piece, to the one that the network sees.
    respellings: Rules = ()
    # Pronouns that may be attached to a verb which `splits` lacks, such as one of the owner's; a group for each.
    attached: re.Pattern[str] = _NOTHING
    # From what is left of such a verb to its whole form.
    hosts: Rules = ()

    def normalise(self, word: str) -> str:
        """Lower case, without the accents that the alphabet lacks."""
        if word in self.symbols:
            return self.symbols[word]
        if word.isascii():
            return word.lower()
        letters = unicodedata.normalize("NFKC", word.casefold())
        return "".join(letter if letter in self.alphabet else _without_accent(letter) for letter in letters)

    def tokenize(self, text: str, drop_tags: bool = True) -> list[Token]:
        """The words of a transcript, without tags such as `[BLANK_AUDIO]` and `(coughs)`."""
        plain = text.translate(_APOSTROPHES)
        if drop_tags:
            plain = _BRACKETED.sub(self._blank_tag, plain)
        if "-" in plain:
            plain = self.run_together.sub(lambda words: words[0].replace("-", " "), plain)
        tokens = [Token(self.normalise(match[0]), *match.span()) for match in self._token.finditer(plain)]
        return list(self._split(tokens)) if self.splits or self.respellings else tokens

    def detached(self, token: Token, is_verb: Callable[[str], bool]) -> list[Token]:
        """A verb and the pronouns attached to it; or, if it is no such thing, the token alone."""
        for end in range(2, min(len(token.word), _LONGEST_FUSED)) if self.attached is not _NOTHING else ():
            match = self.attached.fullmatch(token.word, end)
            if match and is_verb(verb := by_first_rule(self.hosts, token.word[:end])):
                pronouns = [piece for piece in match.groups() if piece]
                words = [verb, *(by_first_rule(self.respellings, piece) for piece in pronouns)]
                return _pieces(token, words, [len(piece) for piece in pronouns])
        return [token]

    def _split(self, tokens: list[Token]) -> Iterator[Token]:
        for index, token in enumerate(tokens, 1):
            following = tokens[index].word if token.word in self.ambiguous and index < len(tokens) else ""
            is_short = len(token.word) <= _LONGEST_FUSED
            yield from _pieces(token, *self._reading(token.word, following)) if is_short else [token]

    @cached_property
    def _reading(self) -> Callable[[str, str], tuple[list[str], list[int]]]:
        """From a word and the next to its words, and the lengths as written of all but the first."""
        splits = [(re.compile(f"(?:{pattern.pattern})(?= )"), words) for pattern, words in self.splits]

        @lru_cache(maxsize=_WORDS_KEPT)
        def read(word: str, following: str) -> tuple[list[str], list[int]]:
            words, lengths = [word], []
            for pattern, replacement in splits:
                if match := pattern.match(f"{word} {following}"):
                    words = match.expand(replacement).split()
                    lengths = [len(piece) for piece in match.groups() if piece][1:]
                    break
            return [by_first_rule(self.respellings, one) for one in words], lengths

        return read

    @cached_property
    def _token(self) -> re.Pattern[str]:
        clitic = rf"(?:{self.clitics})(?!{_LETTER})"
        number = rf"(?:(?<!\S)-)?(?:\d+(?:[.,/:]\d+)*|(?<!\S)\.\d+)(?:(?:{self.ordinal_endings})\b)?"
        word = rf"{_LETTER}+(?:(?:-|(?!{clitic})'){_LETTER}+)*"
        elided = [] if self.elisions is _NOTHING else [self.elisions.pattern]
        return re.compile("|".join([number, clitic, *elided, word, *map(re.escape, self.symbols)]), re.IGNORECASE)

    def _blank_tag(self, match: re.Match[str]) -> str:
        inside = match[0]
        is_tag = len(inside.split()) <= _LONGEST_TAG and not self.qualifier.search(inside)
        return " " * len(inside) if is_tag else inside


def _without_accent(letter: str) -> str:
    return "".join(part for part in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(part))


def _pieces(token: Token, words: list[str], lengths: list[int]) -> list[Token]:
    """Offsets are counted from the end, since an accent in the first piece may be written as two characters."""
    starts = [token.start, *(token.end - sum(lengths[index:]) for index in range(len(lengths)))]
    return [Token(*piece) for piece in zip(words, starts, [*starts[1:], token.end], strict=True)]

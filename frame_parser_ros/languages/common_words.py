"""The words by which a language is known, so that speech in one is not half understood by a model of another."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

# Every language is cut alike here, since which one it is has yet to be found. An apostrophe ends a word.
_LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f])*"
WORD = re.compile(rf"{_LETTERS}(?:['’](?=[^\W\d_]))?")


@lru_cache(maxsize=4096)
def folded(word: str) -> str:
    """Without case or accents, which recognisers do not write reliably."""
    letters = unicodedata.normalize("NFKD", word.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@dataclass(frozen=True)
class CommonWords:
    """A language's common_words.yaml, or an entry of other_languages.yaml. A word is listed as it is written."""

    # Words that forbid or restrict. One is enough to show this language, so none may be a name or another's word.
    denials: frozenset[str]
    # Articles, prepositions and the like, which other languages take over in names: "chili con carne", "de la Cruz".
    small: frozenset[str]
    # Further frequent words: pronouns, links, politeness, and the verbs and things of commands.
    words: frozenset[str]
    # Loan words, and whatever else may be said in this language without being a sign of it.
    borrowed: frozenset[str] = frozenset()

    @cached_property
    def every(self) -> frozenset[str]:
        """All that may be said in the language."""
        return self.denials | self.small | self.words | self.borrowed

    def as_heard(self) -> "CommonWords":
        """Each word as `WORD` and `folded` give it."""
        return CommonWords(*map(_as_heard, (self.denials, self.small, self.words, self.borrowed)))


def _as_heard(words: Iterable[str]) -> frozenset[str]:
    return frozenset("".join(folded.__wrapped__(word).partition("'")[:2]) for word in words)

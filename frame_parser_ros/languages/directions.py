"""Words that name a direction."""

import re
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Directions:
    """A language's directions.yaml."""

    # Per direction, its words. Where a phrase names several, the one listed first wins.
    words: dict[str, frozenset[str]]
    # Words of those lists that name no direction where they stand.
    # Unless `always_idle`, they do where the phrase has no other.
    idle: re.Pattern[str]
    always_idle: bool = False

    def read(self, words: Sequence[str]) -> str:
        """The direction that a phrase names, or ""."""
        for said in (self.idle.sub("", " ".join(words)).split(), () if self.always_idle else words):
            for direction, names in self.words.items():
                if not names.isdisjoint(said):
                    return direction
        return ""

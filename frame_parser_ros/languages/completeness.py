"""Signs that frames would not hold all that was said, or that not all of it was heard."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from .naming import Naming

# For a pattern that a language has no use for.
NEVER = re.compile("(?!)")


@dataclass(frozen=True, kw_only=True)
class Completeness:
    """A language's completeness.yaml. The patterns see a `Wording`, but for `unheard`, which sees the text."""

    # A recogniser's tag for speech that it could not make out, and last words that promise more.
    unheard: re.Pattern[str]
    cut_off: re.Pattern[str]
    # A clause that may end in such a word, as "where it came from" does.
    stranding: re.Pattern[str] = NEVER
    # What a recogniser put before a request.
    stray_opening: re.Pattern[str] = NEVER
    # Whole words, though a dash follows them; and those that begin another clause.
    never_broken: frozenset[str]
    clause_links: frozenset[str]
    # Words to a person, though they read like a command.
    to_a_person: re.Pattern[str]
    # What no frame can hold: an exception, a place to avoid, a condition, a time.
    restrictions: dict[str, re.Pattern[str]]
    # A restriction too, unless an argument has it as its value.
    duration: re.Pattern[str]
    # A restriction too, unless a prohibition follows or it is part of an argument.
    lacking: re.Pattern[str]
    # How often to do something, and the words that are such a count by themselves.
    repetition: re.Pattern[str]
    counts: dict[str, int]
    # What joins the items of a list, and things that are named as if they were two.
    list_links: frozenset[str]
    fixed_pairs: tuple[tuple[str, ...], ...]
    # Besides colours, words that describe a noun which comes later, as in "the big and heavy box".
    adjectives: frozenset[str]
    # Whether they come after their noun instead. Then `adjectives` has the colours too.
    adjectives_follow: bool = False
    # Those that stand for a noun said before, as in "the blue one", and the pronouns for a whole list.
    stand_ins: frozenset[str]
    plural_pronouns: frozenset[str]
    # Words after which a list describes one thing, as in "between the sink and the stove".
    relating: frozenset[str]

    def parts_items(self, words: Sequence[str], index: int) -> bool:
        """Whether this word stands between two items of a list."""
        around = tuple(words[max(index - 1, 0) : index + 2])
        is_initials = index + 2 < len(words) and len(around[0]) == len(around[-1]) == 1 and around[0].isalpha()
        describes_one = self.adjectives_follow and self.adjectives.issuperset((around[0], around[-1]))
        return words[index] in self.list_links and around not in self.fixed_pairs and not (is_initials or describes_one)

    def describes(self, word: str, naming: Naming) -> bool:
        """Whether the word needs a noun after it."""
        is_adjective = word in self.adjectives or word in naming.colours
        return word in naming.articles or (is_adjective and not self.adjectives_follow)

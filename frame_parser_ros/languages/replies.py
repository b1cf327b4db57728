"""What the robot says, as templates for `str.format`."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Replies:
    """A language's replies.yaml."""

    # What stands before the last item of a list, between steps in turn, and between the clauses of an explanation.
    last_item: str
    next_step: str
    next_clause: str
    # The speaker's words for the two of them, as the robot says them.
    swapped_persons: dict[str, str]
    # Arguments that are left out where a task is repeated.
    unsaid: frozenset[str]

    # The clauses of an explanation.
    because: str
    understood: str
    too_long: str
    no_command: str
    unknown_task: str
    inexpressible: str
    restricted: str
    unsure: str
    forbidden: str
    all_forbidden: str

    # Tasks that are not repeated word for word: a fact, with what joins its parts, and an answer to a question.
    note: str
    note_link: str
    note_nothing: str
    answer: str

    confirm: str
    repeat: str
    # Per slot, the question for it; `object` serves the slots that have none.
    missing: dict[str, str]
    dropped: str
    failed: str

    def listed(self, items: Iterable[str]) -> str:
        """One or more items in running text."""
        *others, last = items
        return f"{', '.join(others)}{self.last_item}{last}" if others else last

    def in_reply(self, text: str) -> str:
        """The speaker's words as the robot would repeat them."""
        return " ".join(self.swapped_persons.get(word, word) for word in text.lower().split())

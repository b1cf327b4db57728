"""A language's small closed classes of words."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Pronouns:
    """By what they stand for."""

    things: frozenset[str]
    persons: frozenset[str]
    places: frozenset[str]
    # The speaker, the robot and where they are, for which no later pronoun stands.
    present: frozenset[str]
    # Those that stand for any thing, place or person at all.
    indefinite: frozenset[str]
    # The robot, as the subject of a request.
    addressee: tuple[str, ...]
    # Those of `things` that may stand for a person too.
    either: frozenset[str] = frozenset()

    def __contains__(self, word: str) -> bool:
        return word in self.things or word in self.persons or word in self.places


@dataclass(frozen=True)
class Answers:
    """What people say about an earlier command. The patterns see normalised words with spaces between them."""

    # Taken out before `yes`, `no`, `why` and `insisting` are tried.
    politeness: re.Pattern[str]
    yes: re.Pattern[str]
    no: re.Pattern[str]
    why: re.Pattern[str]
    # What opens a correction; such an opening that may correct nothing; and a whole utterance that corrects nothing.
    meant: re.Pattern[str]
    filler: re.Pattern[str]
    insisting: re.Pattern[str]


@dataclass(frozen=True)
class Words:
    """A language's words.yaml."""

    determiners: frozenset[str]
    prepositions: frozenset[str]
    # Further ones, which say too little of a frame for training to take them as cues.
    loose_prepositions: frozenset[str]
    # What may stand before a verb that follows another.
    infinitive_marks: frozenset[str]
    # Parts of a verb that may stand apart from it.
    particles: frozenset[str]
    # In a taught frame, the slot of an argument that begins with one of these.
    slot_openings: dict[str, str]
    # What may come before a wake word.
    greetings: frozenset[str]
    pronouns: Pronouns
    answers: Answers
    # A recogniser's tag for speech that it could not make out, in the text as written.
    unheard: re.Pattern[str]
    # A command with a quantity, which a parser reads to warm up.
    sample_command: str

    def is_preposition(self, word: str) -> bool:
        """Of either kind."""
        return word in self.prepositions or word in self.loose_prepositions

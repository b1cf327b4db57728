"""What people say to answer the robot, or to build on what they asked before."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class FollowUpWords:
    """A language's follow_ups.yaml."""

    # Whole utterances: do it again, go on a little, and take the other one. The group `verbless` is "again" alone.
    again: re.Pattern[str]
    more: re.Pattern[str]
    other_one: re.Pattern[str]
    # Around a phrase: it takes the place of what was said, or comes on top of it.
    correcting: re.Pattern[str]
    adding: re.Pattern[str]
    # In the text of a whole command, that it takes the place of the last. And first words that go on with a sentence.
    replacing: re.Pattern[str]
    continuing: re.Pattern[str]
    # Taken out before any of these is tried.
    idle: re.Pattern[str]
    # A whole utterance that would change the meaning of the next, if it was cut off from it.
    dangling: re.Pattern[str]
    # Answers to "which one?", and the positions of the options.
    all_of_them: re.Pattern[str]
    any_of_them: re.Pattern[str]
    ordinals: dict[str, int]
    # The attribute of another thing of one kind, and the speaker's word for themselves.
    other: str
    as_speaker: str
    nothing_before: str
    # Thanks, after which "again" or a name asks for nothing; and the words of `correcting` that may correct nothing.
    thanking: re.Pattern[str] = re.compile("(?!)")
    interjections: frozenset[str] = frozenset()
    # The question after "not the kitchen".
    what_instead: str = ""
    # Nouns that add nothing to a direction, as in "the left hand side".
    around_a_direction: frozenset[str] = frozenset()

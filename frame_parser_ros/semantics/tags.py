"""What each word is to the plan, beside the frames: its zone of the utterance, and its part of a thing's phrase."""

from typing import NamedTuple

# In a verb or an argument; saying nothing; and meaning something that no plan can hold.
CORE, IDLE, OTHER = "core", "idle", "other"
IF, WHEN, UNTIL, TIME, DURATION, REPEAT = "if", "when", "until", "time", "duration", "repeat"
EXCEPT, AVOID, WHERE, INSTRUMENT = "except", "avoid", "place", "instrument"
ZONES = (CORE, IDLE, OTHER, IF, WHEN, UNTIL, TIME, DURATION, REPEAT, EXCEPT, AVOID, WHERE, INSTRUMENT)
# What frames cannot hold.
RESTRICTING = frozenset(ZONES) - {CORE, IDLE, REPEAT}

# `none` is an article or such words as "that is"; `next` is the "and" between the items of a list.
NONE, COUNT, ATTRIBUTE, KIND, HUMAN, NAME, CODE = "none", "count", "attribute", "kind", "person", "name", "code"
LINK, WORN, NEXT, STATE, PROPERTY = "link", "wearing", "next", "state", "property"
PARTS = (NONE, COUNT, ATTRIBUTE, KIND, HUMAN, NAME, CODE, LINK, WORN, NEXT, STATE, PROPERTY)


class Tag(NamedTuple):
    """Either is empty where it is not labelled."""

    zone: str = ""
    part: str = ""


FILLER = Tag(IDLE, NONE)

"""The words from which a plan's things, amounts, conditions and times are read."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from .naming import Naming
from .quantities import Quantities
from .rewriting import Rules, by_every_rule, by_first_rule

# Stands between the two readings of an hour that was said without its half of the day.
EITHER_HOUR = "/"
# Where a slot's place lies from a thing that is to be left behind.
AWAY = "away_from"
# Two keys of `number_marks`. Any other is a kind of plural.
SINGULAR, PLURAL = "singular", "plural"


@dataclass(frozen=True)
class PlanWords:
    """A language's plans.yaml."""

    # Per relation, the linking words that say it. The first that matches holds; then, between two things, the inner.
    relations: dict[str, re.Pattern[str]]
    inner_relations: dict[str, re.Pattern[str]]
    # How a route passes a thing, and links that only open a slot.
    ways: frozenset[str]
    plain_links: re.Pattern[str]
    lacking: frozenset[str]
    # Words that would turn a phrase round if they were passed over, and links that tell where a thing is not.
    denying: frozenset[str]
    distancing: re.Pattern[str]
    # Small words that still tell how much, or which.
    weighty: frozenset[str]
    needless: frozenset[str]
    # What follows one of these at the end of a request restricts it, however idle it seems.
    caveats: frozenset[str]
    alternative: frozenset[str]
    joining: frozenset[str]
    # What may come before an answer or a follow-up.
    fragment_openings: frozenset[str]
    # Possessives with the owner's kind, which is empty for somebody mentioned before; and nouns that are a fixed kind.
    owners: dict[str, str]
    kinds: dict[str, str]
    everything: frozenset[str]
    pair: frozenset[str]
    indefinite: frozenset[str]
    definite: frozenset[str]
    pointing: frozenset[str]
    plural_pronouns: frozenset[str]
    stand_ins: frozenset[str]
    # Before whom a thing is meant for.
    benefiting: str
    # A destination of nothing but these is what was last opened.
    inside: frozenset[str]
    # Places that are the speaker's, after a verb that brings; and such verbs.
    toward_speaker: frozenset[str]
    bringing_verbs: frozenset[str]
    # Per state of a device, the action that ends in it.
    switches: dict[str, str]
    # Nouns that mean taking a photograph, and the only verbs after which they do.
    pictures: frozenset[str]
    picturing_verbs: frozenset[str]
    humans: frozenset[str]
    # Parts of a thing that the map does not list; and, beside fixtures, what other furniture is placed by.
    regions: frozenset[str]
    landmarks: frozenset[str]
    # Nouns that add nothing to the thing that they are of.
    whereabouts: frozenset[str]
    # What things are on, rather than in.
    surfaces: frozenset[str]
    singular_rules: Rules

    # Directions that frames lack, and those that plans lack too.
    compass: dict[str, frozenset[str]]
    more_directions: dict[str, frozenset[str]]
    off_the_compass: re.Pattern[str]
    # As in "go back to the table".
    no_way_with_a_goal: frozenset[str]
    # Amounts that have no value, those that are a percentage, and units that frames lack.
    vague: re.Pattern[str]
    levels: dict[str, re.Pattern[str]]
    units: dict[str, frozenset[str]]
    foreign_units: frozenset[str]
    # Changes of the running step's manner, with the wordings of each.
    paces: dict[str, re.Pattern[str]]
    # What makes a setting a level and no change; verbs that give its direction; and properties by verb or synonym.
    absolute: frozenset[str]
    settings: dict[str, frozenset[str]]
    properties: dict[str, str]

    condition_opening: re.Pattern[str]
    # Conditions that refer to the one before, and to what was just checked.
    otherwise: re.Pattern[str]
    if_so: re.Pattern[str]
    # Before a count, that it is for all the steps.
    all_again: re.Pattern[str]
    # After one thing, these reject another and except nothing.
    contrast: re.Pattern[str]
    delay: re.Pattern[str]
    # These two see numbers in digits.
    clock: re.Pattern[str]
    half_day: re.Pattern[str]
    clock_words: Rules
    night: str
    minutes: dict[str, int]
    # Words that end what a later condition or time governs, and that stand between clauses.
    sequence_marks: frozenset[str]
    links: frozenset[str]
    # A verb that the network knows as an unknown task and as nothing else. It is read in place of a declared one.
    stand_in_verb: str
    # Likewise for a name in the map: a noun that may be a thing or a place.
    stand_in_noun: str

    # The plan's names for `ways`, where they are not the same words.
    way_names: dict[str, str] = field(default_factory=dict)
    # What makes the article after it mean "some"; what may stand before a count of times; and units of several words.
    partitive: frozenset[str] = frozenset()
    count_openings: frozenset[str] = frozenset()
    unit_phrases: dict[str, str] = field(default_factory=dict)
    # What opens a checked state that holds its own verb; the first group is kept.
    copula: re.Pattern[str] = re.compile("(?!)()")
    # Where attributes follow their noun: words that begin one of several words, those that end one, and those that
    # are a person's, whichever noun they follow.
    attribute_openings: frozenset[str] = frozenset()
    attribute_endings: frozenset[str] = frozenset()
    postures: re.Pattern[str] = re.compile("(?!)")
    # Where an ending does not show a noun's number: the determiners of each kind, and rules to try first after them.
    number_marks: dict[str, frozenset[str]] = field(default_factory=dict)
    singular_after: dict[str, Rules] = field(default_factory=dict)

    @cached_property
    def determiners(self) -> frozenset[str]:
        """Definite and indefinite."""
        return self.definite | self.indefinite

    def relation(self, link: Sequence[str], between_things: bool) -> str | None:
        """What these linking words say: "" if only that a slot begins, and None if nothing that a plan knows."""
        said = " ".join(link)
        if not said:
            return None if between_things else ""
        if self.distancing.search(said):
            return None if between_things else AWAY
        patterns = [*self.relations.items(), *(self.inner_relations.items() if between_things else ())]
        if found := next((name for name, pattern in patterns if pattern.search(said)), None):
            return found
        return None if between_things else ""

    def number_mark(self, determiners: Collection[str], is_counted: bool) -> str:
        """The key of `number_marks` for a noun after these words, or ""."""
        marks = [mark for mark, words in self.number_marks.items() if not words.isdisjoint(determiners)]
        plural = next((mark for mark in marks if mark != SINGULAR), PLURAL if is_counted and self.number_marks else "")
        return plural or next(iter(marks), "")

    def singular(self, noun: str, naming: Naming, mark: str = "") -> str:
        """The dictionary's form."""
        if mark == SINGULAR:
            return noun
        rules = (*self.singular_after.get(mark, ()), *self.singular_rules)
        return naming.irregular_plurals.get(noun) or by_first_rule(rules, noun)

    def like_kind(self, kind: str, naming: Naming) -> str:
        """What "the one in the lounge" is after "the hall light": a light."""
        if naming.head_first:
            return kind
        *before, noun = kind.split()
        return (
            " ".join((*(word for word in before if word not in naming.rooms), noun))
            if noun not in naming.rooms
            else kind
        )

    def time_of_day(self, words: Sequence[str], quantities: Quantities) -> str:
        """HH:MM; two of them with `EITHER_HOUR` between, if either half of the day may be meant; or ""."""
        spoken = by_every_rule(self.clock_words, " ".join(words)).split()
        found = self.clock.fullmatch(" ".join(quantities.in_digits(spoken)))
        if not found or (hour := int(found["hour"])) > 23 or (minute := int(found["minute"] or 0)) > 59:
            return ""
        if by := found["minutes_by"]:
            minute += (self.minutes.get(by) or int(by)) * (1 if found["past"] else -1)
        is_late = found["late"] or found["tonight"]
        if hour > 12 or found["hour"][0] == "0":
            hours = [hour]
        elif hour == 12 and is_late and (found["tonight"] or self.night in is_late):
            hours = [0]
        else:
            hours = [hour % 12] * (not is_late) + [hour % 12 + 12] * (not found["early"])
        return EITHER_HOUR.join("{:02}:{:02}".format(*divmod((60 * one + minute) % 1440, 60)) for one in hours)

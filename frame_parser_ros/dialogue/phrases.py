"""Reads an utterance that is only a phrase, such as "on the shelf". It counts only if every word has its part."""

from collections.abc import Sequence
from typing import NamedTuple

from ..languages.language import Language
from ..parsing.plan_judge import PlanJudge
from ..parsing.step_amounts import amount_of, direction_of
from ..parsing.tagged import Word, said, written
from ..parsing.things import read_phrase
from ..semantics.command import Argument
from ..semantics.plan import BETWEEN, OF, PERSON, PLACING, SPEAKER, WITH, Amount, Step, Thing
from ..semantics.tags import ATTRIBUTE, CORE, HUMAN, INSTRUMENT, KIND, LINK, NEXT, NONE, OTHER, WHERE

_LONGEST_FRAGMENT = 14
# The zones of a phrase that only names a thing or a place. A bare adjective is `OTHER`, for want of a noun.
_NAMING = (CORE, WHERE, INSTRUMENT)


class Fragment(NamedTuple):
    """Its words and things. `link` are the words before the first thing."""

    text: str
    words: list[str]
    things: list[Thing]
    link: list[str]
    is_human: bool
    # Whether its things account for every word; whether the map has them all; and whether it is surely such a phrase.
    is_whole: bool
    is_known: bool
    plain: bool

    def is_bare(self, language: Language) -> bool:
        """Whether it is a name or a noun by itself, as is whoever is spoken to, and the "sugar" of "no sugar"."""
        is_numbered = any(thing.count or (thing.name and thing.kind != PERSON) for thing in self.things)
        return not self.link and not is_numbered and language.plans.determiners.isdisjoint(self.words)

    def may_fill(self, slot: str, language: Language) -> bool:
        """Whether it is whole, and its preposition is one that the slot takes."""
        if not (self.is_whole and self.things) or (self.link and slot == "object"):
            return False
        relation = language.plans.relation(self.link, between_things=False)
        if not self.link or slot == "instrument":
            return not self.link or relation == WITH
        if slot == "destination" and language.words.slot_openings.get(self.link[0]) == "source":
            return self.is_human and language.naming.head_first  # "da Maria" is to her
        is_plain = bool(language.plans.plain_links.search(" ".join(self.link)))
        return is_plain or relation in (*PLACING, BETWEEN) or (relation == OF and self.is_human)

    def surely_fills(self, slot: str, language: Language) -> bool:
        """Any noun may be a thing to fetch, but without a preposition only some are places."""
        is_somewhere = self.link or self.is_known or all(t.name or is_a_place(t, language) for t in self.things)
        return self.plain and bool(slot in ("object", "person") or is_somewhere or self.is_human)


def is_a_place(thing: Thing, language: Language) -> bool:
    """Whether it is a room or a piece of furniture."""
    naming, words = language.naming, language.plans
    noun = naming.noun_of(thing.kind.split(" "))
    return naming.is_a_room(thing.kind) or noun in words.surfaces or noun in words.landmarks or noun in naming.fixtures


def read_fragment(text: str, words: Sequence[Word], judge: PlanJudge) -> Fragment | None:
    """None if the words are more, or less, than a phrase."""
    language, forms = judge.language, said(words)
    if not 0 < len(words) <= _LONGEST_FRAGMENT or language.follow_ups.talk.search(" ".join(forms)):
        return None
    phrase = read_phrase(text, words, language)
    if phrase.unread:
        return None
    link = forms[: next((index for index, word in enumerate(words) if word.part != LINK), len(words))]
    things, plans = phrase.things, language.plans
    known = [step.object for step in judge.grounded([Step("find", object=thing) for thing in things]).steps]
    is_known = all(thing and (thing.entity_ids or thing.candidates) for thing in known)
    # "My goodness" is built like "my keys".
    is_household = all(language.naming.key_of(thing.kind.split()) in language.naming.synonyms for thing in things)
    has_article = forms[0] in plans.determiners and (forms[0] not in plans.owners or is_household)
    is_short = all(
        thing.name or thing.count or thing.kind == SPEAKER or (has_article and " " not in thing.kind)
        for thing in things
    )
    is_human = bool(things) and (things[0].id in phrase.humans or things[0].kind == SPEAKER)
    # A preposition and a bare noun, as in "in effetti", is as often an idiom as a place.
    may_be_idiom = plans.determiners.isdisjoint(forms) and not any(is_a_place(thing, language) for thing in things)
    is_plain = (bool(link) and not may_be_idiom) or is_known or is_short
    # The "di" of "dell'acqua" links nothing.
    is_partitive = link and link[0] in plans.partitive and not language.naming.articles.isdisjoint(forms[1:2])
    link = [] if is_partitive else link
    is_whole = _is_accounted_for(words, is_known and bool(things), language)
    return Fragment(written(text, words), forms, things, link, is_human, is_whole, is_known, is_plain)


def _is_accounted_for(words: Sequence[Word], is_known: bool, language: Language) -> bool:
    """Each word names, describes, links or is an article. Such words as "that is" may stand between the others."""
    plans = language.plans
    small = (plans.determiners, plans.partitive, plans.stand_ins, language.naming.possessives)
    telling = [index for index, word in enumerate(words) if word.part not in (NONE, LINK, NEXT)]
    for index, word in enumerate(words):
        is_inside = bool(telling) and telling[0] < index < telling[-1]
        is_article = any(word.word in kind for kind in small)
        if word.part == NONE and not (is_inside or is_article):
            return False
        # With no verb before it the network may take any noun for talk, but not one that the map has.
        is_vouched_for = is_known or (word.part == ATTRIBUTE and word.zone == OTHER)
        if word.part in (KIND, HUMAN, ATTRIBUTE) and word.zone not in _NAMING and not is_vouched_for:
            return False
    return bool(telling)


def read_way(text: str, words: Sequence[str], step: Step, language: Language) -> tuple[str, Amount | None] | None:
    """The direction and the amount, if the words say nothing else. A time is no answer to "which way?"."""
    if not all(_tells_a_way(word, language) for word in words):
        return None
    measure = [word for word in words if not direction_of([word], True, language)]
    value, unit = language.quantities.read(words, "degree" if step.action == "turn" else "") or (None, "")
    argument = Argument("", text if value is not None else " ".join(measure), "", 0, 0, 1.0, value, unit)
    amount = amount_of(argument, step.action == "set", language)
    direction = direction_of(words, amount is not None, language) or ""
    is_lost = amount is None and any(language.quantities.is_number(word) for word in measure)
    return (direction, amount) if (direction or amount) and unit != "s" and not is_lost else None


def _tells_a_way(word: str, language: Language) -> bool:
    plans, quantities = language.plans, language.quantities
    classes = (
        *language.directions.words.values(),
        *plans.compass.values(),
        *plans.more_directions.values(),
        *plans.units.values(),
        language.follow_ups.around_a_direction,
        *(plans.determiners, plans.regions, quantities.unit_of, quantities.counting, quantities.adding),
    )
    return (
        any(word in words for words in classes)
        or language.words.is_preposition(word)
        or quantities.is_number(word)
        or any(pattern.search(word) for pattern in (plans.vague, *plans.levels.values()))
    )


def ordinal_of(fragment: Fragment, thing: Thing, language: Language) -> int | None:
    """The position that "second" or "the second one" names, and "just a second" does not."""
    ordinals, plans = language.follow_ups.ordinals, language.plans
    words = fragment.words[1:] if fragment.words[0] in plans.definite else fragment.words
    is_alone = len(words) <= 2 and all(word in plans.stand_ins or word in thing.kind.split() for word in words[1:])
    return ordinals.get(words[0]) if words and is_alone else None

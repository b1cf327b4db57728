"""Reads an utterance that is only a phrase, such as "on the shelf". It counts only if every word has its part."""

from collections.abc import Sequence
from typing import NamedTuple

from ..languages.language import Language
from ..languages.tokens import Token
from ..parsing.building.amounts import amount_of, direction_of
from ..parsing.building.earlier import is_person
from ..parsing.building.said import Said
from ..parsing.building.things import Things
from ..parsing.judging.plan_judge import PlanJudge
from ..semantics.plan import BETWEEN, OF, PERSON, PLACING, SPEAKER, Amount, Step, Thing
from ..semantics.tree import ROOT, SLOTS, Level, Part

_LONGEST_FRAGMENT = 14


class Fragment(NamedTuple):
    """Its words and things. `link` are the words before the first thing, and `label` is that thing's in the tree."""

    text: str
    words: list[str]
    things: list[Thing]
    link: list[str]
    label: str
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
        if not self.link or "instrument" in (slot, self.label):
            return not self.link or slot == self.label
        if slot == "destination" and self.label == "source":
            return False
        return self.label in (*SLOTS, *PLACING, BETWEEN) or (self.label == OF and self.is_human)

    def surely_fills(self, slot: str, language: Language) -> bool:
        """Any noun may be a thing to fetch, but without a preposition only some are places."""
        is_somewhere = self.link or self.is_known or all(t.name or is_a_place(t, language) for t in self.things)
        return self.plain and bool(slot in ("object", "person") or is_somewhere or self.is_human)


def is_a_place(thing: Thing, language: Language) -> bool:
    """Whether it is a room or a piece of furniture."""
    naming, words = language.naming, language.plans
    noun = naming.noun_of(thing.kind.split(" "))
    return naming.is_a_room(thing.kind) or noun in words.surfaces or noun in words.landmarks or noun in naming.fixtures


def read_fragment(said: Said, tokens: Sequence[Token], is_sure: bool, judge: PlanJudge) -> Fragment | None:
    """The phrase that these of an utterance's tokens are. None if they are too many for one."""
    language, plans, starts = judge.language, judge.language.plans, {token.start for token in tokens}
    if not 0 < len(tokens) <= _LONGEST_FRAGMENT:
        return None
    own = [at for at, token in enumerate(said.tokens) if token.start in starts]
    tops = said.inner(ROOT)
    inner = [at for top in tops for at in (said.inner(top) if said.label(top).level is Level.STEP else [top])]
    heads = [at for at in inner if said.label(at).level is Level.THING and at in own]
    builder = Things(said, language)
    things = [thing for _, thing in builder.listed(heads)]
    inside = {at for head in heads for at in said.extent(head)}
    small = plans.joining | plans.determiners
    is_whole = bool(heads) and not builder.unheld and all(at in inside or said.tokens[at].word in small for at in own)
    opening = [at for at in own if heads and at < heads[0] and said.words[at].part is Part.NOTHING]
    link = [word for word in said.said(opening) if word not in plans.determiners]
    label = said.label(heads[0]).name if heads else ""
    known = [step.object for step in judge.with_entities([Step("find", object=thing) for thing in things])]
    is_known = all(thing and (thing.entity_ids or thing.candidates) for thing in known)
    is_human = bool(things) and (label == "person" or things[0].kind == SPEAKER or is_person(things[0], language))
    # The "di" of "dell'acqua" links nothing.
    link = [] if label == "object" else link
    # A noun by itself may be anything that somebody says.
    is_marked = link or is_known or not plans.determiners.isdisjoint(said.said(own))
    is_plain = is_sure and bool(is_marked or all(one.name or one.count or one.kind == SPEAKER for one in things))
    return Fragment(said.written(own), said.said(own), things, link, label, is_human, is_whole, is_known, is_plain)


def read_way(text: str, words: Sequence[str], step: Step, language: Language) -> tuple[str, Amount | None] | None:
    """The direction and the amount, if the words say nothing else. A time is no answer to "which way?"."""
    if not all(_tells_a_way(word, language) for word in words):
        return None
    measure = [word for word in words if not direction_of([word], True, language)]
    amounts = (amount_of(said, step.action, language) for said in (text, " ".join(measure)))
    amount = next(filter(None, amounts), None) if _is_measured(measure, language) else None
    direction = direction_of(words, amount is not None, language) or ""
    is_lost = amount is None and any(map(language.quantities.is_number, measure))
    is_a_time = amount is not None and amount.unit == "s"
    return (direction, amount) if (direction or amount) and not is_a_time and not is_lost else None


def _is_measured(words: Sequence[str], language: Language) -> bool:
    patterns = (language.plans.vague, *language.plans.levels.values())
    units = language.plans.units.values()
    is_counted = any(map(language.quantities.is_number, words)) or any(not unit.isdisjoint(words) for unit in units)
    return is_counted or bool(language.quantities.read(words)) or any(one.search(" ".join(words)) for one in patterns)


def _tells_a_way(word: str, language: Language) -> bool:
    plans, quantities = language.plans, language.quantities
    classes = (
        *language.directions.words.values(),
        *plans.compass.values(),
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

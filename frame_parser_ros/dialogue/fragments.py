"""Utterances that are only a phrase, such as "on the shelf", and what they make of earlier steps."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile
from typing import Any, NamedTuple

from ..languages.language import Language
from ..languages.plan_words import EITHER_HOUR
from ..parsing.plan_judge import PlanJudge
from ..parsing.references import is_open
from ..parsing.step_amounts import amount_of, direction_of
from ..parsing.tagged import Word, said, written
from ..parsing.things import read_phrase
from ..semantics.command import Argument
from ..semantics.inventory import action_type
from ..semantics.plan import ALL, IN, OF, PERSON, PLACE, SPEAKER, THING_SLOTS, Relation, Step, Thing
from ..semantics.tags import LINK
from ..world.names import with_digits
from ..world.options import gender_of
from ..world.plan_grounding import is_ambiguous, unpinned

_LONGEST_FRAGMENT = 14


class Fragment(NamedTuple):
    """Its words and things. `link` are the words before the first, and it is `plain` if it is surely such a phrase."""

    text: str
    words: list[str]
    things: list[Thing]
    link: list[str]
    is_human: bool
    plain: bool


def read_fragment(text: str, words: Sequence[Word], judge: PlanJudge) -> Fragment | None:
    """None if the words are more, or less, than a phrase."""
    language, forms = judge.language, said(words)
    if not 0 < len(words) <= _LONGEST_FRAGMENT or language.follow_ups.talk.search(" ".join(forms)):
        return None
    phrase = read_phrase(text, words, language)
    if phrase.unread:
        return None
    link = forms[: next((index for index, word in enumerate(words) if word.part != LINK), len(words))]
    things = phrase.things
    known = [step.object for step in judge.grounded([Step("find", object=thing) for thing in things]).steps]
    is_known = all(thing and (thing.entity_ids or thing.candidates) for thing in known)
    has_article = forms[0] in language.plans.determiners
    is_short = all(
        thing.name or thing.count or thing.kind == SPEAKER or (has_article and " " not in thing.kind)
        for thing in things
    )
    is_human = bool(things) and (things[0].id in phrase.humans or things[0].kind == SPEAKER)
    # A preposition and a bare noun, as in "in effetti", is as often an idiom as a place.
    is_bare = language.naming.head_first and language.plans.determiners.isdisjoint(forms)
    may_be_idiom = is_bare and not any(language.naming.is_a_room(thing.kind) for thing in things)
    is_plain = (bool(link) and not may_be_idiom) or is_known or is_short
    # The "di" of "dell'acqua" links nothing.
    is_partitive = link and link[0] in language.plans.partitive and not language.naming.articles.isdisjoint(forms[1:2])
    return Fragment(written(text, words), forms, things, [] if is_partitive else link, is_human, is_plain)


def _changed(step: Step, **fields: Any) -> Step:
    return replace(step, **fields)


def _everywhere(steps: Sequence[Step], old: Thing, new: Thing) -> list[Step]:
    """The steps with each mention of a thing changed."""
    return [step.with_things(lambda thing, _: _swapped(thing, old, new)) for step in steps]


def _swapped(thing: Thing, old: Thing, new: Thing) -> Thing:
    if thing.id == old.id:
        return replace(new, relation=thing.relation or new.relation)
    return thing.with_inner(lambda inner: _swapped(inner, old, new))


def _like(thing: Thing, earlier: Thing | None, language: Language) -> Thing:
    """With the noun of an earlier thing, if it has none, as "the blue one" has not."""
    is_described = thing.attributes or thing.relations or thing.name
    if not (is_open(thing) and earlier and earlier.kind and is_described):
        return thing
    return replace(thing, kind=language.plans.like_kind(earlier.kind, language.naming))


def with_slot_filled(steps: Sequence[Step], slot: str, fragment: Fragment, judge: PlanJudge) -> list[Step] | None:
    """The steps with the answer to their question for a slot, if the fragment is one."""
    at = next((index for index, step in enumerate(steps) if (gap := judge.gap(step)) and gap[1].slot == slot), None)
    if at is None and judge.ask_unknown_names:
        at = next((index for index, step in enumerate(steps) if judge.choice(step)), None)
    if at is None or not (filled := _filled(steps[at], slot, fragment, judge.language)):
        return None
    rest = list(steps[at + 1 :])
    old, new = (getattr(step, slot) if slot in THING_SLOTS else None for step in (steps[at], filled[0]))
    if old and new:
        rest = _everywhere(rest, old, replace(new, relation=""))
    return [*steps[:at], *filled, *rest]


def _filled(step: Step, slot: str, fragment: Fragment, language: Language) -> list[Step]:
    if slot in ("direction", "amount") or (slot == "destination" and action_type(step.action).drives):
        amount = amount_of(_measured(fragment, step, language), step.action == "set", language)
        direction = direction_of(fragment.words, amount is not None, language) or ""
        names_a_thing = any(thing.kind and thing.relations for thing in fragment.things) or (
            fragment.link and not direction
        )
        if (direction or amount) and not names_a_thing and len(fragment.words) <= (6 if amount else 3):
            return [replace(step, direction=direction or step.direction, amount=amount or step.amount)]
        slot = "destination" if action_type(step.action).drives else ""
    things = [_like(thing, getattr(step, slot), language) for thing in fragment.things] if slot in THING_SLOTS else []
    if (
        not things
        or any(map(is_open, things))
        or (fragment.link and slot == "object")
        or (len(things) > 1 and slot != "object")
    ):
        return []
    if slot == "destination" and step.action == "bring" and fragment.is_human:
        return [replace(step, destination=None, person=replace(things[0], relation=""))]
    return [_changed(step, **{slot: thing}) for thing in things]


def _measured(fragment: Fragment, step: Step, language: Language) -> Argument:
    """The fragment's words up to its unit, as an amount's argument."""
    quantity = language.quantities.read(fragment.words, "degree" if step.action == "turn" else "")
    value, unit = quantity or (None, "")
    return Argument("", fragment.text, "", 0, 0, 1.0, value, unit)


def with_half_day(steps: Sequence[Step], gist: str, language: Language) -> list[Step] | None:
    """The steps with their hour in the morning or in the evening, as the words say."""
    half = language.plans.half_day.fullmatch(gist)
    clock = language.plans.time_of_day(
        [*language.words_of(language.step_words.after["at"].form.format("")), *gist.split()], language.quantities
    )
    clock = clock or language.plans.time_of_day(gist.split(), language.quantities)
    if not half and (not clock or EITHER_HOUR in clock):
        return None

    def chosen(hours: str) -> str:
        return hours.split(EITHER_HOUR)[bool(half["late"] or half["evening"])] if half else clock

    return [replace(step, at=chosen(step.at)) if EITHER_HOUR in step.at else step for step in steps]


def with_choice_made(
    steps: Sequence[Step], slot: str, gist: str, fragment: Fragment | None, judge: PlanJudge
) -> list[Step] | None:
    """The steps with the answer to "which one?", if the words tell some of the candidates from the rest."""
    words = judge.language.follow_ups
    thing = next((thing for step in steps if (thing := getattr(step, slot)) and is_ambiguous(thing)), None)
    if thing is None:
        return None
    if words.all_of_them.fullmatch(gist):
        text = gist if judge.language.step_words.agreement.genders else thing.text  # whose singular would be wrong
        return _everywhere(steps, thing, replace(thing, text=text, count=ALL, entity_ids=thing.candidates))
    if words.any_of_them.fullmatch(gist):
        return _everywhere(steps, thing, replace(thing, any=True))
    if fragment is None:
        return None
    place = next((words.ordinals[word] for word in fragment.words if word in words.ordinals), None)
    for told in (*_bare_descriptions(thing, fragment, judge.language), *_descriptions(thing, fragment)):
        found = judge.grounded([Step("find", object=unpinned(told))]).steps[0].object or told
        fitting = tuple(one for one in thing.candidates if one in (*found.entity_ids, *found.candidates))
        if len(fitting) == 1 or 1 < len(fitting) < len(thing.candidates):
            return _everywhere(steps, thing, replace(told, id=thing.id, entity_ids=fitting * (len(fitting) == 1)))
    if place is not None and place < len(thing.candidates) and len(fragment.words) <= 3:
        return _everywhere(steps, thing, replace(thing, entity_ids=(thing.candidates[place],)))
    return None


def _bare_descriptions(thing: Thing, fragment: Fragment, language: Language) -> list[Thing]:
    """Where adjectives follow their noun, one by itself looks like a noun or a name. So does a spelt code."""
    naming = language.naming
    words = list(dropwhile((naming.articles | language.plans.stand_ins).__contains__, fragment.words))
    if not naming.head_first or not words:
        return []
    text = " ".join([thing.text, *words])
    if naming.colours.union(language.completeness.adjectives).issuperset(words):
        return [replace(thing, text=text, attributes=(*thing.attributes, *words))]
    if words[0] in naming.compound_links and len(words) == 2 and not fragment.is_human and words[1] not in naming.rooms:
        return [replace(thing, text=text, attributes=(*thing.attributes, " ".join(words)))]  # "di vetro"
    spelt = [naming.letters.get(word, word) for word in words if word not in naming.unwritten or len(word) == 1]
    code = with_digits([thing.kind, *spelt], language, lambda noun, number: True)[1:]
    return [replace(thing, text=text, name="".join(code).upper())] if code and all(map(naming.is_code, code)) else []


def _descriptions(thing: Thing, fragment: Fragment) -> list[Thing]:
    """What the fragment may add to a thing: its own words, a place, or an owner."""
    told = (
        [replace(thing, name="".join(fragment.words))]
        if all(len(word) == 1 or word.isdigit() for word in fragment.words)
        else []
    )
    for said_of in fragment.things[:1]:
        merged = replace(
            thing,
            text=said_of.text,
            name=said_of.name or thing.name,
            attributes=(*thing.attributes, *said_of.attributes),
            relations=(*thing.relations, *said_of.relations),
        )
        relation = Relation(said_of.relation or (OF if fragment.is_human else IN), replace(said_of, relation=""))
        related = replace(thing, text=f"{thing.text} {fragment.text}", relations=(*thing.relations, relation))
        is_itself = not fragment.link and said_of.kind in ("", thing.kind)
        told += [merged] if is_itself else [related, said_of]
    return told


def slot_for(step: Step, fragment: Fragment, language: Language) -> str | None:
    """The slot of a step that a fragment would stand in for."""
    present = [slot for slot in THING_SLOTS if getattr(step, slot)]
    thing = fragment.things[0]
    same = [slot for slot in present if thing.kind and getattr(step, slot).kind == thing.kind]
    if fragment.link:
        opened = language.words.slot_openings.get(fragment.link[0], "destination")
        wanted = ["person"] * fragment.is_human + [opened, "source", "place"]
    elif fragment.is_human:
        is_for_things = action_type(step.action).carries or action_type(step.action).works
        wanted = ["person", *same, *([] if is_for_things else ["object", "destination"])]
    else:
        is_a_room = language.naming.is_a_room(thing.kind)
        wanted = [*same, *(["destination", "source"] if is_a_room else []), "object", "destination"]
    is_targeted = step.action == "bring" and (fragment.is_human or (bool(fragment.link) and "source" not in wanted[:1]))
    return wanted[0] if is_targeted else next((slot for slot in wanted if slot in present), None)


def with_other_thing(step: Step, slot: str, thing: Thing, language: Language) -> Step:
    """The step about another thing. Something brought goes to a place or to a person, never to both."""
    old = getattr(step, slot)
    new = _like(thing, old, language)
    if step.action == "bring" and slot in ("person", "destination"):
        step = replace(step, person=None, destination=None)
    keeps_relation = old and old.kind not in (PERSON, PLACE) and slot not in ("object", "person")
    return _changed(step, **{slot: replace(new, relation=new.relation or (old.relation if keeps_relation else ""))})


def corrected(steps: Sequence[Step], fragment: Fragment, language: Language) -> tuple[list[Step], bool] | None:
    """The steps with the fragment in place of a thing, and whether it might have been meant for another."""
    slots = [(step, slot) for step in steps if (slot := slot_for(step, fragment, language))]
    if len(fragment.things) != 1 or not slots:
        return None
    step, slot = slots[-1]
    changed, old = with_other_thing(step, slot, fragment.things[0], language), getattr(step, slot)
    if is_open(getattr(changed, slot)):
        return None
    result = [changed if other is step else other for other in steps]
    targets = {thing.id for other, name in slots if (thing := getattr(other, name))}
    return _everywhere(result, old, replace(getattr(changed, slot), relation="")) if old else result, len(targets) > 1


def _the_other(kind: str, language: Language) -> str:
    words = language.step_words
    if agreeing := words.agreement.others.get(gender_of(kind, language)):
        return f"{agreeing} {language.naming.from_english.get(kind, kind)}"
    return words.by_attribute.format(language.follow_ups.other, one="")


def with_the_other(steps: Sequence[Step], noun: str, judge: PlanJudge) -> list[Step] | None:
    """The steps about another of the last thing's kind."""
    things = (getattr(step, slot) for step in reversed(steps) for slot in ("object", "destination", "person"))
    thing = next((t for t in things if t and t.kind not in (SPEAKER, PLACE) and noun in ("", *t.kind.split())), None)
    if thing is None:
        return None
    bare = Thing(thing.id, _the_other(thing.kind, judge.language), thing.kind)
    found = judge.grounded([Step("find", object=bare)]).steps[0].object or bare
    others = tuple(one for one in (*found.entity_ids, *found.candidates) if one not in thing.entity_ids)
    if len(others) == 1 and thing.entity_ids:
        return _everywhere(steps, thing, replace(bare, entity_ids=others))
    # Only the planner, or a further question, can tell which.
    excepted = replace(thing, id=0, relation="")
    return _everywhere(steps, thing, replace(bare, except_=(excepted,)))

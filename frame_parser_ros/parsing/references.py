"""What pronouns stand for, and the slots that one step leaves to the steps around it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain, count

from ..languages.language import Language
from ..semantics.copying import replace
from ..semantics.inventory import GO, INFORM, action_type
from ..semantics.plan import ANYTHING, IN, PERSON, PLACE, ROBOT, SPEAKER, Relation, Step, Thing
from .plan_size import check_size
from .things import THE_SPEAKER

_PAST_ANY_OFFSET = 100_000


def is_open(thing: Thing) -> bool:
    """Whether it is a pronoun, or "the red one", that has found nothing to stand for."""
    return not thing.kind


def is_person(thing: Thing, language: Language) -> bool:
    """By its kind alone."""
    return thing.kind == PERSON or language.naming.noun_of(thing.kind.split(" ")) in language.plans.humans


def is_fetching(step: Step, language: Language) -> bool:
    """Whether its verb means towards the speaker, where nothing else is said."""
    return not language.inflection.asking(language.plans.bringing_verbs).isdisjoint(language.words_of(step.verb)[:1])


class References:
    """Resolves steps in the order spoken. `earlier` are those that the speaker asked for before this utterance."""

    def __init__(self, language: Language, humans: Collection[int] = (), earlier: Sequence[Step] = ()) -> None:
        self._language, self._words, self._humans = language, language.plans, set(humans)
        self._said = list(earlier)
        # The last list, for which "them" stands.
        self._listed = [step.object for step in earlier if step.object and step.verb == earlier[-1].verb]

    def resolved(self, group: Sequence[Step]) -> list[Step]:
        """The steps of one frame, with a copy for each pronoun of what it stands for."""
        steps = [one for step in group for one in self._for_each_of_them(self._with_object(step))]
        steps = [self._guiding(self._without_pronouns(step)) for step in steps]
        check_size(steps)  # now, since the next pronoun may copy all of it
        if objects := [step.object for step in steps if step.object]:
            self._listed = objects
        self._said += steps
        return steps

    def _guiding(self, step: Step) -> Step:
        """Only its antecedent shows that the "la" of "portala in cucina" is somebody."""
        is_either = bool(self._language.words.pronouns.either) and step.action == "bring" and step.destination
        if is_either and step.object and not step.person and self._is_human(step.object):
            return replace(step, action="guide", person=step.object, object=None)
        return step

    def _with_object(self, step: Step) -> Step:
        """ "Pick up the cup and put on the shelf", and "turn it on and then off"."""
        last = self._said[-1] if self._said else None
        if step.object or not last or not last.object:
            return step
        is_carried = action_type(step.action).carries and action_type(last.action).takes | (last.action == "find")
        has_target = step.destination or step.person
        if (is_carried and has_target) or action_type(step.action).opposite == last.action:
            return replace(step, object=last.object)
        return step

    def _for_each_of_them(self, step: Step) -> list[Step]:
        thing = step.object
        is_plural = thing and is_open(thing) and thing.text.lower() in self._words.plural_pronouns
        return [replace(step, object=item) for item in self._listed] if is_plural and len(self._listed) > 1 else [step]

    def _without_pronouns(self, step: Step) -> Step:
        # A condition before its verb may name the thing first, and one after it may say "it".
        conditions = [c.thing for c in (step.if_, step.when) if c and c.thing and self._is_nameable(c.thing)]
        known = [Step("inspect", object=thing) for thing in conditions]
        step = step.with_things(lambda thing, slot: self._resolved(thing, slot, step, [*self._said, *known]))
        for name in ("if_", "when", "until"):
            if (condition := getattr(step, name)) and condition.thing and is_open(condition.thing):
                step = replace(step, **{name: replace(condition, thing=self._subject(condition.thing, step))})
        return step

    def _subject(self, pronoun: Thing, step: Step) -> Thing | None:
        """What a condition's pronoun stands for. Where that is in doubt, the condition has only its text."""
        word = pronoun.text.lower()
        if word in self._language.words.pronouns.persons:
            return next(filter(self._is_nameable, self._people([step, *self._said[::-1]])), None)
        own = [thing for thing in (step.object, step.person, step.destination) if thing and self._is_nameable(thing)]
        if word not in self._words.plural_pronouns:
            own = [thing for thing in own if thing is not step.person and not self._is_human(thing)]
        return replace(own[0], relation="") if len(own) == 1 else None

    def _resolved(self, thing: Thing, slot: str, step: Step, earlier: Sequence[Step]) -> Thing:
        relations = tuple(filter(None, (self._relation(one, step, earlier) for one in thing.relations)))
        thing = replace(thing, relations=relations)
        if not is_open(thing) or slot in ("if_", "when", "until"):
            return thing
        words = self._language.words_of(thing.text)
        # Before another word, what could be a pronoun is an article.
        spare = self._language.naming.articles if len(words) > 1 else ()
        pronoun = next((word for word in words if word in self._language.words.pronouns and word not in spare), "")
        if slot == "destination" and words and self._words.inside.issuperset(words):
            opened = next((other.object for other in reversed(earlier) if other.action == "open"), None)
            return replace(opened, relation=IN) if opened else thing
        is_pointed_at = bool(words) and words[0] in self._words.pointing
        if is_pointed_at and (
            step.action == INFORM or action_type(step.action).harmless or step.action == "photograph"
        ):
            return replace(thing, kind=ANYTHING)
        if not words or not (
            pronoun or is_pointed_at or thing.attributes or thing.relations or thing.name or thing.count
        ):
            return thing
        # "Put the cup beside the blue one" has its noun in the same step.
        own = [step.object] if slot != "object" and not self._words.stand_ins.isdisjoint(words) else []
        meant = next(filter(self._is_nameable, chain(own, self._candidates(pronoun, slot, step, earlier[::-1]))), None)
        if meant is None:
            return thing
        if thing.attributes or thing.name or thing.count or not self._words.stand_ins.isdisjoint(words):
            return replace(thing, kind=self._words.like_kind(meant.kind, self._language.naming))
        return replace(meant, relations=(*meant.relations, *relations), relation=thing.relation)

    def _relation(self, relation: Relation, step: Step, earlier: Sequence[Step]) -> Relation | None:
        """ "Her pills" are those of whoever gets them. An owner whom nobody named is left out."""
        other = relation.thing
        if other.id or not is_open(other):
            return replace(relation, thing=self._resolved(other, "destination", step, earlier))
        people = (*filter(None, [step.person]), *self._people(earlier[::-1]))
        owner = next(filter(self._is_nameable, people), None)
        return Relation(relation.relation, owner) if owner else None

    @staticmethod
    def _is_nameable(thing: Thing | None) -> bool:
        return thing is not None and thing.kind not in ("", SPEAKER, ROBOT, PLACE)

    def _is_human(self, thing: Thing) -> bool:
        return thing.id in self._humans or is_person(thing, self._language)

    def _people(self, latest: Sequence[Step]) -> Iterator[Thing]:
        for step in latest:
            others = (thing for thing in (step.object, step.destination) if thing and self._is_human(thing))
            yield from (*filter(None, [step.person]), *others)

    def _candidates(self, pronoun: str, slot: str, step: Step, latest: Sequence[Step]) -> Iterator[Thing | None]:
        """The likeliest first."""
        pronouns = self._language.words.pronouns
        objects = [other.object for other in latest if other.object and not self._is_human(other.object)]
        if pronoun in pronouns.persons or slot == "person":
            yield from self._people(latest)
            # Whoever was sought may have been read as a thing.
            yield from (other.object for other in latest[:1] if other.action == "find")
        elif pronoun in pronouns.places:
            for other in latest:
                yield from (
                    other.destination,
                    other.source,
                    other.place,
                    other.object if other.action == "open" else None,
                )
        elif slot != "object":
            held = step.object.id if step.object else None
            places = (thing for other in latest for thing in (other.destination, other.object))
            yield from (thing for thing in places if thing and thing.id != held and not self._was_taken(thing, latest))
        elif action_type(step.action).works:
            yield from (other.object for other in latest if other.action == action_type(step.action).opposite)
            for other in latest:
                is_put_in = other.destination and other.destination.relation == IN
                yield other.destination if is_put_in else other.source if step.action == "close" else None
                yield other.object or other.destination
        else:
            if action_type(step.action).carries:
                yield from (thing for thing in objects if self._was_taken(thing, latest))
            if pronoun in self._words.plural_pronouns and not action_type(step.action).takes:
                yield from (other.object or other.person for other in latest)
            yield from objects
            yield from self._people(latest) if pronoun in pronouns.either else ()
            yield from (other.destination for other in latest[:1] if not action_type(step.action).carries)

    @staticmethod
    def _was_taken(thing: Thing, steps: Sequence[Step]) -> bool:
        return any(action_type(step.action).takes and step.object and step.object.id == thing.id for step in steps)


def with_implied_slots(steps: Sequence[Step], language: Language, earlier: Sequence[Step] = ()) -> list[Step]:
    """Steps in the order of execution, each with what those around it imply."""
    result: list[Step] = []
    for index, step in enumerate(steps):
        later = [other for other in steps[index + 1 :] if not other.reason]
        if step.action == "pick" and step.object and is_person(step.object, language):
            step = _met(step, later)
        elif step.action == "bring" and not (step.person or step.destination):
            step = _brought(step, later, language)
        elif action_type(step.action).speaks and not step.person:
            step = replace(step, person=_listener(step, result, language))
        elif step.action == "turn" and not (step.direction or step.amount or step.destination) and later:
            step = replace(step, destination=later[0].destination if later[0].action in (GO, "turn", "bring") else None)
        elif step.action == GO and not (step.direction or step.destination or step.source):
            moves = (other.direction for other in reversed(earlier) if other.action == GO)
            step = replace(step, direction=next(moves, "") or "forward") if step.amount or step.until else step
        if action_type(step.action).takes or step.action == "find":
            step = _with_told_place(step, steps)
        if not _is_said_only(step, later):
            result.append(step)
    return result


def _met(step: Step, later: Sequence[Step]) -> Step:
    """Nobody is picked up: they are met, to be guided."""
    if any(other.person and step.object and other.person.id == step.object.id for other in later):
        return replace(step, action="find")
    return replace(step, action="guide", person=step.object, object=None)


def _with_told_place(step: Step, steps: Sequence[Step]) -> Step:
    """ "Bring me the remote, it is on the sofa"."""
    same = [
        other
        for other in steps
        if not other.reason and other.object and step.object and other.object.id == step.object.id
    ]
    told = (other.destination for other in same if other.action == INFORM)
    # "Find and grab the pear from the bowl".
    shared = (other.source for other in same if step.action == "find" and action_type(other.action).takes)
    place = next(filter(None, (*told, *shared)), None)
    return replace(step, source=step.source or place)


def _brought(step: Step, later: Sequence[Step], language: Language) -> Step:
    """What is fetched goes to the speaker, unless it is only taken along."""
    is_passed_on = any(
        action_type(o.action).carries and o.object and step.object and o.object.id == step.object.id for o in later
    )
    is_fetched = is_fetching(step, language)
    if is_passed_on or (not is_fetched and later):
        return replace(step, action="pick")
    return replace(step, person=THE_SPEAKER) if is_fetched and step.object else step


def _listener(step: Step, before: Sequence[Step], language: Language) -> Thing | None:
    """Findings go to the speaker, and other words to whoever the robot has just met."""
    if action_type(step.action).asks_about:
        return THE_SPEAKER
    for other in reversed(before):
        met = other.person or (other.object if other.action == "find" else other.destination)
        if met and (met is other.person or is_person(met, language)):
            return met
    return None


def _is_said_only(step: Step, later: Sequence[Step]) -> bool:
    """ "Go and" with no place, and "turn and face the sink"."""
    if not later or step.reason or step.amount or step.direction or step.requires() or step.manner:
        return False
    if step.action == "turn":
        return later[0].action == "turn" and step.destination is later[0].destination
    return step.action == GO and not (step.destination or step.source or step.via)


def as_earlier(older: Sequence[Step], newer: Sequence[Step]) -> tuple[Step, ...]:
    """The steps of two plans, with ids that clash neither with each other's nor with those of the next utterance."""
    shift = max((thing.id for step in older for thing in step.things()), default=_PAST_ANY_OFFSET)
    return (*older, *(step.with_things(lambda thing, _: _with_ids(thing, lambda t: t.id + shift)) for step in newer))


def numbered(steps: Sequence[Step]) -> list[Step]:
    """The steps with their things' ids counted from 1, in the order of first mention."""
    ids: dict[int | str, int] = {}
    unknown = count(-100, -1)

    def number(thing: Thing) -> int:
        return ids.setdefault(thing.kind if thing.kind in (SPEAKER, ROBOT) else thing.id or next(unknown), len(ids) + 1)

    return [step.with_things(lambda thing, _: _with_ids(thing, number)) for step in steps]


def _with_ids(thing: Thing, id_of: Callable[[Thing], int]) -> Thing:
    return thing.with_inner(lambda inner: _with_ids(inner, id_of), id=id_of(thing))

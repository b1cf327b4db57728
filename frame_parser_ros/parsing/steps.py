"""One frame as steps: its arguments read into things, and a step for each item of a list."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, product, takewhile
from typing import Any

from ..languages.language import Language
from ..languages.plan_words import AWAY
from ..semantics.command import Argument, Frame
from ..semantics.copying import replace
from ..semantics.inventory import ADJUST, FRAMES, GO, INFORM, ROLES, UNKNOWN_TASK, action_type, frame_type
from ..semantics.plan import ANYTHING, PERSON, PLACE, ROBOT, SPEAKER, Step, Thing
from ..semantics.tags import CORE, IDLE, LINK, NEXT, NONE, OTHER
from .references import is_fetching
from .step_amounts import amount_of, direction_of
from .tagged import Word, said, written
from .things import THE_SPEAKER, Phrase, read_phrase

_THING_FIELDS = ("object", "source", "destination", "person", "place")
# Told to "move up" this far, a robot on wheels is to go on; less may be meant for an arm.
_LEAST_DRIVEN_METRES = 0.3
_MOST_STEPS_OF_A_LIST = 20


@dataclass
class Sentence:
    """What is shared while one utterance's steps are built."""

    text: str
    words: Sequence[Word]
    language: Language
    # The ids of the things that are people, and the words that found no place.
    humans: set[int] = field(default_factory=set)
    unread: list[Word] = field(default_factory=list)

    def within(self, start: int, end: int) -> list[Word]:
        """The words that begin between these offsets."""
        return [word for word in self.words if start <= word.start < end]

    def phrase(self, words: Sequence[Word], strict: bool = True, has_property: bool = False) -> Phrase:
        """Their things. Unless `strict`, the words are passed on as they are too, so none is lost."""
        phrase = read_phrase(self.text, words, self.language, has_property or not strict)
        self.humans |= phrase.humans
        self.unread += [*phrase.unread, *phrase.state] if strict else []
        return phrase


def steps_of(frame: Frame, sentence: Sentence) -> list[Step]:
    """At least one step. Pronouns and slots that other steps imply are still open."""
    action, fields = frame.skill or frame.action, _by_field(frame)
    step = Step(action, reason=frame.reason, verb=frame.lexical_unit, attention=frame.attention)
    if action == ADJUST:
        return [replace(step, manner=(_pace(frame, sentence),))]
    if frame.reason:  # nothing of it runs, so nothing of it need be understood
        sentence = replace(sentence, unread=[])
    opening = sentence.language.words_of(fields["person"][0].text)[:1] if "person" in fields else ("",)
    if action_type(action).asks_about and sentence.language.words.slot_openings.get(opening[0]) == "source":
        fields["place"] = fields.pop("person")  # "from the pantry, tell me": nobody is told from somewhere
    things: dict[str, list[Thing]] = {}
    for name in (*_THING_FIELDS, "via"):
        if name in fields:
            phrase = sentence.phrase(
                _words_of(fields[name], sentence), action not in ("inspect", INFORM), action == "set"
            )
            things[name] = phrase.things[: 1 if phrase.state else None]
            step = replace(step, property=" ".join(said(phrase.feature)) or step.property)
            # "Walk over" names no place, but "put it in" leaves one open.
            words = set(sentence.language.words_of(fields[name][0].text)) - sentence.language.words.particles
            is_open = words or not sentence.language.plans.inside.isdisjoint(fields[name][0].text.lower().split())
            if not phrase.things and not phrase.feature and name != "via" and is_open:
                things[name] = [Thing(text=fields[name][0].text)]
    step = _with_words(replace(step, via=tuple(things.pop("via", ()))), fields, sentence)
    if action_type(action).asks_about and "content" in fields:
        step, things["object"] = _asked_about(step, fields["content"], sentence)
    step = _with_way(step, fields, bool(things.get("destination")), sentence)
    if action == "photograph":
        sentence.unread += _pictures_as_things(frame, sentence)
    for argument in fields.get(OTHER, ()):
        sentence.unread += sentence.within(argument.start, argument.end)
    return [_settled(one, sentence) for one in _one_each(step, things, frame, sentence)]


def _pictures_as_things(frame: Frame, sentence: Sentence) -> list[Word]:
    """The network goes by the noun, but in "hang a picture" it is a thing, which the step would lose."""
    language, plans = sentence.language, sentence.language.plans
    verbs = {form for verb in plans.picturing_verbs for form in language.inflection.forms(verb)} | plans.pictures
    if not verbs.isdisjoint(language.words_of(frame.lexical_unit)):
        return []
    return [word for word in sentence.words if word.zone == IDLE and word.word in plans.pictures]


def _pace(frame: Frame, sentence: Sentence) -> str:
    """The change that is asked for, in one word where the language has one: "not so fast" is "slower"."""
    spoken = " ".join(said(sentence.words))
    words = [word for word in sentence.words if any(a.start <= word.start < a.end for a in frame.arguments)]
    named = (pace for pace, pattern in sentence.language.plans.paces.items() if pattern.search(spoken))
    return next(named, " ".join(said(words)) or frame.lexical_unit.lower())


def _by_field(frame: Frame) -> dict[str, list[Argument]]:
    """The arguments under the step's fields. Those that name the robot or settle the action are left out."""
    table = frame_type(frame.name).slots
    slot_of = {index: slot for slot, index in frame.slots.items()}
    fields: dict[str, list[Argument]] = {}
    for index, argument in enumerate(frame.arguments):
        role = argument.role
        is_subject = frame.name in FRAMES and role == FRAMES[frame.name].subject and role not in table
        name = slot_of.get(index) or table.get(role) or ROLES.plan_fields.get(role)
        if not name and frame.name not in FRAMES and frame.name != UNKNOWN_TASK:
            name = "manner"  # a role that the owner taught
        if not is_subject and name != IDLE:
            fields.setdefault(name or OTHER, []).append(argument)
    return fields


def _words_of(arguments: Sequence[Argument], sentence: Sentence) -> list[Word]:
    """Without fillers, repeated words, and those that belong to a condition or a time."""
    plans = sentence.language.plans
    words: list[Word] = []
    for word in sentence.within(arguments[0].start, arguments[-1].end):
        if any(argument.start <= word.start < argument.end for argument in arguments):
            is_repeated = bool(words) and words[-1].word == word.word
            is_telling = word.part != NONE or word.word in plans.denying or word.word in plans.weighty
            if word.zone == CORE or (word.zone == IDLE and is_telling and not is_repeated):
                words.append(word)
        elif word.word in plans.joining:
            words.append(word._replace(part=NEXT))
    return words


def _with_words(step: Step, fields: dict[str, list[Argument]], sentence: Sentence) -> Step:
    """The step with the fields that hold words as they were said."""
    contents = fields.get("content", [])
    content = sentence.text[contents[0].start : contents[-1].end] if contents else ""
    if contents and action_type(step.action).asks_about:
        content = contents[0].text
    manner = tuple(argument.text.lower() for argument in fields.get("manner", ()))
    for argument in fields.get("manner", ()):  # an amount that the network took for part of a manner
        if (
            sentence.language.quantities.read(sentence.language.words_of(argument.text))
            and argument.role in ROLES.worded
        ):
            sentence.unread += sentence.within(argument.start, argument.end)
    properties, verb = sentence.language.plans.properties, step.verb.lower()
    feature = properties.get(step.property, step.property) or (properties.get(verb, "") if step.action == "set" else "")
    return replace(step, content=content, manner=manner, property=feature)


def _asked_about(step: Step, contents: Sequence[Argument], sentence: Sentence) -> tuple[Step, list[Thing]]:
    words = [word for word in _words_of(contents, sentence) if word.part != LINK or word.start > contents[0].start]
    phrase = sentence.phrase(words, strict=False)
    feature = " ".join(said(phrase.feature))
    feature = sentence.language.plans.properties.get(feature, feature) or ("state" if phrase.state else "")
    things = [replace(thing, relation="") for thing in phrase.things[: 1 if phrase.state else None]]
    return replace(step, property=feature), things or [Thing(text=contents[0].text, kind="" if feature else ANYTHING)]


def _with_way(step: Step, fields: dict[str, list[Argument]], has_goal: bool, sentence: Sentence) -> Step:
    """The step with its amount and direction."""
    language, is_setting = sentence.language, step.action == "set"
    amount, direction = None, ""
    for argument in fields.get("amount", ()):
        read = amount_of(argument, is_setting, language)
        if read is None or (amount and amount.value not in (None, read.value)):
            sentence.unread += sentence.within(argument.start, argument.end)
        amount = amount if amount and amount.value is not None else read
    for argument in fields.get("direction", ()):
        words = language.words_of(argument.text)
        if has_goal and not amount and language.plans.no_way_with_a_goal.issuperset(words) and step.action != "turn":
            continue
        named = direction_of(words, amount is not None, language)
        # Of two ways to a goal, the first only tells how to set out.
        if named is None or (direction not in ("", named, "around") and not has_goal):
            sentence.unread += sentence.within(argument.start, argument.end)
        direction = named or direction if not direction or (direction == "around" and amount) else direction
    if is_setting:
        verb = " ".join(language.words_of(step.verb))
        by_verb = (name for name, verbs in language.plans.settings.items() if verb in language.inflection.asking(verbs))
        is_level = amount and amount.value is not None and language.words_of(amount.text)[0] in language.plans.absolute
        direction = "" if is_level else direction or next(by_verb, "")
    is_driven = amount and amount.unit == "m" and (amount.value or 0) >= _LEAST_DRIVEN_METRES
    if step.action == GO and direction == "up" and is_driven:
        direction = "forward"
    if step.action == "turn" and direction == "backward" and not amount:
        direction = "around"
    return replace(step, amount=amount, direction=direction)


def _one_each(step: Step, things: dict[str, list[Thing]], frame: Frame, sentence: Sentence) -> list[Step]:
    """One thing cannot go to two places, and the robot cannot follow two people."""
    lists = {name: items for name, items in things.items() if items}
    is_shared = len(lists.get("object", ())) == 1 and not lists["object"][0].any and action_type(step.action).carries
    several = [name for name, items in lists.items() if len(items) > 1]
    for name in several:
        is_unclear = name != several[0] or (is_shared and name != "source") or step.action == "follow"
        if is_unclear or name in ("source", "place") or len(lists[name]) > _MOST_STEPS_OF_A_LIST:
            rest, lists[name] = lists[name][1:], lists[name][:1]
            sentence.unread += sentence.within(rest[0].id - 1, rest[-1].id - 1 + len(rest[-1].text))
    choices: list[dict[str, Any]] = [dict(zip(lists, items, strict=True)) for items in product(*lists.values())]
    return [replace(step, **chosen) for chosen in choices]


def _settled(step: Step, sentence: Sentence) -> Step:
    """The step in the plan's own terms, whichever roles the verb took."""
    plans, goal = sentence.language.plans, step.destination
    is_brought = step.action != "place" and is_fetching(step, sentence.language)
    if goal and is_brought and goal.text.lower() in plans.toward_speaker:
        goal = replace(THE_SPEAKER, text=goal.text)
    if step.action in ("pick", "bring") and not (goal or step.person):
        step = _for_somebody(step, sentence)
    if goal and step.action == "bring" and not step.person and (goal.id in sentence.humans or goal.kind == SPEAKER):
        step, goal = replace(step, person=goal), None
    if step.action == "bring" and step.object and step.object.id in sentence.humans and goal and not step.person:
        step = replace(step, action="guide", person=step.object, object=None)
    if step.object and step.object.kind == ROBOT and step.action in ("charge", "attach", "detach"):
        step = replace(step, object=None)
    if step.action == "wait" and goal and goal.kind == PLACE and not goal.relations:
        goal = None
    if goal and goal.relation == AWAY:
        sentence.unread += sentence.within(goal.id - 1, goal.id - 1 + len(goal.text))
    if step.action == "find":
        step = replace(step, object=_by_capital(step.object, sentence.language))
    is_taken_along = step.action == "bring" and step.person and step.person.kind == ROBOT
    person = None if is_taken_along else _by_capital(step.person, sentence.language)
    step = replace(step, action="pick") if is_taken_along and not goal else step
    step = replace(step, destination=goal, person=person)
    # Only a place lies somewhere from its thing.
    return step.with_things(lambda thing, name: replace(thing, relation="") if name in ("object", "person") else thing)


def _by_capital(thing: Thing | None, language: Language) -> Thing | None:
    """A bare word with a capital, where somebody may stand, is a name that the network does not know."""
    name = thing.text.partition(" ")[0] if thing else ""
    if thing is None or not name.istitle() or language.plans.singular(name.lower(), language.naming) != thing.kind:
        return thing
    is_a_noun = thing.kind in language.plans.humans or language.naming.key_of([thing.kind]) in language.naming.synonyms
    return thing if is_a_noun else replace(thing, kind=PERSON, name=name, plural=False)


def _for_somebody(step: Step, sentence: Sentence) -> Step:
    """What is picked up "for me" is brought."""
    for slot in ("object", "source"):
        thing: Thing | None = getattr(step, slot)
        last = thing.relations[-1] if thing and thing.relations else None
        if thing and last and (last.thing.kind == SPEAKER or last.thing.id in sentence.humans):
            own, link, rest = thing.text.rpartition(f" {sentence.language.plans.benefiting} ")
            if link and rest == last.thing.text:
                fields: dict[str, Any] = {slot: replace(thing, text=own, relations=thing.relations[:-1])}
                return replace(step, action="bring", person=last.thing, **fields)
    return step


def unaccounted(frames: Sequence[Frame], sentence: Sentence, least_sureness: float) -> list[Word]:
    """Words in no frame that do not surely say nothing, and those anywhere that no plan can hold."""
    bounds = [(frame.start, frame.end) for frame in frames] + [(a.start, a.end) for f in frames for a in f.arguments]
    quoted = [(a.start, a.end) for f in frames for a in f.arguments if a.role in ROLES.quoted]
    things = {argument.start for frame in frames if (argument := frame.slot("object"))}
    closed, plans = sentence.language.words, sentence.language.plans
    small = (closed.determiners, closed.particles, closed.infinitive_marks, plans.links, plans.needless)

    end_of_frames = max((end for _, end in bounds), default=len(sentence.text))
    ending = list(takewhile(lambda word: word.zone == IDLE and word.start >= end_of_frames, reversed(sentence.words)))
    caveat = list(dropwhile(lambda word: word.word not in plans.caveats, reversed(ending)))[1:]

    def is_loose(word: Word) -> bool:
        if word in caveat:
            return True
        if word.zone == OTHER:
            return not any(start <= word.start < end for start, end in quoted)
        if word.zone not in (CORE, IDLE) or any(start <= word.start < end for start, end in bounds):
            return False
        if word.word in plans.weighty and word.end + 1 in things:  # "half the cake"
            return True
        return (word.zone == CORE or word.sureness < least_sureness) and not any(word.word in words for words in small)

    return list(filter(is_loose, sentence.words))


def as_phrases(text: str, loose: Sequence[Word], words: Sequence[Word]) -> tuple[str, ...]:
    """Runs of neighbouring words, as they were said."""
    starts, runs = {word.start for word in loose}, list[list[Word]]()
    for index, word in enumerate(words):
        if word.start in starts:
            is_next = runs and any(runs[-1][-1] is earlier for earlier in words[max(index - 2, 0) : index])
            runs.append([*(runs.pop() if is_next else ()), word])
    return tuple(written(text, run) for run in runs)

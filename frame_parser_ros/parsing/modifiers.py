"""Puts conditions, times, counts, exceptions and places into the steps that they govern."""

from collections.abc import Callable, Sequence
from itertools import dropwhile, takewhile
from typing import Any

from ..languages.language import Language
from ..semantics.command import Frame
from ..semantics.copying import replace
from ..semantics.inventory import INFORM, action_type
from ..semantics.plan import ALL, PLACE, ROBOT, SPEAKER, Amount, Condition, Step, Thing
from ..semantics.tags import (
    AVOID,
    CORE,
    DURATION,
    EXCEPT,
    IDLE,
    IF,
    INSTRUMENT,
    LINK,
    NONE,
    REPEAT,
    TIME,
    UNTIL,
    WHEN,
    WHERE,
)
from .steps import Sentence
from .tagged import Word, said, written
from .zones import Stretch

MOST_REPEATS = 1000
_MOST_WRITTEN_OUT = 10
_CONDITION_FIELDS = {IF: "if_", WHEN: "when", UNTIL: "until"}

# The steps of each frame, in the order spoken.
Groups = list[list[Step]]


class Modifiers:
    """Applies an utterance's stretches in turn. Afterwards its attributes tell what came of them."""

    def __init__(self, groups: Groups, sentence: Sentence) -> None:
        self.groups, self._sentence, self._words = groups, sentence, sentence.language.plans
        # Those that frames cannot hold, and times that plans cannot hold either.
        self.beyond_frames: list[Stretch] = []
        self.beyond_plans: list[Stretch] = []
        # How often the whole is to be done.
        self.rounds = 1
        self._last_condition: Condition | None = None

    def apply(self, stretch: Stretch) -> None:
        """Words that cannot be applied join the sentence's unread ones."""
        handlers: dict[str, Callable[[Stretch], bool]] = {
            **dict.fromkeys(_CONDITION_FIELDS, self._condition),
            **dict.fromkeys((WHERE, INSTRUMENT, AVOID), self._things),
            TIME: self._time,
            DURATION: self._duration,
            REPEAT: self._repeat,
            EXCEPT: self._exception,
        }
        if stretch.zone == EXCEPT and self._is_contrast(stretch):
            return
        if stretch.zone != REPEAT:
            self.beyond_frames.append(stretch)
        if stretch.zone in handlers and not (stretch.governs and handlers[stretch.zone](stretch)):
            self._sentence.unread += stretch.words

    def _steps(self, stretch: Stretch) -> list[Step]:
        return [step for index in stretch.governs for step in self.groups[index]]

    def _set(self, stretch: Stretch, **fields: Any) -> bool:
        """False if a step has one of these fields already. An opening stop waits for nothing."""
        if any(getattr(step, name) for step in self._steps(stretch) for name in fields):
            return False
        for index in stretch.governs:
            is_opening_stop = index == 0 and self.groups[0][0].is_urgent()
            self.groups[index] = [step if is_opening_stop else replace(step, **fields) for step in self.groups[index]]
        return True

    def _condition(self, stretch: Stretch) -> bool:
        spoken, text = " ".join(said(stretch.words)), self._sentence.text
        checked = self._checked(stretch)
        if self._words.otherwise.fullmatch(spoken):
            before = self._last_condition or checked
            condition = before and replace(before, negated=not before.negated)
        elif self._words.if_so.fullmatch(spoken):
            condition = checked
        else:
            opening = self._words.condition_opening.match(spoken)
            clause = stretch.words[len(opening[0].split()) if opening else 0 :]
            phrase = self._sentence.phrase(clause, strict=False)
            things = sorted(phrase.things, key=lambda thing: thing.kind in (ROBOT, SPEAKER))
            thing = _subject_matter(things[0]) if things else None
            # "On the table" is all of what is said of the apple, and "see" all of what is said of the robot.
            is_placed = phrase.state and self._sentence.language.words.is_preposition(phrase.state[-1].word)
            rest = [word for word in clause if phrase.state and word.start >= phrase.state[0].start]
            is_subject = bool(thing and phrase.state and 0 < thing.id <= phrase.state[0].start)
            state = " ".join(said(rest if is_placed and is_subject else phrase.state))
            if phrase.unread:  # only its text says all of it
                thing, state = None, ""
            negated = bool(opening and opening["negated"])
            condition = Condition(written(text, clause), thing, state, negated) if clause else None
        if stretch.zone == IF:
            self._last_condition = condition
        return condition is not None and self._set(stretch, **{_CONDITION_FIELDS[stretch.zone]: condition})

    def _checked(self, stretch: Stretch) -> Condition | None:
        """What the step before finds out."""
        step = self.groups[stretch.governs[0] - 1][-1] if stretch.governs[0] else None
        if not step or not step.object or step.action not in ("inspect", "find"):
            return None
        state = self._words.copula.sub(r"\1", step.content) or self._sentence.language.step_words.found
        return Condition(
            self._sentence.language.step_words.holds.format(thing=step.object.text, state=state), step.object, state
        )

    def _things(self, stretch: Stretch) -> bool:
        things = self._sentence.phrase(stretch.words).things
        if stretch.zone == AVOID:
            return bool(things) and self._set(stretch, avoid=tuple(replace(thing, relation="") for thing in things))
        return len(things) == 1 and self._set(stretch, **{stretch.zone: things[0]})

    def _time(self, stretch: Stretch) -> bool:
        words, quantities = said(stretch.words), self._sentence.language.quantities
        if at := self._words.time_of_day(words, quantities):
            return self._set(stretch, at=at)
        delay = quantities.read(words) if self._words.delay.fullmatch(" ".join(words)) else None
        if delay and delay.unit == "s" and delay.value > 0:
            return self._set(stretch, delay=delay.value)
        self.beyond_plans.append(stretch)
        return True

    def _duration(self, stretch: Stretch) -> bool:
        words, text = said(stretch.words), written(self._sentence.text, stretch.words)
        if (length := self._sentence.language.quantities.read(words)) and length.unit == "s":
            return self._set(stretch, amount=Amount(text, length.value, length.unit))
        return bool(self._words.vague.search(" ".join(words))) and self._set(stretch, amount=Amount(text))

    def _repeat(self, stretch: Stretch) -> bool:
        """Verbs that share their thing are one task. After separate ones, a count may be for the last or for all."""
        language, words = self._sentence.language, said(stretch.words)
        for_all = self._words.all_again.match(" ".join(words))
        words = words[len(for_all[0].split()) :] if for_all else words
        words = list(dropwhile(self._words.count_openings.__contains__, words)) or words
        counts = (
            language.completeness.counts.get(words[0]),
            *(language.quantities.count(words[:n]) for n in (3, 2, 1)),
        )
        times = next(filter(None, counts), 0)
        tasks = [step for group in self.groups for step in group if step.action != INFORM]
        things = {step.object.id if step.object and step.object.kind else None for step in tasks}
        is_last, is_parted = stretch.governs[0] == len(self.groups) - 1, self._is_parted(stretch)
        if not 0 < times <= MOST_REPEATS:
            return False
        # The robot goes to a place once, and there does something several times.
        only_lead_up = all(
            action_type(s.action).finds_out and (s.destination or s.object) for g in self.groups[:-1] for s in g
        )
        if len(self.groups) == 1 or not (for_all or (is_last and not is_parted and not only_lead_up)):
            return times == 1 or self._set(stretch, repeat=times)
        self.rounds = times
        return times <= _MOST_WRITTEN_OUT and bool(for_all or (tasks[0].object and len(things - {None}) == 1))

    def _is_parted(self, stretch: Stretch) -> bool:
        earlier = [word for word in self._sentence.words if word.end <= stretch.words[0].start]
        last_link = next((word.word for word in reversed(earlier) if word.word in self._words.links), "")
        return last_link in self._words.sequence_marks

    def _host(self, step: Step) -> str:
        """The slot that an exception is taken from."""
        slots = [slot for slot in ("object", "person", "destination") if getattr(step, slot)]
        return next((slot for slot in slots if _is_several(getattr(step, slot))), slots[0] if slots else "")

    def _is_contrast(self, stretch: Stretch) -> bool:
        """ "The mug, not the glass" only says again which thing is meant."""
        spoken = " ".join(said(stretch.words))
        opening, steps = self._words.contrast.match(spoken), self._steps(stretch)
        rejected = spoken[opening.end() :].split() if opening else []
        hosts: list[Thing] = [getattr(step, slot) for step in steps if (slot := self._host(step))]
        earlier = [word for word in self._sentence.words if word.end <= stretch.words[0].start]
        if (
            earlier
            and earlier[-1].part == NONE
            and earlier[-1].zone == CORE
            and not any(s.direction or s.amount for s in steps)
        ):
            return False  # "that is not"
        if not rejected or self._sentence.language.completeness.restrictions[TIME].search(f"{spoken} "):
            return False
        if self._sentence.language.words.is_preposition(rejected[0]):  # "on the shelf, not on the table"
            return any(word.zone == CORE and word.part == LINK for word in earlier)
        is_one_of_them = not self._words.stand_ins.isdisjoint(rejected) or rejected[0] in self._words.definite
        has_no_noun = not self._words.stand_ins.isdisjoint(rejected)
        return not any(
            is_one_of_them
            and (host.count == ALL or host.any or (has_no_noun and _is_several(host) and not host.attributes))
            for host in hosts
        )

    def _rejects_a_place(self, stretch: Stretch) -> bool:
        spoken = " ".join(said(stretch.words))
        rejected = spoken[opening.end() :].split() if (opening := self._words.contrast.match(spoken)) else []
        return bool(rejected) and self._sentence.language.words.is_preposition(rejected[0])

    def _exception(self, stretch: Stretch) -> bool:
        excepted, group = self._sentence.phrase(stretch.words).things, self.groups[stretch.governs[0]]
        if not excepted or not (slot := self._host(group[-1])):
            return False
        host: Thing = getattr(group[-1], slot)
        others = tuple(replace(thing, kind=thing.kind or host.kind, relation="") for thing in excepted)
        # "The jug not on the shelf" leaves out a place, and not the shelf.
        if any(thing.relation for thing in excepted) or self._rejects_a_place(stretch):
            return False
        change: dict[str, Any] = {slot: replace(host, except_=(*host.except_, *others))}
        group[-1] = replace(group[-1], **change)
        return True


def with_rejections(words: Sequence[Word], frames: Sequence[Frame], language: Language) -> list[Word]:
    """The words, with "not the wet one" after an argument as an exception, which may yet prove only a contrast."""
    ends, result = {argument.end for frame in frames if not frame.reason for argument in frame.arguments}, list(words)
    for index, word in enumerate(words[:-1]):
        run = list(takewhile(lambda other: other.zone == IDLE, words[index + 1 :])) if word.end in ends else []
        opening = language.plans.contrast.match(" ".join(said(run)))
        is_a_ban = any(frame.reason and run and run[0].start < frame.start <= run[-1].end + 1 for frame in frames)
        if opening and not is_a_ban:
            length = len(opening[0].split())
            length += len(list(takewhile(lambda other: other.word not in language.plans.links, run[length:])))
            result[index + 1 : index + 1 + length] = [other._replace(zone=EXCEPT) for other in run[:length]]
    return result


def _is_several(thing: Thing) -> bool:
    return thing.count == ALL or thing.plural or isinstance(thing.count, int)


def _subject_matter(thing: Thing) -> Thing | None:
    """In "until we reach the lift" that is the lift."""
    if thing.kind in (ROBOT, SPEAKER, PLACE) and thing.relations:
        return thing.relations[0].thing
    return replace(thing, relation="")


def in_turn(groups: Groups, order: Sequence[int], rounds: int) -> list[Step]:
    """The steps in the order in which they are carried out."""
    return [step for index in order for step in groups[index]] * rounds

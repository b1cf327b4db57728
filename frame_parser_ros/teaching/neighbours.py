"""Sentences a word or a phrase away from a lesson, which must keep the meaning that the running model gives them."""

import random
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..corpora.teaching import Lesson
from ..semantics.example import Example
from ..semantics.inventory import STOP
from .syllabus import Syllabus, survey, verb_of

Words = tuple[str, ...]

# One noun or verb in this many is the gate's, and is in no rehearsed neighbour.
_GATE_SHARE = 4


class Neighbour(NamedTuple):
    """Its words, and the lesson that it was made from."""

    words: Words
    lesson: Lesson


class Neighbours:
    """A lesson's things under other verbs and, where its verb has other uses, that verb with other things."""

    def __init__(self, syllabus: Syllabus, for_gate: bool) -> None:
        self._syllabus, self._language = syllabus, syllabus.language
        known, forms = survey(self._language), self._language.inflection.forms
        said = {word for example in syllabus.examples for word in example.words}
        if self._language.inflection.requests:  # the lesson's verb in another mood is no other verb
            said.update(*(known.forms(verb_of(f, e)) for e in syllabus.examples for f in e.frames))
        said.update(form for verbs in syllabus.verbs.values() for verb in verbs for form in forms(verb))

        def share(words: Sequence[str]) -> list[str]:
            unsaid = (word for word in words if word not in said)
            return [word for word in unsaid if (zlib.crc32(word.encode()) % _GATE_SHARE == 0) == for_gate]

        self._nouns, self._verbs = share(known.nouns), share(known.opening_verbs)

    def draw(self, count: int, rng: random.Random) -> list[Neighbour]:
        """Up to this many, none of them a lesson."""
        found = []
        for _ in range(count if self._syllabus.lessons else 0):
            lesson = self._syllabus.draw_lesson(rng)
            if choices := list(self._choices(lesson.example, rng)):
                found.append(Neighbour(rng.choice(choices), lesson))
        taught = {example.words for example in self._syllabus.examples}
        return [neighbour for neighbour in found if neighbour.words not in taught]

    def _choices(self, lesson: Example, rng: random.Random) -> Iterator[Words]:
        if len(lesson.frames) != 1 or lesson.frames[0].action == STOP:
            return
        (frame,), words, phrases = lesson.frames, lesson.words, self._language.training.lessons
        verb, is_fixed = frame.unit[0], self._syllabus.is_fixed(lesson)
        if self._verbs and len(frame.unit) == 1 and verb_of(frame, lesson) not in phrases.light_verbs:
            other, lemmas = rng.choice(self._verbs), survey(self._language).lemmas
            is_plain = lemmas(words[verb]) == [words[verb]]
            yield (*words[:verb], lemmas(other)[0] if is_plain else other, *words[verb + 1 :])
        determiners, phrase = self._language.words.determiners, survey(self._language).with_determiner
        start = next((index for index in range(verb + 1, len(words) - 1) if words[index] in determiners), None)
        if not is_fixed or start is None or not self._nouns:
            return
        ends = phrases.closings | self._language.training.phrase_ends | self._language.words.prepositions
        end = next((index for index in range(start + 2, len(words)) if words[index] in ends), len(words))
        for determiner in (words[start], words[start], rng.choice(phrases.added_determiners)):
            yield (*words[:start], *phrase(determiner, rng.choice(self._nouns)), *words[end:])
        if words[verb] not in phrases.light_verbs and not any(span.start >= end for span in frame.spans):
            *link, determiner = rng.choice(phrases.carrying)
            yield (*words[:end], *link, *phrase(determiner, rng.choice(self._nouns)))

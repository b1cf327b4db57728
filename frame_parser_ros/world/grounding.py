"""From a noun phrase to the entities that it may mean."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from .entities import Entity
from .name_index import NAMED, OF_KIND, TYPED, NameIndex
from .names import own_names, resembles, sounds_the_same

_LONGEST_NAME = 5
_MOST_LANDMARKS = 3
# By pose, a thing is at a landmark if it is within this many metres and every rival is at least twice as far.
_NEAR_METRES = 2.0
_MOST_DISTANCES = 100_000


class Match(NamedTuple):
    """The entities that fit. One that fits is only a candidate unless `sure`."""

    ids: tuple[str, ...] = ()
    sure: bool = True


class Grounder:
    """Matches phrases in one map. It never changes, so threads may share it."""

    def __init__(self, entities: Mapping[str, Entity], index: NameIndex) -> None:
        self._entities, self.index = entities, index
        self._language, self._naming = index.language, index.language.naming

    def match_text(self, text: str, head: str) -> Match:
        """What a phrase with this head word means."""
        words, head_words = self._language.words_of(text), self._language.words_of(head)
        if not words or not self._entities:
            return Match()
        return self.match(
            words, words.index(head_words[-1]) if head_words and head_words[-1] in words else len(words) - 1
        )

    def match(self, words: Sequence[str], head: int, depth: int = 0) -> Match:
        """What the phrase means, given the position of its head word."""
        start = max((index + 1 for index in range(head) if words[index] in self._naming.links), default=0)
        end = next((index for index in range(head + 1, len(words)) if words[index] in self._naming.links), len(words))
        # A compound's noun comes last, wherever the head was marked.
        for noun in dict.fromkeys((end - 1, head)):
            found, used = self._by_name(words, noun)
            if found.ids:
                modifiers = [word for i, word in enumerate(words[start:end], start) if i not in used]
                key = self._naming.key_of(words[used.start : used.stop])
                return self._narrowed(found, key, modifiers, words[max(end, used.stop) :], depth)
        if self._naming.singular(words[head]) in self._naming.portions and depth < _MOST_LANDMARKS:
            if self._naming.portion_links.intersection(words[end : end + 1]):
                return self._first_noun(words[end + 1 :], depth + 1)
            if head > start and words[head - 1] not in self._naming.idle:
                return self.match((*words[:head], *words[head + 1 :]), head - 1, depth + 1)
        found, used = self._by_sound(words, head, start, end)
        modifiers = [word for index, word in enumerate(words[start:end], start) if index not in used]
        return self._narrowed(found, "", modifiers, words[end:], depth) if found.ids else found

    def denies_place(self, text: str) -> bool:
        """Whether the words tell where a thing is not, as "outside the kitchen" does."""
        return not self._naming.not_placing.isdisjoint(self._language.words_of(text))

    def at_place(self, found: Match, place: Sequence[str]) -> Match:
        """Of several entities, those in, on or clearly nearest to one of the entities in `place`."""
        if len(found.ids) < 2 or not place:
            return found
        landmarks = set(place)
        if inside := tuple(one for one in found.ids if not landmarks.isdisjoint(self._surroundings(one))):
            return found._replace(ids=inside)
        poses = [self._entities[one].pose for one in found.ids]
        spots = [pose[:2] for one in place if (pose := self._entities[one].pose)]
        if not spots or not all(poses) or len(spots) * len(poses) > _MOST_DISTANCES:
            return found
        distances = [min(math.dist(pose[:2], spot) for spot in spots) for pose in poses if pose]
        nearest = min(distances)
        near = tuple(one for one, far in zip(found.ids, distances, strict=True) if far <= 2 * nearest)
        return found._replace(ids=near) if nearest <= _NEAR_METRES else found

    def _surroundings(self, identifier: str) -> set[str]:
        around: set[str] = set()
        while identifier in self._entities and (identifier := self._entities[identifier].location) not in around:
            around.add(identifier)
        return around

    def _by_name(self, words: Sequence[str], noun: int) -> tuple[Match, range]:
        """The longest name around the noun, and failing that its synonyms."""
        own_plurals = self._naming.own_plurals
        for used in _stretches(0, noun, len(words)):
            key = self._naming.key_of(words[used.start : used.stop])
            for keys in (
                [key],
                sorted(self._naming.synonyms.get(key, ())),
                [own_plurals[key]] if key in own_plurals else [],
            ):
                if ids := self._with_keys(keys):
                    return Match(ids), used
        return Match(), range(0)

    def _with_keys(self, keys: Sequence[str]) -> tuple[str, ...]:
        """Those of that name or type. Failing a name, also those whose name ends so."""
        named = [one for key in keys for one in self.index.ids(NAMED, key)]
        return tuple(
            dict.fromkeys(named + [one for key in keys for one in self.index.ids(TYPED if named else OF_KIND, key)])
        )

    def _by_sound(self, words: Sequence[str], noun: int, start: int, end: int) -> tuple[Match, range]:
        heard = [(used, self._naming.key_of(words[used.start : used.stop])) for used in _stretches(start, noun, end)]
        # A household word was most likely heard right: it names something that the map lacks.
        sounds = [(used, self._naming.sound_of(key)) for used, key in heard if key and key not in self._naming.synonyms]
        for alike, sure in ((sounds_the_same, True), (resembles, False)):
            for used, sound in sounds:
                if keys := {key for key, known in self.index.sounding_near(sound) if sound and alike(sound, known)}:
                    return Match(self._with_keys(sorted(keys, key=self.index.rank)), sure), used
        return Match(), range(0)

    def _narrowed(self, found: Match, noun: str, modifiers: Iterable[str], rest: Sequence[str], depth: int) -> Match:
        """Apply the words before the noun, then the phrase after it."""
        for word in (word for word in modifiers if word not in self._naming.idle):
            place = set(self._with_keys([self._naming.key_of([word])]))
            if fitting := tuple(
                one
                for one in found.ids
                if self._naming.singular(word) in self.index.described(one) or place & self._surroundings(one)
            ):
                found = found._replace(ids=fitting)
            elif word in self._naming.colours:
                found = found._replace(
                    ids=tuple(one for one in found.ids if not self._naming.colours & self.index.described(one))
                )
            elif (near := self.at_place(found, sorted(place))) != found:
                found = near
            elif not any(self._goes_by(one, noun) for one in found.ids):
                # The only room on the map, or the only "… room", need not be "the dining room".
                found = found._replace(sure=False)
        if (
            depth >= _MOST_LANDMARKS
            or self._naming.not_placing.intersection(rest)
            or self._naming.placing.isdisjoint(rest)
        ):
            return found
        landmark = self._first_noun(rest, depth + 1)
        if not landmark.sure:
            return found
        # Nothing is beside itself, though one entity may well be both "the beer" and "the bottle" that it is in.
        if self._naming.beside.intersection(takewhile(lambda word: word in self._naming.before_a_noun, rest)):
            landmarks = set(landmark.ids)
            others = tuple(one for one in found.ids if one not in landmarks)
            found = found._replace(ids=others) if others else found._replace(sure=False)
        return self.at_place(found, landmark.ids)

    def _goes_by(self, identifier: str, noun: str) -> bool:
        """Whether the noun is a whole name of the entity, colour aside."""
        names = (
            [word for word in words if word not in self._naming.colours]
            for words in own_names(self._entities[identifier], self._language)
        )
        return any(key == noun or key in self._naming.synonyms.get(noun, ()) for key in map(self._naming.key_of, names))

    def _first_noun(self, words: Sequence[str], depth: int) -> Match:
        """The first noun phrase after any linking words."""
        start = next((index for index, word in enumerate(words) if word not in self._naming.before_a_noun), None)
        if start is None:
            return Match()
        end = next((index for index in range(start, len(words)) if words[index] in self._naming.links), len(words))
        return self.match(words, end - 1, depth)


def _stretches(start: int, noun: int, end: int) -> Iterator[range]:
    """Runs of words that hold the noun, longest first."""
    for length in range(_LONGEST_NAME, 0, -1):
        for first in range(max(start, noun - length + 1), min(noun, end - length) + 1):
            yield range(first, first + length)

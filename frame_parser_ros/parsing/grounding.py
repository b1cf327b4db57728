"""From a noun phrase to the entities that it may mean."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from .entities import Entity
from .naming import OWN_PLURALS, SYNONYMS, key_of, name_words, resembles, singular, sound_of, sounds_the_same


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DETERMINERS = _words(
    """the a an my your his her our their its this these those some any all both each every 's please one two three
    four five six seven eight nine ten"""
)
# What follows one of these tells where the thing is.
_BESIDE = _words("on near by next beside close closest nearest under underneath below above over behind")
_PLACING = _BESIDE | _words("in at from inside within of front top left right")
_NOT_PLACING = _words("""not except but far farthest furthest away opposite outside without other than""")
_LINKS = (_PLACING | _NOT_PLACING) - {"front", "top", "left", "right", "other"} | _words(
    """to into onto towards toward through with for that which who where when is are and or between around along"""
)
_BEFORE_A_NOUN = _LINKS | _DETERMINERS | _PLACING
# "A can of beer" and "the beer can" mean the beer, if the map has no can.
_PORTIONS = _words("""one some any all both piece slice pair can tin bottle glass cup mug pack box carton jar bag""")
_COLOURS = _words("""black white grey gray red orange yellow green blue purple pink brown silver golden""")
_LONGEST_NAME = 5
_MOST_LANDMARKS = 3
# By pose, a thing is at a landmark if it is within this many metres and every rival is at least twice as far.
_NEAR_METRES = 2.0
_MOST_DISTANCES = 100_000


class Match(NamedTuple):
    """The entities that fit. One that fits is only a candidate unless `sure`."""

    ids: tuple[str, ...] = ()
    sure: bool = True


def denies_place(words: Sequence[str]) -> bool:
    """Whether the words tell where a thing is not, as "outside the kitchen" does."""
    return not _NOT_PLACING.isdisjoint(words)


def _own_names(entity: Entity) -> list[tuple[str, ...]]:
    """An entity without names goes by its id: `mug_2` is "mug 2" and "mug"."""
    names = entity.names or (entity.id, re.sub(r"[\W_]*\d+$", "", entity.id))
    spoken = [words for name in names if (words := name_words(name))]
    return [words[1:] if words[0] in ("the", "a", "an") and len(words) > 1 else words for words in spoken]


class Grounder:
    """An index of a map's names. It never changes, so threads may share it."""

    def __init__(self, entities: Mapping[str, Entity]) -> None:
        self._entities = entities
        self._named: dict[str, dict[str, None]] = {}
        # By type, or by the end of a longer name: "room" for the kitchen, "machine" for the coffee machine.
        self._of_kind: dict[str, dict[str, None]] = {}
        self._described: dict[str, set[str]] = {}
        for entity in entities.values():
            names, kind = _own_names(entity), name_words(entity.type)
            for words in names:
                self._named.setdefault(key_of(words), {})[entity.id] = None
            for words in (*names, kind):
                for start in range(0 if words is kind else 1, len(words)):
                    self._of_kind.setdefault(key_of(words[start:]), {})[entity.id] = None
            attributes = [name_words(attribute) for attribute in entity.attributes]
            self._described[entity.id] = {singular(word) for words in (*names, kind, *attributes) for word in words}
        self._sounds = {key: sound_of(key) for key in (*self._named, *self._of_kind)}

    def match(self, words: Sequence[str], head: int, depth: int = 0) -> Match:
        """What the phrase means, given the position of its head word."""
        start = max((index + 1 for index in range(head) if words[index] in _LINKS), default=0)
        end = next((index for index in range(head + 1, len(words)) if words[index] in _LINKS), len(words))
        # An English compound's noun comes last, wherever the head was marked.
        for noun in dict.fromkeys((end - 1, head)):
            found, used = self._by_name(words, noun)
            if found.ids:
                modifiers = [word for i, word in enumerate(words[start:end], start) if i not in used]
                key = key_of(words[used.start : used.stop])
                return self._narrowed(found, key, modifiers, words[max(end, used.stop) :], depth)
        if singular(words[head]) in _PORTIONS and depth < _MOST_LANDMARKS:
            if words[end : end + 1] == ("of",):
                return self._first_noun(words[end + 1 :], depth + 1)
            if head > start and words[head - 1] not in _DETERMINERS:
                return self.match((*words[:head], *words[head + 1 :]), head - 1, depth + 1)
        found, used = self._by_sound(words, head, start, end)
        modifiers = [word for index, word in enumerate(words[start:end], start) if index not in used]
        return self._narrowed(found, "", modifiers, words[end:], depth) if found.ids else found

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
        for used in _stretches(0, noun, len(words)):
            key = key_of(words[used.start : used.stop])
            for keys in ([key], sorted(SYNONYMS.get(key, ())), [key[:-2], key[:-1]] if key in OWN_PLURALS else []):
                if ids := self._with_keys(keys):
                    return Match(ids), used
        return Match(), range(0)

    def _with_keys(self, keys: Sequence[str]) -> tuple[str, ...]:
        """Those of that name or type. Failing a name, also those whose name ends so."""
        named = [one for key in keys for one in self._named.get(key, ())]
        of_kind = [one for key in keys for one in self._of_kind.get(key, ())]
        typed = [one for one in of_kind if key_of(name_words(self._entities[one].type)) in keys]
        return tuple(dict.fromkeys(named + typed if named else of_kind))

    def _by_sound(self, words: Sequence[str], noun: int, start: int, end: int) -> tuple[Match, range]:
        heard = [(used, key_of(words[used.start : used.stop])) for used in _stretches(start, noun, end)]
        # A household word was most likely heard right: it names something that the map lacks.
        sounds = [(used, sound_of(key)) for used, key in heard if key and key not in SYNONYMS]
        for alike, sure in ((sounds_the_same, True), (resembles, False)):
            for used, sound in sounds:
                if keys := [key for key, known in self._sounds.items() if known and sound and alike(sound, known)]:
                    return Match(self._with_keys(keys), sure), used
        return Match(), range(0)

    def _narrowed(self, found: Match, noun: str, modifiers: Iterable[str], rest: Sequence[str], depth: int) -> Match:
        """Apply the words before the noun, then the phrase after it."""
        for word in (word for word in modifiers if word not in _DETERMINERS):
            place = set(self._with_keys([key_of([word])]))
            if fitting := tuple(
                one for one in found.ids if singular(word) in self._described[one] or place & self._surroundings(one)
            ):
                found = found._replace(ids=fitting)
            elif word in _COLOURS:
                found = found._replace(ids=tuple(one for one in found.ids if not _COLOURS & self._described[one]))
            elif (near := self.at_place(found, sorted(place))) != found:
                found = near
            elif not any(self._goes_by(one, noun) for one in found.ids):
                # The only room on the map, or the only "… room", need not be "the dining room".
                found = found._replace(sure=False)
        if depth >= _MOST_LANDMARKS or denies_place(rest) or _PLACING.isdisjoint(rest):
            return found
        landmark = self._first_noun(rest, depth + 1)
        if not landmark.sure:
            return found
        # Nothing is beside itself, though one entity may well be both "the beer" and "the bottle" that it is in.
        if _BESIDE.intersection(takewhile(lambda word: word in _BEFORE_A_NOUN, rest)):
            landmarks = set(landmark.ids)
            others = tuple(one for one in found.ids if one not in landmarks)
            found = found._replace(ids=others) if others else found._replace(sure=False)
        return self.at_place(found, landmark.ids)

    def _goes_by(self, identifier: str, noun: str) -> bool:
        """Whether the noun is a whole name of the entity, colour aside."""
        names = ([word for word in words if word not in _COLOURS] for words in _own_names(self._entities[identifier]))
        return any(key == noun or key in SYNONYMS.get(noun, ()) for key in map(key_of, names))

    def _first_noun(self, words: Sequence[str], depth: int) -> Match:
        """The first noun phrase after any linking words."""
        start = next((index for index, word in enumerate(words) if word not in _BEFORE_A_NOUN), None)
        if start is None:
            return Match()
        end = next((index for index in range(start, len(words)) if words[index] in _LINKS), len(words))
        return self.match(words, end - 1, depth)


def _stretches(start: int, noun: int, end: int) -> Iterator[range]:
    """Runs of words that hold the noun, longest first."""
    for length in range(_LONGEST_NAME, 0, -1):
        for first in range(max(start, noun - length + 1), min(noun, end - length) + 1):
            yield range(first, first + length)

"""Finds entities by name, kind and sound, at a cost that does not grow with the map."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rpds import HashTrieMap

from ..languages.language import Language
from ..semantics.freeing import FreedInTurns
from .entities import Entity
from .names import is_person, own_names, term_words

# By a whole name; by the whole type; by a part of either: "machine" for the coffee machine.
NAMED, TYPED, OF_KIND = range(3)
_ENTRY, _SOUND_BEGINS, _SOUND_ENDS = range(3, 6)
# Of two pronunciations that are worth comparing, one end has this many letters in common.
_END_LETTERS = 2
_EMPTY: HashTrieMap[Any, Any] = HashTrieMap()


@dataclass(frozen=True, slots=True)
class _Entry:
    keys: tuple[tuple[int, str], ...]
    described: frozenset[str]
    nouns: frozenset[str]


@dataclass(frozen=True, slots=True)
class _Member(FreedInTurns):
    """An entity's position, or a key's pronunciation. Each has its own, since one bucket may hold a whole map."""

    value: Any


@dataclass(frozen=True)
class NameIndex:
    """It never changes: `adding` and `without` give another, which shares all but the changed part."""

    language: Language
    _tables: HashTrieMap[tuple[int, str], Any] = field(default_factory=HashTrieMap)

    def adding(self, entity: Entity, position: int) -> NameIndex:
        """With this entity, in place of any that has its id. Results come in order of position."""
        tables, entry = self.without(entity.id)._tables, self._entry(entity)
        for table, key in entry.keys:
            if not _is_known(tables, key):
                sound = self.language.naming.sound_of(key)
                for end in _ends(sound):
                    tables = tables.insert(end, tables.get(end, _EMPTY).insert(key, _Member(sound)))
            tables = tables.insert((table, key), tables.get((table, key), _EMPTY).insert(entity.id, _Member(position)))
        return NameIndex(self.language, tables.insert((_ENTRY, entity.id), entry))

    def without(self, identifier: str) -> NameIndex:
        """Without the entity of this id, if it has one."""
        tables = self._tables
        if (entry := tables.get((_ENTRY, identifier))) is None:
            return self
        for table, key in entry.keys:
            tables = _discard(tables, (table, key), identifier)
            if not _is_known(tables, key):
                for end in _ends(self.language.naming.sound_of(key)):
                    tables = _discard(tables, end, key)
        return NameIndex(self.language, tables.remove((_ENTRY, identifier)))

    def ids(self, table: int, key: str) -> list[str]:
        """Those that a key finds in `NAMED`, `TYPED` or `OF_KIND`."""
        by_position = {member.value: one for one, member in self._tables.get((table, key), _EMPTY).items()}
        return [by_position[position] for position in sorted(by_position)]

    def knows(self, key: str) -> bool:
        """Whether the key finds anything."""
        return _is_known(self._tables, key)

    def described(self, identifier: str) -> frozenset[str]:
        """The words of an entity's names, type and attributes, as `Naming.quality` gives them."""
        entry: _Entry = self._tables[_ENTRY, identifier]
        return entry.described

    def nouns(self, identifier: str) -> frozenset[str]:
        """The noun of its type or, without one, of its names: a light bulb is no light."""
        entry: _Entry = self._tables[_ENTRY, identifier]
        return entry.nouns

    def sounding_near(self, sound: str) -> Iterator[tuple[str, str]]:
        """Keys with their pronunciations, among which are all that are within a slip of this one."""
        for end in _ends(sound):
            yield from ((key, member.value) for key, member in self._tables.get(end, _EMPTY).items())

    def rank(self, key: str) -> tuple[bool, int, str]:
        """What sorts keys as the map has them, names first."""
        named = self._tables.get((NAMED, key))
        members = named or self._tables[OF_KIND, key]
        return not named, min(member.value for member in members.values()), key

    def _entry(self, entity: Entity) -> _Entry:
        language, naming = self.language, self.language.naming
        names, kind = own_names(entity, language), term_words(entity.type, language)
        keys = [(NAMED, naming.key_of(words)) for words in names]
        parts = [part for words in names for part in naming.shorter(words) if not all(map(naming.is_code, part))]
        if naming.head_first and is_person(entity, language):  # a surname, and "dottore" for "dottor Neri"
            parts += [words[-1:] for words in names if words[1:] and not naming.parted(words)[0]]
            parts += [(title,) for words in names for group in naming.titles if words[0] in group for title in group]
        parts += [kind, *naming.shorter(kind)] if kind else []
        keys += [(OF_KIND, naming.key_of(part)) for part in parts]
        keys += [(TYPED, naming.key_of(kind))] if kind else []
        attributes = [term_words(attribute, language) for attribute in entity.attributes]
        described = frozenset(naming.quality(word) for words in (*names, kind, *attributes) for word in words)
        nouns = frozenset(naming.singular(naming.noun_of(words)) for words in ([kind] if kind else names))
        return _Entry(tuple(dict.fromkeys(keys)), described, nouns)


def _ends(sound: str) -> tuple[tuple[int, str], ...]:
    return (_SOUND_BEGINS, sound[:_END_LETTERS]), (_SOUND_ENDS, sound[-_END_LETTERS:])


def _is_known(tables: HashTrieMap[tuple[int, str], Any], key: str) -> bool:
    return (NAMED, key) in tables or (OF_KIND, key) in tables or (TYPED, key) in tables


def _discard(
    tables: HashTrieMap[tuple[int, str], Any], bucket: tuple[int, str], member: str
) -> HashTrieMap[tuple[int, str], Any]:
    members = tables[bucket].discard(member)
    return tables.insert(bucket, members) if members else tables.remove(bucket)

"""A map's entities by id, in the order in which they were added."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rpds import HashTrieMap

from ..semantics.freeing import FreedInTurns
from .entities import Entity


@dataclass(frozen=True, slots=True)
class _Row(FreedInTurns):
    position: int
    entity: Entity


class EntityTable(Mapping[str, Entity]):
    """It never changes: `adding` and `without` give another, at the same cost however many it holds."""

    def __init__(self, rows: HashTrieMap[str, _Row] | None = None, added: int = 0) -> None:
        self._rows, self._added = rows or HashTrieMap(), added

    def __getitem__(self, identifier: str) -> Entity:
        return self._rows[identifier].entity

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._rows, key=self.position))

    def __len__(self) -> int:
        return len(self._rows)

    def in_any_order(self) -> Iterator[tuple[int, Entity]]:
        """Each entity after its position, without the cost of sorting."""
        return ((row.position, row.entity) for row in self._rows.values())

    def position(self, identifier: str) -> int:
        """A number that grows with the order."""
        return self._rows[identifier].position

    def adding(self, entity: Entity) -> EntityTable:
        """With this entity last, or in the place of the one that has its id."""
        position = self.position(entity.id) if entity.id in self._rows else self._added
        return EntityTable(self._rows.insert(entity.id, _Row(position, entity)), self._added + 1)

    def without(self, identifier: str) -> EntityTable:
        """Without the entity of this id, if it has one."""
        return EntityTable(self._rows.discard(identifier), self._added)

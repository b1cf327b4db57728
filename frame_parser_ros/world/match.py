"""The entities that a phrase may mean, and where they are."""

from collections.abc import Mapping
from typing import NamedTuple

from .entities import Entity


class Match(NamedTuple):
    """The entities that fit. One that fits is only a candidate unless `sure`."""

    ids: tuple[str, ...] = ()
    sure: bool = True


def surroundings(entities: Mapping[str, Entity], identifier: str) -> set[str]:
    """The ids of all that the entity is in or on, however far up."""
    around: set[str] = set()
    while identifier in entities and (identifier := entities[identifier].location) not in around:
        around.add(identifier)
    return around - {""}

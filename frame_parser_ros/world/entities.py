"""The things in a robot's world, and the YAML file that lists them. docs/semantic-map.md describes the format."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from yaml import MappingNode, Node

from ..semantics.errors import DataError
from ..semantics.text import MAX_NAME_CHARACTERS
from ..semantics.yaml_nodes import fields_of, items_of, mistake, open_document, text_of, texts_of

FORMAT_VERSION = 1
DEFAULT_FRAME_ID = "map"
_KEYS = ("id", "type", "names", "pose", "location", "attributes", "owner")


class Pose(NamedTuple):
    """Metres and radians in the map's coordinate frame."""

    x: float
    y: float
    z: float = 0.0
    yaw: float = 0.0


@dataclass(frozen=True)
class Entity:
    """A thing, place or person. `location` and `owner` are ids; `attributes` are words such as "red"."""

    id: str
    type: str = ""
    names: tuple[str, ...] = ()
    pose: Pose | None = None
    location: str = ""
    attributes: tuple[str, ...] = ()
    owner: str = ""

    def __post_init__(self) -> None:
        if not self.id.strip():
            raise DataError("an entity needs an id")
        if len(longest := max((self.id, self.type, *self.names, *self.attributes), key=len)) > MAX_NAME_CHARACTERS:
            raise DataError(f"{longest[:40]!r}… is longer than the limit of {MAX_NAME_CHARACTERS} characters")
        if self.pose and not all(map(math.isfinite, self.pose)):
            raise DataError(f"the pose of {self.id} is not finite")


def read_entities(content: str | bytes, name: str, known_ids: Collection[str] = ()) -> tuple[list[Entity], str]:
    """A map file's entities, and the coordinate frame of their poses."""
    document = open_document(content, name, FORMAT_VERSION, ("frame_id", "entities"))
    entities: dict[str, Entity] = {}
    for node in items_of(document.get("entities")):
        fields = fields_of(node, _KEYS)
        identifier, kind, location, owner = (
            text_of(fields[key]) if key in fields else "" for key in ("id", "type", "location", "owner")
        )
        if not identifier or identifier in entities:
            raise mistake(node, f"the id {identifier} is used twice" if identifier else "this entity has no `id`")
        names, attributes = (tuple(texts_of(fields.get(key))) for key in ("names", "attributes"))
        pose = _pose(fields["pose"]) if "pose" in fields else None
        try:
            entities[identifier] = Entity(identifier, kind, names, pose, location, attributes, owner)
        except DataError as error:
            raise mistake(node, str(error)) from error
    for node, entity in zip(items_of(document.get("entities")), entities.values(), strict=True):
        for key, other in (("location", entity.location), ("owner", entity.owner)):
            if other and other not in entities and other not in known_ids:
                raise mistake(fields_of(node, _KEYS)[key], f"no entity has the id {other}; letter case counts in ids")
    return list(entities.values()), text_of(document["frame_id"]) if "frame_id" in document else DEFAULT_FRAME_ID


def _pose(node: Node) -> Pose:
    # A bare list is refused: its third number might be z or yaw.
    fields = fields_of(node, Pose._fields) if isinstance(node, MappingNode) else {}
    if not {"x", "y"} <= fields.keys():
        raise mistake(node, "write a pose as {x: 1.5, y: 2.0}, with z and yaw if you like")
    return Pose(**{key: _number(value) for key, value in fields.items()})


def _number(node: Node) -> float:
    try:
        number = float(text_of(node))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise mistake(node, f"{text_of(node)!r} is no number: write it as 1.5, without a unit")
    return number

"""A semantic map from files that a user already has. docs/importing.md lists them."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import yaml

from ..semantics.errors import DataError
from ..world.entities import DEFAULT_FRAME_ID, FORMAT_VERSION, Entity
from .arena_tables import Row, entities_of, read_rows, slug
from .waypoints import read_waypoints

_MARKDOWN = (".md", ".markdown", ".txt")


def import_map(paths: Sequence[Path]) -> tuple[str, list[str]]:
    """The map file's text, and notes on what was assumed. A waypoint gives its pose to a table's row of its name."""
    notes: list[str] = []
    rows: list[Row] = []
    waypoints: dict[str, Entity] = {}
    frames: set[str] = set()
    for path in dict.fromkeys(paths):
        if path.is_dir() or path.suffix.lower() in _MARKDOWN:
            rows += _table_rows(path)
            continue
        found, named_frames = read_waypoints(path, notes)
        frames |= named_frames
        for entity in found:
            if waypoints.setdefault(slug(entity.id), entity) != entity:
                raise DataError(f"{path}: another waypoint is also named {entity.id}")
    if len(frames) > 1:
        raise DataError(f"the waypoints are in the frames {' and '.join(sorted(frames))}, but a map has only one")
    entities = [_posed(entity, waypoints.pop(entity.id, None)) for entity in entities_of(rows)]
    entities += waypoints.values()
    notes.append(f"{len(entities)} entities, {sum(bool(entity.pose) for entity in entities)} of them with a pose")
    head = yaml.safe_dump(
        {"version": FORMAT_VERSION, "frame_id": min(frames, default=DEFAULT_FRAME_ID)}, sort_keys=False
    )
    return head + "entities:\n" + "".join(map(_line, entities)), notes


def _table_rows(path: Path) -> list[Row]:
    files = [path]
    if path.is_dir():
        shown = (file for file in path.rglob("*") if all(part[0] != "." for part in file.relative_to(path).parts))
        files = sorted(file for file in shown if file.suffix.lower() == ".md")
    if not (rows := [row for file in files for row in read_rows(file)]):
        raise DataError(f"{path} has no Markdown table under a title such as Rooms, Locations, Names or Class drinks")
    return rows


def _posed(entity: Entity, waypoint: Entity | None) -> Entity:
    return replace(entity, pose=waypoint.pose, names=(*entity.names, *waypoint.names[1:])) if waypoint else entity


def _line(entity: Entity) -> str:
    fields = {key: value for key, value in asdict(entity).items() if value}
    if entity.pose:
        fields["pose"] = {axis: value for axis, value in entity.pose._asdict().items() if value or axis in "xy"}
    return "  - " + yaml.safe_dump(fields, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6)

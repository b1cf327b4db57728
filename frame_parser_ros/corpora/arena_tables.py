"""The Markdown tables in which a RoboCup@Home arena lists its rooms, locations, objects and people's names."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from ..semantics.errors import DataError
from ..semantics.foreign_files import decoded
from ..semantics.plan import PERSON
from ..semantics.yaml_loader import MAX_BYTES
from ..semantics.yaml_nodes import read_bounded
from ..world.entities import Entity

ROOM, LOCATION, OBJECT = "room", "location", "object"
_RULE = re.compile(r"[\s|:-]*--[\s|:-]*")
_CLASS = re.compile(r"class\s+([^(]+)(?:\(([^)]+)\))?", re.IGNORECASE)
# Pictures, emphasis, and the mark of a location on which things can be placed.
_MARKUP = re.compile(r"!\[[^\[\]]*\]\([^()]*\)|<[^<>]*>|[*`\\]|\(p\)", re.IGNORECASE)


class Row(NamedTuple):
    """`categories` are an object's own, in the singular and plural, or those that are kept at a location."""

    kind: str
    name: str
    categories: tuple[str, ...] = ()
    room: str = ""


def slug(name: str) -> str:
    """The name as an id, which is the same however it was spaced."""
    return re.sub(r"[\W_]+", "_", name).strip("_").lower()


def read_rows(path: Path) -> list[Row]:
    """Those of each table whose title, columns or file name say what it lists."""
    if len(content := read_bounded(path)) > MAX_BYTES:
        raise DataError(f"{path} is larger than the limit of {MAX_BYTES // 10**6} MB")
    try:
        lines = [line.strip() for line in decoded(content).splitlines() if line.strip()]
    except UnicodeDecodeError as error:
        raise DataError(f"{path} is not plain UTF-8 text: save it as UTF-8") from error
    rows: list[Row] = []
    title = ""
    for is_table, group in groupby(lines, lambda line: "|" in line):
        if not is_table:
            title = next((line.strip("# ") for line in reversed(list(group)) if line.startswith("#")), title)
            continue
        block = list(group)
        headers = [at - 1 for at, line in enumerate(block) if at and _RULE.fullmatch(line)]
        for start, end in pairwise([*headers, len(block)]):
            rows += _rows(_cells(block[start]), map(_cells, block[start + 2 : end]), title, path.stem)
    return rows


def entities_of(rows: Iterable[Row]) -> list[Entity]:
    """An object is at the location that keeps its category."""
    ids: dict[str, Row] = {}
    for row in dict.fromkeys(rows):
        identifier, number = slug(row.name), 1
        while identifier in ids:
            identifier = f"{slug(row.name)}_{(number := number + 1)}"
        ids[identifier] = row
    kept_at = {slug(c): one for one, row in ids.items() if row.kind == LOCATION for c in row.categories}
    entities = []
    for identifier, row in ids.items():
        kind = row.kind if row.kind in (ROOM, PERSON) else row.name
        location = slug(row.room) if slug(row.room) in ids.keys() - {identifier} else ""
        if row.kind == OBJECT and row.categories:
            kind = row.categories[0]
            location = next((kept_at[slug(c)] for c in row.categories if slug(c) in kept_at), "")
        entities.append(Entity(identifier, kind, (row.name,), location=location))
    return entities


def _spoken(text: str) -> str:
    return " ".join(_MARKUP.sub("", text).replace("_", " ").split())


def _cells(line: str) -> list[str]:
    return [_spoken(cell) for cell in line.removeprefix("|").split("|")]


def _kind(*hints: str) -> str:
    kinds = {"class": OBJECT, "location": LOCATION, "room": ROOM, "object": OBJECT, "names": PERSON, "people": PERSON}
    return next((kind for hint in hints for word, kind in kinds.items() if word in hint.lower()), "")


def _rows(header: list[str], table: Iterable[list[str]], title: str, file_name: str) -> Iterator[Row]:
    columns = [cell.lower() for cell in header]
    named = [index for index, column in enumerate(columns) if column and column not in ("number", "#", "no", "no.")]
    if not named or not (kind := _kind(title, columns[named[0]], file_name)):
        return
    for row in table:
        cells = dict(zip(columns, row, strict=False))
        names = (row[at] for at in (named if kind == PERSON else named[:1]) if at < len(row))  # as in female | male
        listed = next((cell for column, cell in cells.items() if "category" in column), "")
        categories = tuple(filter(None, map(str.strip, listed.split(","))))
        if kind == OBJECT and (found := _CLASS.search(title)):
            categories = tuple(_spoken(name) for name in reversed(found.groups()) if name)
        yield from (Row(kind, name, categories, cells.get(ROOM, "")) for name in names if slug(name))

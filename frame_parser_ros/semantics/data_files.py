"""Our own YAML files of tables and words, read into the dataclass that describes each."""

import re
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import yaml

from .errors import DataError

Table = TypeVar("Table")

# It builds only strings, lists and dicts, so that "no" and "off" stay words.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MISFITS = (TypeError, ValueError, KeyError, AttributeError, re.error)


def read_plain(path: Path) -> Any:
    """The file as strings, lists and dicts."""
    try:
        return yaml.load(path.read_bytes(), _LOADER)
    except (OSError, yaml.YAMLError) as error:
        raise DataError(f"cannot read {path}: {error}") from error


def read_table(kind: type[Table], path: Path) -> Table:
    """The file as this dataclass. A set or tuple may be written as one string, with spaces between its items.

    A pattern may be written over several lines, whose breaks are no part of it. In it, `<name>` stands for that
    entry of the file's `parts`.
    """
    try:
        plain = read_plain(path)
        table: Table = _converted(kind, plain, plain.pop("parts", {}))
    except _MISFITS as error:
        raise DataError(f"{path} does not fit {kind.__name__}: {error}") from error
    return table


def _field(name: str, hints: dict[str, Any], value: Any, parts: dict[str, str]) -> Any:
    if name not in hints:
        raise ValueError(f"{name} is none of its keys")
    try:
        return _converted(hints[name], value, parts)
    except _MISFITS as error:
        raise ValueError(f"in {name}, {error}") from error


def _converted(kind: Any, value: Any, parts: dict[str, str]) -> Any:
    container, inner = get_origin(kind), get_args(kind)
    if isinstance(kind, type) and is_dataclass(kind):
        hints = get_type_hints(kind)
        return kind(**{name: _field(name, hints, part, parts) for name, part in value.items()})
    if container is dict:
        return {key: _converted(inner[1], part, parts) for key, part in value.items()}
    if container is re.Pattern:
        for name, part in reversed(parts.items()):  # a part may use those before it
            value = value.replace(f"<{name}>", f"(?:{part})")
        return re.compile(value.replace("\n", ""))
    if container in (frozenset, tuple):
        items = value.split() if isinstance(value, str) else value
        kinds = inner[:1] * len(items) if container is frozenset or inner[-1] is ... else inner
        return container(_converted(*pair, parts) for pair in zip(kinds, items, strict=True))
    return {"true": True, "false": False}[value] if kind is bool else kind(value)

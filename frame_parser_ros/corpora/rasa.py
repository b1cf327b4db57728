"""The intents' examples in Rasa's YAML training data."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from yaml import Node, ScalarNode

from ..semantics.errors import DataError
from ..semantics.yaml_nodes import items_of, place_of, text_of
from .foreign_yaml import entries_of, root_of

# [words](entity), [words](entity:value), [words]{"entity": ...} and [words][{...}, {...}].
_ENTITY = re.compile(r"\[(?P<words>[^\[\]]+)\](?:\((?P<name>[^():]+)[^()]*\)|(?P<json>\{[^{}]*\}|\[\{[^\[\]]*\]))")
_BULLET = re.compile(r"^[-*+]\s*")


class Marked(NamedTuple):
    """An entity's role or else its name, and its offsets in the text."""

    name: str
    start: int
    end: int


class IntentExample(NamedTuple):
    """A sentence as said."""

    intent: str
    text: str
    entities: tuple[Marked, ...]


def read_rasa(paths: Iterable[Path]) -> list[IntentExample]:
    """In the files' order. Synonyms, lookup tables, regexes, stories and rules are passed over."""
    examples = []
    for path in paths:
        found = [
            _example(text_of(entry["intent"]), line, place)
            for entry in map(entries_of, items_of(entries_of(root_of(path)).get("nlu")))
            if "intent" in entry
            for place, line in _lines(entry.get("examples"))
        ]
        if not found:
            raise DataError(f"{path} has no `intent` with `examples` under `nlu`, as Rasa 2 and 3 write them")
        examples += found
    return examples


def _lines(examples: Node | None) -> Iterator[tuple[str, str]]:
    for item in items_of(examples):
        node = item if isinstance(item, ScalarNode) else entries_of(item).get("text")
        rows = str(node.value).split("\n") if isinstance(node, ScalarNode) else []
        for down, row in enumerate(rows, len(rows) > 1):
            if (line := _BULLET.sub("", row.strip())) and not row.lstrip().startswith("#"):
                yield place_of(node or item, down), line


def _example(intent: str, line: str, place: str) -> IntentExample:
    text, entities, position = "", [], 0
    for mark in _ENTITY.finditer(line):
        text += line[position : mark.start()]
        entities.append(Marked(mark["name"] or _name(mark["json"], place), len(text), len(text) + len(mark["words"])))
        text, position = text + mark["words"], mark.end()
    return IntentExample(intent, text + line[position:], tuple(entities))


def _name(written: str, place: str) -> str:
    try:
        facts = json.loads(written)
        facts = facts[0] if isinstance(facts, list) else facts
        return str(facts.get("role") or facts["entity"])
    except (ValueError, KeyError) as error:
        raise DataError(f'{place}: write an entity as [words](name) or [words]{{"entity": "name"}}') from error

"""YAML that people type, read as nodes: values stay the text that was typed, and every mistake has a line."""

from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from .errors import DataError
from .foreign_files import refuse_foreign
from .text import shortened
from .yaml_loader import MAX_BYTES, BoundedLoader

_LONGEST_CAUSE = 600
_NULL = "tag:yaml.org,2002:null"


def read_bounded(path: Path) -> bytes:
    """The file's bytes, or enough of them to show that it is past the limit."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise DataError(f"cannot read {path}: {error.strerror}") from error


def open_document(content: str | bytes, name: str, version: int, keys: Collection[str]) -> dict[str, Node]:
    """The top-level fields of a document in this format version or an earlier one."""
    try:
        root = BoundedLoader(content, name).get_single_node()
    except yaml.MarkedYAMLError as error:
        refuse_foreign(content, name, (), keys)
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        cause = ", ".join(filter(None, (error.context, error.problem)))
        advice = "Indent evenly with spaces, start titles with #, and put `|` after a key that lists sentences"
        raise DataError(f"{name}:{line}: not valid YAML: {cause}. {advice}") from error
    except yaml.reader.ReaderError as error:
        cause = f"{error.reason} at position {error.position}"
        raise DataError(f"{name} is not plain UTF-8 text ({cause}): save it as UTF-8") from error
    except RecursionError as error:
        raise DataError(f"{name} is nested too deeply") from error
    entries = root.value if isinstance(root, MappingNode) else []
    refuse_foreign(content, name, [key.value.lower() for key, _ in entries if isinstance(key, ScalarNode)], keys)
    stated = next(
        (value for key, value in entries if isinstance(key, ScalarNode) and key.value.lower() == "version"), None
    )
    if root is None or stated is None:
        raise DataError(f"{name}:1: the file must begin with `version: {version}`")
    if text_of(stated) not in [f"{known}{ending}" for known in range(1, version + 1) for ending in ("", ".0")]:
        readable = f"versions 1 to {version}" if version > 1 else "version 1"
        raise mistake(stated, f"this release reads {readable} of the format, not {text_of(stated)!r}")
    return fields_of(root, ("version", *keys))


def place_of(node: Node, lines_down: int = 0) -> str:
    """`file:line`."""
    return f"{node.start_mark.name}:{node.start_mark.line + 1 + lines_down}"


def mistake(node: Node, cause: str) -> DataError:
    """An error that points at this node."""
    return DataError(f"{place_of(node)}: {shortened(cause, _LONGEST_CAUSE)}")


def fields_of(node: Node, keys: Collection[str]) -> dict[str, Node]:
    """A mapping's values by key, in any letter case, without those left empty."""
    if not isinstance(node, MappingNode):
        raise mistake(node, f"expected lines of `key: value`, with the keys {', '.join(keys)}")
    fields: dict[str, Node] = {}
    for key_node, value in node.value:
        key = text_of(key_node).lower().replace("-", "_").replace(" ", "_")
        if key not in keys:
            close = get_close_matches(shortened(key), keys, 1)
            advice = f"did you mean `{close[0]}`?" if close else f"the keys here are {', '.join(keys)}"
            raise mistake(key_node, f"unknown key {key_node.value!r}: {advice}")
        if key in fields:
            raise mistake(key_node, f"`{key}` appears twice: join the two")
        fields[key] = value
    return {key: value for key, value in fields.items() if value.tag != _NULL}


def items_of(node: Node | None) -> list[Node]:
    """A list's items without the empty ones. A lone value is a list of one."""
    if node is None:
        return []
    return [item for item in node.value if item.tag != _NULL] if isinstance(node, SequenceNode) else [node]


def text_of(node: Node) -> str:
    """A single value as typed, so that `no` and `007` stay what they are."""
    if not isinstance(node, ScalarNode):
        raise mistake(node, "expected a single value here, not a list or `key: value`")
    return str(node.value).strip()


def texts_of(node: Node | None) -> list[str]:
    """A list of values, which may also be typed as `a, b`."""
    if isinstance(node, ScalarNode):
        return [part.strip() for part in text_of(node).split(",") if part.strip()]
    return [text_of(item) for item in items_of(node)]


def flag_of(node: Node | None) -> bool:
    """`true` or `false`, in any of YAML's spellings."""
    word = "false" if node is None else text_of(node).lower()
    if node is not None and word not in yaml.SafeLoader.bool_values:
        raise mistake(node, f"expected true or false, not {word!r}")
    return bool(yaml.SafeLoader.bool_values[word])

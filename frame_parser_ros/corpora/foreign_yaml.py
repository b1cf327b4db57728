"""Another program's YAML file, as nodes."""

from pathlib import Path

import yaml
from yaml import MappingNode, Node

from ..semantics.errors import DataError
from ..semantics.yaml_loader import BoundedLoader
from ..semantics.yaml_nodes import read_bounded, text_of


def root_of(path: Path) -> Node:
    """Its one document."""
    try:
        root = BoundedLoader(read_bounded(path), str(path)).get_single_node()
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or getattr(error, "reason", "it is nested too deeply")
        raise DataError(f"{path}:{mark.line + 1 if mark else 1}: not valid YAML in UTF-8: {cause}") from error
    if root is None:
        raise DataError(f"{path} is empty")
    return root


def entries_of(node: Node | None) -> dict[str, Node]:
    """A mapping's values by key in lower case, whatever the keys are. Nothing for another kind of node."""
    return {text_of(key).lower(): value for key, value in node.value} if isinstance(node, MappingNode) else {}

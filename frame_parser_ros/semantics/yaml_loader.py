"""Reads YAML from outside within limits. A few hundred bytes of nested aliases could otherwise fill any memory."""

import io
from typing import Any

import yaml
from yaml import AliasEvent, MappingNode, Node, ScalarNode

from .errors import DataError
from .freeing import FreedInTurns

MAX_BYTES = 5_000_000
# What all the aliases of a document may stand for. A value counts as its characters and `_VALUE_SIZE` more.
MAX_ALIASED = 5_000_000
_VALUE_SIZE = 20


class BoundedLoader(yaml.SafeLoader):
    """Raises DataError past a limit, and yaml's own errors for what is not YAML."""

    def __init__(self, content: str | bytes, name: str) -> None:
        if len(content) > MAX_BYTES:
            raise DataError(f"{name} is larger than the limit of {MAX_BYTES // 10**6} MB")
        # As a stream it is checked in small pieces, between which other threads run.
        super().__init__(io.BytesIO(content if isinstance(content, bytes) else content.encode(errors="surrogatepass")))
        self.name = name
        self._size = self._aliased = 0
        self._anchored_sizes: dict[str, int] = {}

    def compose_node(self, parent: Node | None, index: Any) -> Any:
        """The next node, counted at the size that it would have with its aliases written out."""
        event, before = self.peek_event(), self._size  # type: ignore[no-untyped-call]
        node = super().compose_node(parent, index)
        if isinstance(event, AliasEvent):
            # An anchor that has no size yet is still open: it holds itself, and has no end.
            size = self._anchored_sizes.get(str(event.anchor), MAX_ALIASED + 1)
            self._size, self._aliased = before + size, self._aliased + size
            if self._aliased > MAX_ALIASED:
                place = f"{self.name}:{event.start_mark.line + 1 if event.start_mark else 1}"
                raise DataError(
                    f"{place}: the aliases (*name) stand for more than the limit of {MAX_ALIASED // 10**6} MB"
                )
            return node
        self._size += _VALUE_SIZE + (len(node.value) if isinstance(node, ScalarNode) else 0)
        if event.anchor:
            self._anchored_sizes[event.anchor] = self._size - before
        if isinstance(node, MappingNode):
            vars(node)["turn"] = FreedInTurns()
        return node

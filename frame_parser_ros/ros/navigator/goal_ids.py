"""Goal ids that tell who sent them. A server lists its goals by id alone, and a killed navigator leaves no record."""

import hashlib
import os

_ID_BYTES, _NAME_BYTES, _RUN_BYTES = 16, 6, 4


class GoalIds:
    """An id begins with a hash of the node's name, and then a mark of this run of it. Together they are `prefix`."""

    def __init__(self, node_name: str) -> None:
        self._name = hashlib.sha256(node_name.encode()).digest()[:_NAME_BYTES]
        self.prefix = self._name + os.urandom(_RUN_BYTES)

    def new(self) -> bytes:
        """An id for the next goal."""
        return self.prefix + os.urandom(_ID_BYTES - len(self.prefix))

    def is_left_over(self, goal_id: bytes) -> bool:
        """Whether another run of this node sent it."""
        return goal_id.startswith(self._name) and not goal_id.startswith(self.prefix)

"""The path under which the semantic map was released. It lives in `world`."""

from ..world.entities import Entity, Pose
from ..world.semantic_map import SemanticMap

__all__ = ["Entity", "Pose", "SemanticMap"]

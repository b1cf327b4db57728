"""Plans about the demo's flat, made by hand."""

from itertools import count

from flat import MAP

from frame_parser_ros.parsing.semantic_map import SemanticMap
from frame_parser_ros.semantics.plan import Plan, Relation, Thing

WORLD = SemanticMap.load(MAP)
_ids = count(1)


def said(text, kind="", **more):
    """A thing that the map did not settle. `at` is the place that its words give."""
    relations = (Relation("at", more.pop("at")),) if "at" in more else more.pop("relations", ())
    return Thing(next(_ids), text, kind or text.split()[-1], relations=relations, **more)


def the(*ids, **more):
    return said(f"the {ids[0]}", entity_ids=ids, **more)


def any_of(*ids, **more):
    return said(f"a {WORLD.entities[ids[0]].type}", candidates=ids, any=True, **more)


def plan(*steps):
    return Plan("ok", steps)


ME = said("me", "speaker")
FRUIT = ("apple", "banana", "melon")

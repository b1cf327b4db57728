"""What the robot sees in the flat. On a real robot, this is object and person recognition."""

import math
import re

from frame_parser_ros.languages.language import ENGLISH
from frame_parser_ros.semantics.plan import PLACE, SPEAKER

NEAR = 1.0
ANY_THING = {"thing", "object", "item"}
ANY_PERSON = {"person", "individual", "someone", "somebody"}
# The fact that a word compares, and which end of it is meant.
SUPERLATIVES = {
    "biggest": ("litres", max),
    "largest": ("litres", max),
    "smallest": ("litres", min),
    "heaviest": ("kilograms", max),
    "lightest": ("kilograms", min),
    "widest": ("width", max),
    "thinnest": ("width", min),
}
# The words by which an attribute of a person is known for that property.
PROPERTIES = {"pose": {"sitting", "standing", "lying"}, "gesture": {"waving", "raising", "pointing"}}


def words(*phrases):
    """Those that tell one thing from another, each cut to what "raised" shares with "raising"."""
    naming = ENGLISH.naming
    said = ENGLISH.words_of(" ".join(phrases).replace("-", " "))
    telling = (word for word in said if word not in naming.idle | naming.links | {"wearing"})
    return {re.sub("(?<=...)ed$", "ing", naming.singular(word)) for word in telling}


class Senses:
    def __init__(self, flat):
        self.flat = flat

    def fitting(self, thing):
        """Every entity that the thing may be, wherever it is: what the parser found in its map, or what looks so."""
        if thing.kind == SPEAKER:
            return [self.flat.speaker]
        if thing.kind == PLACE and not (thing.entity_ids or thing.name or thing.attributes):
            return [self.flat.here()]
        known = thing.entity_ids or (thing.candidates if thing.any else ())
        own = [name for name in known if name in self.flat.entities] if known else self.looking_like(thing)
        return list(dict.fromkeys((*own, *(name for other in thing.or_ for name in self.fitting(other)))))

    def looking_like(self, thing):
        """By the thing's words alone."""
        worn = [relation.thing for relation in thing.relations if not self._is_site(relation)]
        wanted = words(*(word for one in (thing, *worn) for word in (one.kind, one.name, *one.attributes)))
        excepted = {name for other in thing.except_ for name in self.fitting(other)}
        found = (name for name in self.flat.entities if wanted and wanted - SUPERLATIVES.keys() <= self._looks(name))
        return [name for name in found if name not in excepted]

    def can_tell(self, thing):
        """Whether it knows each of the thing's attributes, so that seeing none means that there are none."""
        known = ENGLISH.naming.colours.union(*PROPERTIES.values(), *map(self._looks, self.flat.entities))
        return words(*thing.attributes) <= known

    def said_site(self, thing):
        """Where its own words put it: "on the shelf", but not "in a red shirt"."""
        return next((relation.thing for relation in thing.relations if self._is_site(relation)), None)

    def is_at(self, name, site):
        flat = self.flat
        is_near = site not in flat.rooms and math.dist(flat.position(name), flat.position(site)) < NEAR
        return name != site and (site in flat.around(name) or is_near)

    def outstanding(self, thing, names):
        """The biggest or the lightest of them, if that was asked."""
        for fact, best in (SUPERLATIVES[word] for word in words(*thing.attributes) & SUPERLATIVES.keys()):
            names = names and [best(names, key=lambda name, fact=fact: getattr(self.flat.facts[name], fact))]
        return names

    def property_of(self, name, wanted):
        """With no property, what it is. None if the robot cannot tell."""
        entity = self.flat.entities[name]
        if wanted in ("", "name"):
            return (*entity.names, " ".join((*entity.attributes, entity.type)))[0]
        signs = ENGLISH.naming.colours if wanted in ("colour", "color") else PROPERTIES.get(wanted, set())
        return next((attribute for attribute in entity.attributes if words(attribute) & signs), None)

    def holds(self, condition):
        """Whether a thing is open, closed, on or off, as a smart home would report it. None for anything else."""
        things = self.fitting(condition.thing) if condition.thing else []
        states = {self.flat.state(name) for name in things}
        if len(things) != 1 or None in states or condition.state not in ("open", "closed", "on", "off"):
            return None
        return states == {condition.state}

    def _is_site(self, relation):
        return relation.relation not in ("wearing", "with") and any(
            name not in self.flat.people or relation.relation == "near" for name in self.fitting(relation.thing)
        )

    def _looks(self, name):
        entity = self.flat.entities[name]
        own = words(entity.type, *entity.names, *entity.attributes)
        general = ANY_PERSON if name in self.flat.people else ANY_THING if name in self.flat.portable else set()
        return own.union(general, *(ENGLISH.naming.synonyms.get(word, ()) for word in own))

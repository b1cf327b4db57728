"""The question that tells a thing's candidates apart."""

from collections.abc import Callable, Mapping

from ..languages.language import Language
from ..semantics.plan import IN, ON, Thing
from ..world.entities import Entity

_MOST_OPTIONS = 4


def spoken_name(entity: Entity) -> str:
    """Its first name, or else its id as words."""
    return entity.names[0] if entity.names else entity.id.replace("_", " ")


def which_question(thing: Thing, entities: Mapping[str, Entity], language: Language) -> str:
    """By the first of attribute, owner, place and name in which all of them differ."""
    words, candidates = language.step_words, [entities[one] for one in thing.candidates[: _MOST_OPTIONS + 1]]
    shared = set.intersection(*(set(entity.attributes) for entity in candidates))

    def by_attribute(entity: Entity) -> str:
        own = [attribute for attribute in entity.attributes if attribute not in shared]
        return words.by_attribute.format(" ".join(own)) if own else ""

    def by_owner(entity: Entity) -> str:
        return words.by_owner.format(spoken_name(entities[entity.owner])) if entity.owner in entities else ""

    def by_place(entity: Entity) -> str:
        if (place := entities.get(entity.location)) is None:
            return ""
        kinds = set(language.words_of(f"{place.type} {spoken_name(place)}"))
        relation = IN if kinds.isdisjoint(language.plans.surfaces) else ON
        form = words.by_named_place if language.naming.is_code(spoken_name(place).split()[-1]) else words.by_place
        return form.format(relation=words.relations.get(relation, relation), place=spoken_name(place))

    ways: tuple[Callable[[Entity], str], ...] = (by_attribute, by_owner, by_place, spoken_name)
    for way in ways if len(candidates) <= _MOST_OPTIONS else ():
        *others, last = options = list(map(way, candidates))
        if all(options) and len(set(options)) == len(options):
            return f"{words.option_links.join(others)}{words.last_option}{last}?"
    return words.which.format(kind=thing.kind)

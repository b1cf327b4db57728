"""Whether a prohibition forbids a step of a plan. In doubt it does: cancelling is the cheaper mistake."""

from ..languages.language import Language
from ..semantics.inventory import GO, action_type
from ..semantics.plan import ANYTHING, PERSON, PLACE, SPEAKER, THING_SLOTS, Step, Thing


def forbids_step(ban: Step, task: Step, language: Language) -> bool:
    """The ban is on the task's action, or on moving at all, and names nothing that the task has otherwise."""
    if task.is_urgent() or (ban.action != task.action and (ban.action != GO or action_type(task.action).harmless)):
        return False
    if ban.direction and task.direction and ban.direction != task.direction:
        return False
    if ban.destination and any(not _differ(ban.destination, thing, language) for thing in task.via):
        return True
    pairs = ((getattr(ban, slot), getattr(task, slot)) for slot in THING_SLOTS)
    return not any(banned and wanted and _differ(banned, wanted, language) for banned, wanted in pairs)


def _differ(banned: Thing, wanted: Thing, language: Language) -> bool:
    if banned.or_ or wanted.or_ or banned.kind in language.words.pronouns.indefinite:
        return False
    if banned.entity_ids and wanted.entity_ids:
        return set(banned.entity_ids).isdisjoint(wanted.entity_ids)
    if banned.name and wanted.name:
        return set(language.words_of(banned.name)).isdisjoint(language.words_of(wanted.name))
    if not {banned.kind, wanted.kind}.isdisjoint(("", ANYTHING, PERSON, PLACE, SPEAKER)):
        return False
    first, second = (_keys(thing, language) for thing in (banned, wanted))
    return first.isdisjoint(second.union(*(language.naming.synonyms.get(key, ()) for key in second)))


def _keys(thing: Thing, language: Language) -> set[str]:
    """Of its kind, whole and word by word."""
    words = language.words_of(thing.kind)
    nouns = (word for word in words if word not in language.naming.compound_links | language.naming.articles)
    return {language.naming.key_of(part) for part in (words, *zip(nouns))}

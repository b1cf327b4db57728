"""Whether a prohibition forbids what the robot is doing. In doubt it does: cancelling is the cheaper mistake."""

from itertools import pairwise

from ..languages.language import Language
from ..semantics.command import Argument, Frame
from ..semantics.inventory import GO, UNKNOWN_TASK, action_type


def forbids(ban: Frame, task: Frame, language: Language) -> bool:
    """The ban is on the task's action, its thing or any moving, and names nothing that the task has otherwise."""
    kind = action_type(task.action)
    # "Don't touch it" has no action of ours. "Don't spill it" is no reason to give up carrying it.
    is_on_its_thing = ban.name == UNKNOWN_TASK and ban.slot("object") and task.slot("object") and not kind.carries
    if task.is_stop or not (ban.action == task.action or is_on_its_thing or (ban.action == GO and not kind.harmless)):
        return False
    pairs = ((ban.slot(name), task.slot(name)) for name in ban.slots)
    return not any(banned and wanted and _differ(banned, wanted, language) for banned, wanted in pairs)


def _differ(banned: Argument, wanted: Argument, language: Language) -> bool:
    if banned.direction and wanted.direction:
        return banned.direction != wanted.direction
    if banned.entity_id and wanted.entity_id:
        return banned.entity_id != wanted.entity_id
    pronouns = language.words.pronouns
    nouns = [(argument.referent or argument.head).lower() for argument in (banned, wanted)]
    unspecific = pronouns.present | pronouns.indefinite | {""}
    if banned.value is not None or any(noun in pronouns or noun in unspecific for noun in nouns):
        return False
    first, second = _keys(banned, language), _keys(wanted, language)
    return first.isdisjoint(second.union(*(language.naming.synonyms.get(key, ()) for key in second)))


def _keys(argument: Argument, language: Language) -> set[str]:
    """Of its noun, alone and with the word before it."""
    noun, words = language.words_of(argument.referent or argument.head), language.words_of(argument.text)
    compounds = [pair for pair in pairwise(words) if pair[1:] == noun]
    return set(map(language.naming.key_of, (noun, *compounds)))

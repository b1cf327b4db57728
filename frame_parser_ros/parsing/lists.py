"""A slot holds one thing, so "bring the cup and the plate" becomes a frame for each."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, pairwise

from ..languages.language import Language
from ..languages.tokens import Token
from ..languages.wording import Wording
from ..semantics.command import Argument, Frame
from ..semantics.inventory import FRAMES, GO, UNKNOWN_TASK, action_type
from ..world.names import described_anew
from .frames import with_arguments

_LONGEST_ITEM = 6


def one_thing_each(frames: Sequence[Frame], wording: Wording, language: Language) -> list[Frame]:
    """Each frame once for every item of its list. A later "them" is taken for each item in turn too."""
    result: list[Frame] = []
    last_list: list[Argument] = []
    for frame in frames:
        role, items = _listed(frame, wording, language)
        thing = frame.slot("object")
        if len(items) > 1:
            last_list = items if thing and thing.role == role else last_list
            result += [_with_only(frame, role, item) for item in items]
        elif thing and _stands_for(thing, last_list, language):
            each = (replace(thing, referent=name) for name in _names(last_list, language))
            result += [_with_only(frame, thing.role, pronoun) for pronoun in each]
        else:
            result.append(frame)
    return result


def _names(items: Sequence[Argument], language: Language) -> list[str]:
    """Their nouns or, where those do not tell them apart, their whole phrases."""
    nouns = [item.referent or item.head for item in items]
    is_clear = len(set(nouns)) == len(nouns)
    return nouns if is_clear else [described_anew(item, language) or item.text for item in items]


def _stands_for(pronoun: Argument, items: Sequence[Argument], language: Language) -> bool:
    is_plural = pronoun.head.lower() in language.completeness.plural_pronouns
    return is_plural and any(pronoun.referent == item.head for item in items)


def _with_only(frame: Frame, role: str, item: Argument) -> Frame:
    others = (argument for argument in frame.arguments if argument.role != role)
    return with_arguments(frame, sorted((item, *others), key=lambda argument: argument.start))


def _listed(frame: Frame, wording: Wording, language: Language) -> tuple[str, list[Argument]]:
    """The role that holds a list, and its items. What is said to or about several is one frame."""
    if frame.name not in (*FRAMES, UNKNOWN_TASK) or action_type(frame.action).harmless:
        return "", []
    thing = frame.slot("destination" if frame.action == GO else "object")
    if thing is None:
        return "", []
    arguments = [argument for argument in frame.arguments if argument.role == thing.role]
    items = [item for argument in arguments for item in _items(argument, wording, language)]
    is_list = frame.action == GO or len(arguments) == 1 or _are_linked(items, wording, language)
    return thing.role, items if is_list else []


def _are_linked(items: Sequence[Argument], wording: Wording, language: Language) -> bool:
    """Whether "and" comes before the last. Without it, a second phrase may only say the first again."""
    between = wording.text[items[-2].end : items[-1].start]
    return not language.completeness.list_links.isdisjoint(language.words_of(between))


def _items(argument: Argument, wording: Wording, language: Language) -> list[Argument]:
    tokens = wording.within(argument.start, argument.end)
    words = [token.word for token in tokens]
    if language.completeness.list_links.isdisjoint(words):
        return [argument]
    runs: list[list[Token]] = [[]]
    for index, token in enumerate(tokens):
        if language.completeness.parts_items(words, index):
            runs.append([])
        elif runs[-1] and "," in wording.text[runs[-1][-1].end : token.start]:
            runs.append([token])
        else:
            runs[-1].append(token)
    runs = [run for run in runs if run]
    # Where nouns come first, an article shows that the next item is not the one before's.
    opens = [language.naming.head_first and run[0].word in language.naming.articles for run in runs]
    heads = [_head(run, is_whole, language) for run, is_whole in zip(runs, [*opens[1:], True], strict=False)]
    if len(runs) < 2 or not all(heads):
        return [argument]
    items: list[Argument] = []
    for run, head in zip(runs, filter(None, heads), strict=True):
        stands_in = bool(items) and head.word in language.completeness.stand_ins
        referent = items[-1].referent or items[-1].head if stands_in else ""
        text, noun = wording.written(run), wording.written([head])
        items.append(replace(argument, text=text, head=noun, referent=referent, start=run[0].start, end=run[-1].end))
    return items


def _head(run: Sequence[Token], is_last: bool, language: Language) -> Token | None:
    """The noun of a plain item. Before the last, one that goes on might own the next: "the box of pens and pencils"."""
    naming, words = language.naming, [token.word for token in run]
    start = next((index for index, word in enumerate(words) if not language.words.is_preposition(word)), len(words))
    end = next((index for index in range(start, len(words)) if words[index] in naming.links), len(words))
    if not start < end <= start + _LONGEST_ITEM or (end < len(words) and not is_last):
        return None
    if any(word in naming.articles and before not in naming.idle for before, word in pairwise(words[start:end])):
        return None  # a verb that the network took for a thing
    if naming.head_first:
        nouns = (at for at in range(start, end) if words[at] not in naming.idle | language.completeness.adjectives)
        stand_ins = (at for at in range(start, end) if words[at] in language.completeness.stand_ins)
        return next((run[at] for at in chain(nouns, stand_ins) if not words[at].isdigit()), None)
    return None if language.completeness.describes(words[end - 1], naming) else run[end - 1]

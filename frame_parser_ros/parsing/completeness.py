"""Finds what would make a command's frames half of it: words that were not heard, or that no frame can hold."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..languages.language import Language
from ..languages.tokens import Token
from ..languages.wording import Wording
from ..semantics.command import NEGATED, Argument, Frame
from ..semantics.inventory import FRAMES, ROLES, UNKNOWN_TASK, action_type, frame_type

UNHEARD, TO_A_PERSON, RESTRICTED = "unheard", "to a person", "restricted"


class Flaw(NamedTuple):
    """Its kind and, for a restriction, its first words as said."""

    kind: str
    words: str = ""


def find_flaw(frames: Sequence[Frame], wording: Wording, language: Language) -> Flaw | None:
    """Why these frames must not be carried out as they are, if anything in the words says so."""
    signs = language.completeness
    if all(frame.reason or frame.is_stop for frame in frames):
        return None

    if any(loose(signs.to_a_person, frames, wording)):
        return Flaw(TO_A_PERSON)
    if signs.unheard.search(wording.text) or _is_cut_off(frames, wording, language):
        return Flaw(UNHEARD)
    found = restrictions(frames, wording, language)
    found += [tokens for tokens in loose(signs.lacking, frames, wording) if not _is_kept_to(tokens, frames, wording)]
    found += [tokens for frame in frames if (tokens := _second_target(frame, wording, language))]
    return Flaw(RESTRICTED, wording.written(min(found, key=lambda tokens: tokens[0].start))) if found else None


def restrictions(frames: Sequence[Frame], wording: Wording, language: Language) -> list[Sequence[Token]]:
    """Wordings that surely restrict a command, whatever a model makes of them."""
    signs = language.completeness
    found = [tokens for pattern in signs.restrictions.values() for tokens in loose(pattern, frames, wording)]
    return found + [tokens for tokens in loose(signs.duration, frames, wording) if not _is_an_amount(tokens, frames)]


def loose(pattern: re.Pattern[str], frames: Sequence[Frame], wording: Wording) -> Iterator[Sequence[Token]]:
    """The matches that govern the command, rather than being passed on by it."""
    return (found for found in wording.find(pattern) if not _is_passed_on(found, frames))


def _second_target(frame: Frame, wording: Wording, language: Language) -> Sequence[Token]:
    """What follows "and" in "to Kim and Lee" or "on the table and the plate in the sink", which no slot holds."""
    if frame.reason or frame.name not in FRAMES or not action_type(frame.action).carries:
        return ()
    signs = language.completeness
    for target in filter(None, map(frame.slot, ("destination", "person"))):
        tokens = wording.within(target.start, target.end)
        words = [token.word for token in tokens]
        for index, word in enumerate(words[:-1]):
            if word in signs.relating:  # the rest describes one place
                break
            if index and signs.parts_items(words, index) and not signs.describes(words[index - 1], language.naming):
                following = words[index + 1]  # "on the chair and behind the box" is one place too
                return () if following != words[0] and following in language.naming.links else tokens[index:]
    return ()


def _holding(tokens: Sequence[Token], frames: Sequence[Frame]) -> Iterator[tuple[Frame, Argument]]:
    last = tokens[-1]
    return ((f, a) for f in frames for a in f.arguments if a.start <= last.start < a.end and not f.reason)


def _is_passed_on(tokens: Sequence[Token], frames: Sequence[Frame]) -> bool:
    """Whether the words are to be said or checked, are part of a fact, or have a meaning that the owner taught."""
    if any(_is_taught(f) and not f.reason and f.start <= tokens[0].start < f.end for f in frames):
        return True
    for frame, argument in _holding(tokens, frames):
        if _is_taught(frame) or argument is frame.slot("content") or _only_informs(frame):
            return True
        if argument.role not in {*frame_type(frame.name).slots, *ROLES.worded, *ROLES.concrete, *ROLES.of_the_way}:
            return True
    return False


def _is_taught(frame: Frame) -> bool:
    return frame.name not in FRAMES and frame.name != UNKNOWN_TASK


def _only_informs(frame: Frame) -> bool:
    return action_type(frame.action).harmless and "object" in frame.slots


def _is_cut_off(frames: Sequence[Frame], wording: Wording, language: Language) -> bool:
    """A message may end in such a word, as "tell me where it comes from" does."""
    ending = next(wording.find(language.completeness.cut_off), None)
    if ending is None:
        return wording.text[wording.tokens[-1].end :].rstrip() == "-"
    if len(ending) == 1 and any(before.end >= ending[0].start for before in wording.tokens[-2:-1]):
        return False  # a pronoun that is attached to its verb may be spelt as an article is
    is_article = ending[-1].word in language.naming.articles
    return is_article or not (_is_passed_on(ending, frames) or any(wording.find(language.completeness.stranding)))


def _is_an_amount(tokens: Sequence[Token], frames: Sequence[Frame]) -> bool:
    amounts = filter(None, (frame.slot("amount") for frame in frames))
    return any(amount.start <= tokens[-1].start < amount.end for amount in amounts)


def _is_kept_to(tokens: Sequence[Token], frames: Sequence[Frame], wording: Wording) -> bool:
    """As in "tea without sugar", and "close it without locking it"."""
    following = next((token.start for token in wording.tokens if token.start >= tokens[-1].end), None)
    forbids = any(frame.reason == NEGATED and frame.start == following for frame in frames)
    return forbids or any(argument is frame.slot("object") for frame, argument in _holding(tokens, frames))

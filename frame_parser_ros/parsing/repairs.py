"""Keeps from the network what is no part of the sentence: a stray opening, broken-off words, false starts, loops."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from ..languages.language import Language
from ..languages.tokens import Token
from ..languages.wording import Wording
from ..semantics.command import Frame

_LONGEST_REPEAT = 16
# No speaker starts this often.
_LOOP = 3
# Nor asks this often for the same, with "and" between.
_LINKED_LOOP = 5


class Repeat(NamedTuple):
    """Words that were said several times running: where the last copy stands, and whether the clause ends there."""

    start: int
    end: int
    copies: int
    is_whole: bool


class Repaired(NamedTuple):
    """The tokens to read, and the repeats that were cut down to one."""

    tokens: list[Token]
    repeats: list[Repeat]


def repaired(wording: Wording, first: int, language: Language) -> Repaired:
    """Tokens before position `first` are left as they are."""
    text, tokens = wording.text, wording.tokens
    stray = next(wording.find(language.completeness.stray_opening), ())
    whole = [token for token in tokens[max(first, len(stray)) : -1] if not _is_broken_off(text, token, language)]
    rest, repeats = _without_repeats(text, [*whole, *tokens[first:][-1:]], language)
    return Repaired([*tokens[:first], *rest], repeats)


def _is_broken_off(text: str, token: Token, language: Language) -> bool:
    """As transcribers write it: "the ki- the bedroom"."""
    is_marked = text[token.end : token.end + 2] == "- " and token.word.isalpha()
    return is_marked and len(token.word) <= 4 and token.word not in language.completeness.never_broken


def _without_repeats(text: str, tokens: list[Token], language: Language) -> tuple[list[Token], list[Repeat]]:
    words, kept, repeats, at = [token.word for token in tokens], [], [], 0
    if len(set(words)) == len(words):
        return tokens, []
    while at < len(words):
        lengths = [n for n, word in enumerate(words[at + 2 : at + _LONGEST_REPEAT + 1], 2) if word == words[at]]
        if lengths and all(language.quantities.count([word]) is not None for word in words[at : at + 2]):
            lengths = []  # a run that begins with two numbers may be a code
        length = next((n for n in lengths if _is_said_again(text, tokens, at, n, language)), 0)
        if length:
            copies = 1
            while words[at : at + length] == words[at + length : at + 2 * length]:
                at, copies = at + length, copies + 1
            # Punctuation or a link on either side of the last copy shows that it was a clause by itself.
            pairs = (tokens[edge - 1 : edge + 1] for edge in (at, at + length))
            is_whole = any(len(pair) < 2 or _are_apart(text, pair, language) for pair in pairs)
            repeats.append(Repeat(tokens[at].start, tokens[at + length - 1].end, copies, is_whole))
        kept.append(tokens[at])
        at += 1
    return kept, repeats


def _are_apart(text: str, pair: Sequence[Token], language: Language) -> bool:
    return bool(text[pair[0].end : pair[1].start].strip()) or pair[1].word in language.completeness.clause_links


def _is_said_again(text: str, tokens: Sequence[Token], at: int, length: int, language: Language) -> bool:
    """A run of several clauses is meant twice."""
    if at + 2 * length > len(tokens) or any(tokens[at + i].word != tokens[at + length + i].word for i in range(length)):
        return False
    run = tokens[at : at + length]
    is_linked = run[0].word in language.completeness.clause_links
    return not is_linked and not any(_are_apart(text, pair, language) for pair in pairwise(run))


def is_unclear_how_often(frames: Sequence[Frame], repeats: Sequence[Repeat]) -> bool:
    """Whether a task stands in a loop, or was said twice and would do more if it were meant twice."""
    tasks = [(f.action, [a.text.lower() for a in f.arguments]) for f in frames if not f.reason and not f.is_stop]
    if any(len(list(same)) >= _LINKED_LOOP for _, same in groupby(tasks)):
        return True
    for repeat in repeats:
        for frame in frames:
            is_inside = repeat.start <= frame.start < repeat.end and not frame.reason and not frame.is_stop
            adds_up = "destination" not in frame.slots and not frame.slots.keys().isdisjoint(("direction", "amount"))
            if is_inside and (repeat.copies >= _LOOP or (repeat.is_whole and adds_up)):
                return True
    return False


def over_all_tokens(frame: Frame, read: Sequence[Token], tokens: Sequence[Token]) -> Frame:
    """The frame with a weight for every token. Those that the network did not read have none of its attention."""

    def spread(weights: tuple[float, ...]) -> tuple[float, ...]:
        by_start = {token.start: weight for token, weight in zip(read, weights, strict=False)}
        return tuple(by_start.get(token.start, 0.0) for token in tokens) if weights else ()

    arguments = tuple(
        replace(a, span_attention=spread(a.span_attention), role_attention=spread(a.role_attention))
        for a in frame.arguments
    )
    return replace(frame, attention=spread(frame.attention), arguments=arguments)

"""Wordings that stop the robot whatever a model makes of them. They are found in microseconds, with no network."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from .tokens import Token

Phrases = tuple[tuple[str, ...], ...]

# In a pattern, the word that stands for punctuation and for the end of the utterance.
_BREAK = ";"
_PUNCTUATION = re.compile(r"[.,;:!?…–—\n。、！？，]|\s-|-\s|--")
_EXCLAMATION = re.compile("[!！]")
_MOST_LEAD_INS = 8


class StopCue(NamedTuple):
    """The tokens that say it. An urgent one is meant now; any other in its turn."""

    tokens: range
    urgent: bool
    # Whether further words might make it something else, as they do "wait".
    tentative: bool


@dataclass(frozen=True, eq=False)
class Stops:
    """A language's stops.yaml. Patterns see normalised words, each followed by a space, and `;` for punctuation."""

    # An utterance of nothing but these, with one of `words`, is not given to the network.
    words: frozenset[str]
    around: frozenset[str]
    # What may come before a cue; and of that, what takes back all that was said earlier.
    lead_in: re.Pattern[str]
    retraction: re.Pattern[str]
    # Cues: whatever follows; of pain or alarm, which are always urgent; and those that count only where urgent.
    commanding: re.Pattern[str]
    crying: re.Pattern[str]
    pausing: re.Pattern[str]
    # The word before a last "stop" that begins a clause though no punctuation shows it.
    before_closing: re.Pattern[str]
    # What a cue turns out to be part of: anywhere, and after the first clause.
    other_sense: re.Pattern[str]
    in_a_sequence: re.Pattern[str]
    # A cue and a bare noun phrase, which may name a device that `other_sense` lacks.
    with_a_thing: re.Pattern[str]
    # Last words that call off the request before them.
    calling_off: re.Pattern[str]

    def find(self, text: str, tokens: Sequence[Token], own: Phrases = ()) -> StopCue | None:
        """The last urgent cue, else the first other one. `own` are the owner's stop words."""
        spoken = _punctuated(text, tokens)
        if closing := self.before_closing.search(spoken):
            spoken = f"{spoken[: closing.end()]}{_BREAK} {spoken[closing.end() :]}"
        cues = list(self._cues(spoken, text, tokens, own))
        return next((cue for cue in reversed(cues) if cue.urgent), cues[0] if cues else None)

    def names_a_thing(self, text: str, tokens: Sequence[Token]) -> bool:
        """Whether these tokens are a cue and a bare noun phrase."""
        return bool(self.with_a_thing.fullmatch(_punctuated(text, tokens)))

    def called_off_at(self, tokens: Sequence[Token]) -> int | None:
        """The offset of closing words such as "never mind"."""
        spoken = "".join(f"{token.word} " for token in tokens)
        match = self.calling_off.search(spoken)
        return tokens[_words_before(spoken, match.start())].start if match else None

    def _cues(self, spoken: str, text: str, tokens: Sequence[Token], own: Phrases) -> Iterator[StopCue]:
        for match in _cue_pattern(self, own).finditer(spoken):
            kind = str(match.lastgroup)
            start, end = match.span(kind)
            if kind != "own" and self.other_sense.match(spoken, start):
                continue
            used = range(_words_before(spoken, start), _words_before(spoken, end))
            after = text[tokens[used[-1]].end : tokens[used.stop].start if used.stop < len(tokens) else None]
            is_taken_back = re.search(rf"(?<!\S)(?:{self.retraction.pattern}) ", spoken[match.start() : start])
            # Before more words, "no wait" only mends a slip.
            is_taken_back = is_taken_back if kind != "pausing" or used.stop == len(tokens) else None
            if not match.start() or kind == "crying" or is_taken_back or _EXCLAMATION.search(after):
                yield StopCue(used, urgent=True, tentative=kind == "pausing")
            elif kind != "pausing" and not self.in_a_sequence.match(spoken, start):
                yield StopCue(used, urgent=False, tentative=False)


@lru_cache(maxsize=8)
def _cue_pattern(stops: Stops, own: Phrases) -> re.Pattern[str]:
    kinds = {
        "own": "|".join(re.escape(" ".join(phrase)) for phrase in own),
        "commanding": stops.commanding.pattern,
        "crying": stops.crying.pattern,
        "pausing": stops.pausing.pattern,
    }
    cues = "|".join(f"(?P<{kind}>(?:{pattern}) )" for kind, pattern in kinds.items() if pattern)
    clause_start = rf"(?:^|(?<={_BREAK} )|(?<= )(?=(?:{stops.retraction.pattern}) ))"
    lead_in = rf"(?:(?:{stops.lead_in.pattern}|{stops.retraction.pattern}) (?:{_BREAK} )?){{0,{_MOST_LEAD_INS}}}?"
    return re.compile(f"{clause_start}{lead_in}(?:{cues})")


def _punctuated(text: str, tokens: Sequence[Token]) -> str:
    starts = [token.start for token in tokens[1:]]
    breaks = [_PUNCTUATION.search(text, token.end, start) for token, start in zip(tokens, starts, strict=False)]
    marks = [f"{_BREAK} " if found else "" for found in (*breaks, True)]
    return "".join(f"{token.word} {mark}" for token, mark in zip(tokens, marks, strict=False))


def _words_before(spoken: str, offset: int) -> int:
    return spoken.count(" ", 0, offset) - spoken.count(_BREAK, 0, offset)

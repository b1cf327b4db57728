"""Wordings that stop the robot whatever a model makes of them. They are found in microseconds, with no network."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from ..semantics.plan import SCHEDULE, TASK
from .wording import BREAK, Wording

Phrases = tuple[tuple[str, ...], ...]

_EXCLAMATION = re.compile("[!！]")
_MOST_LEAD_INS = 8
_CANCELLED = {"withdrawing": TASK, "clearing": SCHEDULE}


class StopCue(NamedTuple):
    """The tokens that say it. An urgent one is meant now; any other in its turn."""

    tokens: range
    urgent: bool
    # Whether further words might make it something else, as they do "wait".
    tentative: bool
    is_distress: bool = False
    # Whether it is said in another language than the model's.
    is_foreign: bool = False
    # What it cancels for good: `TASK` for the last command, `SCHEDULE` for every one.
    cancels: str = ""


@dataclass(frozen=True, eq=False)
class Stops:
    """A language's stops.yaml. Its patterns see a `Wording`."""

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
    # A call for help, which is always urgent too.
    distress: re.Pattern[str]
    # The word before a last "stop" that begins a clause though no punctuation shows it.
    before_closing: re.Pattern[str]
    # What a cue turns out to be part of: anywhere, and after the first clause.
    other_sense: re.Pattern[str]
    in_a_sequence: re.Pattern[str]
    # A cue and a bare noun phrase, which may name a device that `other_sense` lacks.
    with_a_thing: re.Pattern[str]
    # Last words that call off the request before them.
    calling_off: re.Pattern[str]
    # Letters of which every cue has some, as written but in lower case. Under a model of another language, text
    # without them is not searched for cues, which saves time and nothing else.
    roots: re.Pattern[str] = re.compile("")
    # Set phrases that cancel the last command if they open an utterance, and that cancel every command.
    withdrawing: re.Pattern[str] = re.compile("")
    clearing: re.Pattern[str] = re.compile("")
    # How the verbs begin that mean to stop. Only these can be forbidden: "do not proceed" is a stop itself.
    halting: re.Pattern[str] = re.compile("")
    # Beside the cues, the only words that a model may take for a stop or a cry when nothing else is said.
    alone: frozenset[str] = frozenset()

    def find(self, wording: Wording, own: Phrases = ()) -> StopCue | None:
        """A call for help, else the last urgent cue, else the first other one. `own` are the owner's stop words."""
        if closing := self.before_closing.search(spoken := wording.spoken):
            wording = replace(wording, spoken=f"{spoken[: closing.end()]}{BREAK} {spoken[closing.end() :]}")
        cues = list(self._cues(wording, own))
        urgent = (cue for cue in reversed(cues) if cue.urgent)
        found = max(urgent, key=lambda cue: cue.is_distress, default=cues[0] if cues else None)
        # In "cancel everything, stop" the last cue is not the one that says most.
        cancels = {cue.cancels for cue in cues}
        return found and found._replace(cancels=next((name for name in (SCHEDULE, TASK) if name in cancels), ""))

    def _cues(self, wording: Wording, own: Phrases) -> Iterator[StopCue]:
        spoken, tokens = wording.spoken, wording.tokens
        for match in _cue_pattern(self, own).finditer(spoken):
            kind = str(match.lastgroup)
            start, end = match.span(kind)
            if kind != "own" and self.other_sense.match(spoken, start):
                continue
            used = wording.covered(start, end)
            is_last = used.stop == len(tokens)
            after = wording.text[tokens[used[-1]].end : None if is_last else tokens[used.stop].start]
            retraction = re.search(rf"(?<!\S)(?:{self.retraction.pattern}) ", spoken[match.start() : start])
            # Before more words, "no wait" only mends a slip.
            is_taken_back = retraction and (kind != "pausing" or is_last)
            if kind == "distress":
                yield StopCue(used, urgent=True, tentative=False, is_distress=True)
            elif kind in _CANCELLED:
                # A later "never mind" takes back only the words before it.
                if not match.start() or kind == "clearing":
                    yield StopCue(used, urgent=True, tentative=True, cancels=_CANCELLED[kind])
            elif not match.start() or kind == "crying" or is_taken_back or _EXCLAMATION.search(after):
                yield StopCue(used, urgent=True, tentative=kind == "pausing")
            elif kind != "pausing" and not self.in_a_sequence.match(spoken, start):
                yield StopCue(used, urgent=False, tentative=False)


@lru_cache(maxsize=8)
def _cue_pattern(stops: Stops, own: Phrases) -> re.Pattern[str]:
    kinds = {
        "own": "|".join(re.escape(" ".join(phrase)) for phrase in own),
        "distress": stops.distress.pattern,
        "clearing": stops.clearing.pattern,
        "withdrawing": stops.withdrawing.pattern,
        "commanding": stops.commanding.pattern,
        "crying": stops.crying.pattern,
        "pausing": stops.pausing.pattern,
    }
    cues = "|".join(f"(?P<{kind}>(?:{pattern}) )" for kind, pattern in kinds.items() if pattern)
    clause_start = rf"(?:^|(?<={BREAK} )|(?<= )(?=(?:{stops.retraction.pattern}) ))"
    lead_in = rf"(?:(?:{stops.lead_in.pattern}|{stops.retraction.pattern}) (?:{BREAK} )?){{0,{_MOST_LEAD_INS}}}?"
    return re.compile(f"{clause_start}{lead_in}(?:{cues})")

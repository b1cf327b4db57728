"""Which utterances are meant for the robot: not its own voice, not without the wake word, not a second copy."""

import math
from collections import Counter
from typing import Protocol

from ..languages.stops import StopCue
from ..languages.tokens import Token
from ..languages.wording import Wording
from ..parsing.parser import MAX_CHARACTERS, Parser, opening_of
from ..semantics.command import NOT_A_COMMAND
from ..semantics.utterance import Utterance, may_be_one
from .repeats import Repeats
from .wake_word import wake_word_end

MUTED, UNADDRESSED, DUPLICATES = "muted", "unaddressed", "duplicates"
# A recogniser that has sent nothing for this long has lost the final result that it owed.
_PARTIAL_SECONDS = 5.0


class Addressing(Protocol):
    """The node's parameters of these names."""

    @property
    def wake_word(self) -> str: ...
    @property
    def wake_window(self) -> float: ...
    @property
    def duplicate_window(self) -> float: ...


class Admission:
    """Lets utterances through or counts why not. A stop needs no wake word, and is heard while the robot talks."""

    def __init__(self, counts: Counter[str]) -> None:
        self._counts = counts
        self._repeats = Repeats()
        # The words of the last one let through, and whether they were plainly a stop.
        self._last: tuple[tuple[str, ...], bool] = ((), False)
        self._woken: tuple[str, float] | None = None
        # Per source whose unfinished utterance has stopped the robot, when it was last heard.
        self._stopped_early: dict[str, float] = {}

    def expect_reply(self, speaker: str, since: float) -> None:
        """Let the next utterance of this speaker, if it comes within `wake_window`, do without the wake word."""
        self._woken = (speaker, since)

    def admits(self, utterance: Utterance, parser: Parser, settings: Addressing, muted: bool) -> bool:
        """Whether to queue it. Sets its `start` and `is_stop`, and `ignored_as` where only a stop may be answered."""
        language = parser.language
        start = wake_word_end(utterance.text, settings.wake_word, language) if settings.wake_word.strip() else 0
        utterance.start = start or 0
        for other in utterance.alternatives:
            other.start = wake_word_end(other.text, settings.wake_word, language) or 0
        text = opening_of(utterance).text if len(utterance.text) > MAX_CHARACTERS else utterance.text
        tokens = language.tokenize(text, utterance.start)
        cue = parser.stop_cue(Wording.of(text, tokens))
        utterance.is_stop = cue is not None and cue.urgent
        if not self._is_news(utterance, cue):
            return False
        self._counts["received"] += 1
        if muted:
            utterance.reason = NOT_A_COMMAND  # what follows a stop may be the robot's own words
        if start and not tokens and not muted:
            self.expect_reply(utterance.speaker, utterance.arrived)
            return self._ignore(UNADDRESSED)
        if not utterance.is_stop and (muted or (start is None and not self._is_reply(utterance, settings, tokens))):
            utterance.ignored_as = MUTED if muted else UNADDRESSED
        return self._is_first_copy(utterance, tuple(token.word for token in tokens), settings.duplicate_window)

    def _is_news(self, utterance: Utterance, cue: StopCue | None) -> bool:
        """A partial result is news only when it first shows a stop. The final one is told so."""
        answered = utterance.arrived - self._stopped_early.pop(utterance.source, -math.inf) <= _PARTIAL_SECONDS
        if not utterance.partial:
            utterance.stop_answered = answered and utterance.is_stop
            return True
        stops_now = cue is not None and cue.urgent and not cue.tentative
        if answered or stops_now:
            self._stopped_early[utterance.source] = utterance.arrived
            utterance.reason = NOT_A_COMMAND  # the words around the stop may yet change
        return stops_now and not answered

    def _is_first_copy(self, utterance: Utterance, words: tuple[str, ...], window: float) -> bool:
        last_words, was_stop = self._last
        content = hash((words, bool(utterance.ignored_as)))
        if self._repeats.is_copy(content, utterance.source, window):
            # With a command between two stops, the second may be meant for that command.
            if utterance.ignored_as or words == last_words or (utterance.is_stop and was_stop):
                return self._ignore(utterance.ignored_as or DUPLICATES)
            utterance.ignored_as = "" if utterance.is_stop else DUPLICATES
        if words and not utterance.ignored_as:
            self._last, self._woken = (words, utterance.is_stop), None
            if not utterance.is_stop:
                self._stopped_early.clear()
        if utterance.ignored_as and not words:  # with no words it can prove no stop
            return self._ignore(utterance.ignored_as)
        return True

    def _is_reply(self, utterance: Utterance, settings: Addressing, tokens: list[Token]) -> bool:
        if not tokens or (woken := self._woken) is None:
            return False
        speaker, since = woken
        return may_be_one(speaker, utterance.speaker) and utterance.arrived - since <= settings.wake_window

    def _ignore(self, why: str) -> bool:
        self._counts[why] += 1
        return False

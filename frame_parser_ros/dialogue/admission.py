"""Which utterances are meant for the robot: not its own voice, not without the wake word, not a second copy."""

from collections import Counter
from typing import Protocol

from ..parsing.parser import MAX_CHARACTERS, Parser
from ..semantics.command import NOT_A_COMMAND
from ..semantics.utterance import Utterance, may_be_one
from .repeats import Repeats
from .wake_word import wake_word_end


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
        self._last = Utterance("")
        self._woken: tuple[str, float] | None = None

    def expect_reply(self, speaker: str, since: float) -> None:
        """Let the next utterance of this speaker, if it comes within `wake_window`, do without the wake word."""
        self._woken = (speaker, since)

    def admits(self, utterance: Utterance, parser: Parser, settings: Addressing, muted: bool) -> bool:
        """Whether to answer it. Notes in the utterance where its wake word ends, and whether it is a stop."""
        language, text = parser.language, utterance.text[: MAX_CHARACTERS + 1]
        start = wake_word_end(text, settings.wake_word, language) if settings.wake_word.strip() else 0
        utterance.start = start or 0
        for other in utterance.alternatives:
            other.start = wake_word_end(other.text, settings.wake_word, language) or 0
        words = tuple(token.word for token in language.tokenize(text, utterance.start))
        utterance.stop_test = lambda: parser.begins_with_stop(text[utterance.start :])
        if muted and not utterance.is_stop:
            return self._ignore("muted")
        if start and not words:
            self.expect_reply(utterance.speaker, utterance.arrived)
            return self._ignore("unaddressed")
        if start is None and not utterance.is_stop and not (words and self._is_reply(utterance, settings.wake_window)):
            return self._ignore("unaddressed")
        is_copy = self._repeats.is_copy(hash(words), utterance.source, settings.duplicate_window)
        # With a command between two stops, the second may be meant for that command.
        if is_copy and (not utterance.is_stop or self._last.is_stop):
            return self._ignore("duplicates")
        if muted:
            utterance.reason = NOT_A_COMMAND  # what follows the stop may be the robot's own words
        if words:
            self._last, self._woken = utterance, None
        return True

    def _is_reply(self, utterance: Utterance, window: float) -> bool:
        if self._woken is None:
            return False
        speaker, since = self._woken
        return may_be_one(speaker, utterance.speaker) and utterance.arrived - since <= window

    def _ignore(self, why: str) -> bool:
        self._counts[why] += 1
        return False

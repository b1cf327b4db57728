"""Which utterances are meant for the robot: not its own voice, not without the wake word, not a second copy."""

from collections import Counter
from collections.abc import Callable

from ..parsing.parser import MAX_CHARACTERS
from ..parsing.wake_word import blank_opening, wake_word_end
from ..semantics.command import NOT_A_COMMAND
from ..text.tokens import words_of
from .repeats import Repeats
from .settings import Settings
from .utterance import Utterance


class Admission:
    """Lets utterances through or counts why not. A stop needs no wake word, and is heard while the robot talks."""

    def __init__(self, begins_with_stop: Callable[[str], bool], counts: Counter[str]) -> None:
        self._begins_with_stop, self._counts = begins_with_stop, counts
        self._repeats = Repeats()
        self._last = Utterance("")
        self._woken: tuple[str, float] | None = None

    def expect_reply(self, speaker: str, since: float) -> None:
        """Let the next utterance of this speaker, if it comes within `wake_window`, do without the wake word."""
        self._woken = (speaker, since)

    def admits(self, utterance: Utterance, settings: Settings, muted: bool) -> bool:
        """Whether to answer it. Notes in the utterance where its wake word ends, and whether it is a stop."""
        start = wake_word_end(utterance.text, settings.wake_word) if settings.wake_word.strip() else 0
        utterance.start = start or 0
        text = blank_opening(utterance.text, utterance.start)
        words = words_of(text[:MAX_CHARACTERS])
        utterance.stop_test = lambda: self._begins_with_stop(text)
        if muted and not utterance.is_stop:
            return self._ignore("muted")
        if start and not words:
            self.expect_reply(utterance.speaker, utterance.arrived)
            return self._ignore("unaddressed")
        if start is None and not utterance.is_stop and not (words and self._is_reply(utterance, settings.wake_window)):
            return self._ignore("unaddressed")
        is_echo = self._repeats.is_echo(hash(words), utterance.source, settings.duplicate_window)
        # With a command between two stops, the second may be meant for that command.
        if is_echo and (not utterance.is_stop or self._last.is_stop):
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
        same_speaker = not speaker or not utterance.speaker or speaker == utterance.speaker
        return same_speaker and utterance.arrived - since <= window

    def _ignore(self, why: str) -> bool:
        self._counts[why] += 1
        return False

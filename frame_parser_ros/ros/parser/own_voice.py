"""Keeps the robot's own voice from moving it or starting a loop, while a person's stop or cry gets through.

It comes before the queue, where a stop would supersede what waits, and it needs no conversation.
"""

import time
from collections import Counter, deque
from collections.abc import Callable
from functools import lru_cache

from ...dialogue.conversation import Conversation
from ...dialogue.echoes import SHORTEST_OWN_SENTENCE, Echoes, as_echo, other_words
from ...parsing.parser import MAX_CHARACTERS, Parser, opening_of
from ...semantics.command import NOT_A_COMMAND, Command
from ...semantics.inventory import HELP, STOP
from ...semantics.utterance import Utterance

# Seconds for which a stop or a call for help still stands, if no command follows.
_STANDING = 30.0
_REMEMBERED = 32


class OwnVoice:
    """Tell it what the robot says and what the node publishes, and let it `sift` each utterance."""

    def __init__(self, parser: Callable[[], Parser]) -> None:
        self._parser, self._echoes = parser, Echoes()
        # Remembered, so that a flood of one sentence does not hold the node up.
        self._opening = lru_cache(_REMEMBERED)(lambda model_id, text: parser().parse(text).plan)
        # The stop or call for help that last went out, and when; what the robot has said since, and what came back.
        self._standing, self._since = "", 0.0
        self._said_since: deque[str] = deque(maxlen=_REMEMBERED)
        self._came_back: Counter[tuple[str, ...]] = Counter()

    def note_said(self, text: str) -> None:
        """The robot is about to speak this."""
        self._echoes.note(text, time.monotonic())
        self._said_since.append(text[:MAX_CHARACTERS])

    def note_published(self, command: Command) -> None:
        """This has gone out."""
        if command.frames or command.plan.steps:
            steps = command.plan.steps
            is_only_urgent = command.plan.opens_with_stop and len(steps) == 1
            self._standing, self._since = steps[0].action if is_only_urgent else "", time.monotonic()
            self._said_since.clear()
            self._came_back.clear()

    def may_be_speaking(self, partial: Utterance) -> bool:
        """Whether a partial result begins the robot's answer to a stop that still stands. Its final one will tell."""
        words_of = self._parser().language.words_of
        heard = words_of(partial.text[:MAX_CHARACTERS])
        openings = (words_of(text)[: len(heard)] for text in self._said_since)
        return self._stands(STOP) and heard in openings

    def sift(self, utterance: Utterance) -> None:
        """If it is an echo, mark it so, and let `is_stop` say whether a stop in it counts."""
        text, language = utterance.text, self._parser().language
        if utterance.partial or not (spoken := self._echoes.source_of(text, utterance.arrived, language)):
            return
        if cry := next(filter(self._urgent_action, other_words(text, spoken, language)), ""):
            utterance.text, utterance.start, utterance.alternatives, utterance.is_stop = cry, 0, (), True
        elif action := self._urgent_action(text[utterance.start :]):
            utterance.is_stop = not self._is_own_stop(action, spoken, utterance.is_stop)
        utterance.is_echo, utterance.reason = True, NOT_A_COMMAND

    def _urgent_action(self, text: str) -> str:
        plan = self._opening(self._parser().model_id, opening_of(Utterance(text)).text)
        return plan.steps[0].action if plan.opens_with_stop else ""

    def _is_own_stop(self, action: str, spoken: tuple[str, ...], is_by_rule: bool) -> bool:
        if len(spoken) >= SHORTEST_OWN_SENTENCE and not is_by_rule and self._urgent_action(" ".join(spoken)):
            return True
        # It might be a person's, so it is passed over only if it would add nothing, and only once for each saying.
        self._came_back[spoken] += 1
        words_of = self._parser().language.words_of
        sayings = sum(set(spoken).issubset(words_of(text)) for text in self._said_since)
        return self._stands(action) and self._came_back[spoken] <= sayings

    def _stands(self, action: str) -> bool:
        return self._standing in (action, HELP) and time.monotonic() - self._since < _STANDING


def answer_echo(echo: Utterance, parser: Parser, conversation: Conversation | None) -> Command:
    """Its stop, if one counts, and otherwise no command."""
    if echo.is_stop:
        if conversation:
            conversation.drop_questions()
        return parser.parse(echo)
    return as_echo(parser.parse(echo, None, conversation), parser.language)  # which goes on waiting for the reply

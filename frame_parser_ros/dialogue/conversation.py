"""What an utterance means after the ones before it: asking why, correcting, answering, and following up."""

import operator
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..languages.tokens import Token
from ..parsing.judge import confirmed, doubted
from ..parsing.parser import MAX_CHARACTERS, Parser
from ..parsing.understanding import as_talk, gist_of
from ..semantics.command import NOT_A_COMMAND, OK, REFUSED, UNSUPPORTED, Command
from ..semantics.inventory import UNKNOWN_TASK
from ..semantics.question import CONFIRM, Question
from ..semantics.utterance import Utterance, may_be_one
from ..world.semantic_map import SemanticMap
from .follow_ups import MEMORY_SECONDS, FollowUps
from .rewording import relabelled, reworded, without_opening

DEFAULT_REPLY_WINDOW = 8.0
_REMEMBERED = 32


class SpokenLesson(NamedTuple):
    """A text with the frames that it should have had, and the id of the Command that it first got."""

    command: Command
    command_id: str
    speaker: str


@dataclass
class _Said:
    command: Command
    id: str
    speaker: str
    time: float
    awaits_yes: bool


class Conversation:
    """Give it to `Parser.parse` with each utterance, from one thread at a time. `lessons` gathers what it learns.

    `expect_reply` is told whom the robot has addressed, and when. With `follow_ups`, any question can be answered and
    a speaker can build on what they asked before. With `announce`, the robot says what it will do.
    """

    def __init__(
        self,
        reply_window: float = DEFAULT_REPLY_WINDOW,
        clock: Callable[[], float] = time.monotonic,
        expect_reply: Callable[[str, float], None] = lambda speaker, since: None,
        follow_ups: bool = False,
        announce: bool = False,
    ) -> None:
        self.reply_window, self.follow_ups, self.announce = reply_window, follow_ups, announce
        self._follow_ups = FollowUps()
        self.lessons: deque[SpokenLesson] = deque(maxlen=_REMEMBERED)
        self._clock, self._expect_reply = clock, expect_reply
        self._said: deque[_Said] = deque(maxlen=_REMEMBERED)
        self._last_spoken: tuple[str, ...] = ()
        self._last_addressed = ""

    def answer(self, utterance: Utterance, parser: Parser, world: SemanticMap | None) -> Command:
        """The Command for an utterance, which may release or correct an earlier one."""
        if self._last_spoken and parser.language.words_of(utterance.text[:MAX_CHARACTERS]) == self._last_spoken:
            # The robot's own voice, which was let in as the reply.
            utterance.reason = utterance.reason or NOT_A_COMMAND
            self._expect_reply(self._last_addressed, utterance.arrived)
        # A stale or superseded yes releases nothing, and a stop is never taken for an answer.
        is_open = not (utterance.reason or utterance.is_stop)
        follows = self.follow_ups and parser.model.shape.plans
        command = self._reply(utterance, parser, world, follows) if is_open else None
        if command is None and follows and not utterance.reason:
            command = self._follow_ups.answer(utterance, parser, world, self.reply_window)
        command = command or parser.parse(utterance, world)
        if any(frame.is_stop for frame in command.frames):
            self.drop_questions()
        if utterance.reason:
            return command
        if command.tokens:
            self._remember(command, utterance, follows)
        question = (command.plan.question if follows else "") or command.question
        if sentence := command.say or question or self._remark(command, follows):
            self._last_spoken, self._last_addressed = parser.language.words_of(sentence), utterance.speaker
        if command.say or question:
            self._expect_reply(utterance.speaker, self._clock())
        return replace(command, say=sentence, heard="" if command.text == utterance.text else utterance.text)

    def drop_questions(self, speaker: str = "") -> None:
        """Let no later answer release what this speaker, or anyone, was asked."""
        self._forget_yes(speaker)
        self._follow_ups.drop_questions(speaker or None)

    def _forget_yes(self, speaker: str) -> None:
        for said in self._said:
            said.awaits_yes &= not may_be_one(said.speaker, speaker)

    def _remember(self, command: Command, utterance: Utterance, follows: bool) -> None:
        if follows:
            self._follow_ups.note(command, utterance, self._clock())
        if not command.say:
            self._forget_yes(utterance.speaker)
            awaits_yes = (command.plan.asks if follows else command.asks) == Question(CONFIRM)
            self._said.append(_Said(command, utterance.id, utterance.speaker, self._clock(), awaits_yes))

    def _remark(self, command: Command, follows: bool) -> str:
        """What the robot cannot do, or will do."""
        plan = command.plan
        is_told = (follows and plan.status == UNSUPPORTED and plan.withheld) or (
            self.announce and plan.status == OK and plan.steps
        )
        return plan.explanation if is_told else ""

    def _reply(self, utterance: Utterance, parser: Parser, world: SemanticMap | None, follows: bool) -> Command | None:
        """The answer, if the words are about an earlier command."""
        language, text, now = parser.language, utterance.text, utterance.arrived
        recent = [said for said in reversed(self._said) if now - said.time <= max(MEMORY_SECONDS, self.reply_window)]
        if len(text) > MAX_CHARACTERS or not (tokens := language.tokenize(text, utterance.start)):
            return None
        is_one = operator.eq if follows else may_be_one
        own = [said for said in recent if is_one(said.speaker, utterance.speaker)]
        answers, words = language.words.answers, " ".join(token.word for token in tokens)
        gist = gist_of(tokens, language)

        def talk(sentence: str) -> Command:
            written = tuple(text[token.start : token.end] for token in tokens)
            bare = Command(text, NOT_A_COMMAND, written, start=utterance.start, language=language.code)
            return as_talk(bare, sentence)

        if follows and language.step_words.what_can_you_do.fullmatch(gist):
            return talk(parser.plan_judge().abilities())
        if recent and answers.why.fullmatch(gist):
            last = recent[0].command
            return talk(last.plan.explanation if follows and last.status != last.plan.status else last.explanation)
        if follows and answers.no.fullmatch(gist) and self._follow_ups.is_asking(utterance, self.reply_window):
            self._forget_yes(utterance.speaker)
            self._follow_ups.drop_questions(utterance.speaker)
            return talk(language.replies.dropped)
        # A yes that came before the question answers something else.
        if asked := next((s for s in own if s.awaits_yes and 0 <= now - s.time <= self.reply_window), None):
            if answers.yes.fullmatch(gist):
                asked.awaits_yes = False
                released = confirmed(asked.command)
                if released.status == OK and not (follows and asked.command.replaces):
                    self.lessons.append(SpokenLesson(without_opening(released), asked.id, utterance.speaker))
                return replace(released, replaces=asked.id)
            if answers.no.fullmatch(gist):
                asked.awaits_yes = False
                return talk(language.replies.dropped)
        wrong = next((said for said in own if said.command.status not in (NOT_A_COMMAND, REFUSED)), None)
        opening = answers.meant.match(words)
        if not wrong or not opening or answers.insisting.fullmatch(gist):
            return None
        meant = _what_was_meant(text, tokens[len(opening[0].split()) :], parser, world)
        if follows and meant.plan.status == NOT_A_COMMAND:  # a phrase, which is put into the plan
            return None
        wrong.awaits_yes = False
        meant, lesson = _corrected(wrong.command, meant, bool(answers.filler.fullmatch(opening[0])), parser, world)
        if not meant.frames and not meant.withheld:
            return replace(meant, say=meant.explanation)
        if meant.status == OK:
            self.lessons.append(SpokenLesson(without_opening(lesson), wrong.id, utterance.speaker))
        return replace(meant, replaces=wrong.id)


def _what_was_meant(text: str, rest: Sequence[Token], parser: Parser, world: SemanticMap | None) -> Command:
    """The words after a correction's opening. The first is part of it in "to the hall", but not in "to close it"."""
    if len(rest) > 1 and rest[0].word in parser.language.words.infinitive_marks:
        command = parser.parse(Utterance(text, start=rest[1].start), world)
        verbs = [frame.start for frame in (*command.frames, *command.withheld) if frame.name != UNKNOWN_TASK]
        if command.status != NOT_A_COMMAND and rest[1].start in verbs:
            return command
    return parser.parse(Utterance(text, start=rest[0].start), world)


def _corrected(
    wrong: Command, meant: Command, may_be_filler: bool, parser: Parser, world: SemanticMap | None
) -> tuple[Command, Command]:
    """The command that takes the wrong one's place, and what there is to learn from it."""
    if not (rewording := reworded(wrong, meant, parser.model)):
        return meant, relabelled(wrong, meant) or meant
    meant = parser.parse(Utterance(rewording.text, start=wrong.start), world)
    is_unsure = rewording.guessed or may_be_filler
    if is_unsure and meant.status == OK and meant.frames and not any(frame.is_stop for frame in meant.frames):
        meant = doubted(meant)
    return meant, meant

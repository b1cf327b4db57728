"""What an utterance means after the ones before it: asking why, correcting, answering, and following up."""

import operator
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..languages.tokens import Token
from ..languages.wording import Wording
from ..parsing.judging.verdict import confirmed, doubted
from ..parsing.parser import MAX_CHARACTERS, Parser
from ..parsing.understanding import as_talk, gist_of
from ..semantics.command import NEGATED, NOT_A_COMMAND, OK, REFUSED, UNSUPPORTED, Command
from ..semantics.inventory import UNKNOWN_TASK
from ..semantics.plan import TASK, Plan
from ..semantics.question import CONFIRM, Question
from ..semantics.utterance import Utterance, may_be_one
from ..world.semantic_map import SemanticMap
from .echoes import SHORTEST_OWN_SENTENCE, Echoes, as_echo, other_words
from .follow_ups import MEMORY_SECONDS, FollowUps, tasks_of
from .forbidding import forbids_step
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
        self._echoes = Echoes()
        self._last_addressed = ""

    def answer(self, utterance: Utterance, parser: Parser, world: SemanticMap | None) -> Command:
        """The Command for an utterance, which may release or correct an earlier one."""
        if echo := self._as_echo(utterance, parser):
            self._expect_reply(self._last_addressed, utterance.arrived)  # it may have been let in as the reply
            return echo
        follows = self.follow_ups and parser.model.shape.trees
        # A stale or superseded yes releases nothing.
        command = None if utterance.reason else self._reply(utterance, parser, world, follows)
        if command is None and follows and not utterance.reason:
            command = self._follow_ups.answer(utterance, parser, world, self.reply_window)
        command = command or parser.parse(utterance, world)
        if any(frame.is_stop for frame in command.frames):
            self.drop_questions()
        if utterance.reason:
            return command
        called_off = "" if command.replaces else self._called_off(command.plan, utterance, parser)
        command = replace(command, replaces=command.replaces or called_off)
        if command.tokens:
            self._remember(command, utterance, follows)
        question = (command.plan.question if follows else "") or command.question
        # Nobody sees a job for the evening end, so the robot says it.
        leaving = parser.language.replies.dropped if called_off and not tasks_of(command.plan) else ""
        if words := command.say or question or leaving or self._remark(command, follows):
            self.note_said(words)
            self._last_addressed = utterance.speaker
        if command.say or question:
            self._expect_reply(utterance.speaker, self._clock())
        return replace(command, say=words, heard="" if command.text == utterance.text else utterance.text)

    def note_said(self, text: str) -> None:
        """Take note, from any thread, of a sentence that the robot speaks. Heard back soon after, it is no command."""
        self._echoes.note(text, self._clock())

    def drop_questions(self, speaker: str = "") -> None:
        """Let no later answer release what this speaker, or anyone, was asked."""
        self._forget_yes(speaker)
        self._follow_ups.drop_questions(speaker or None)

    def _as_echo(self, utterance: Utterance, parser: Parser) -> Command | None:
        """The Command for the robot's own voice. A stop or a cry in any word that the robot did not say is heard."""
        if not (spoken := self._echoes.source_of(utterance.text, utterance.arrived, parser.language)):
            return None
        utterance.reason = utterance.reason or NOT_A_COMMAND
        for words in other_words(utterance.text, spoken, parser.language):
            if (cry := parser.parse(Utterance(words, reason=utterance.reason))).opens_with_stop:
                return cry
        command = parser.parse(utterance)
        may_be_a_persons = command.plan.steps and len(spoken) < SHORTEST_OWN_SENTENCE
        return command if may_be_a_persons else as_echo(command, parser.language)

    def _called_off(self, plan: Plan, utterance: Utterance, parser: Parser) -> str:
        """The id of the speaker's last task, if this plan takes it back or forbids a step of it."""
        withdraws = plan.opens_with_stop and plan.steps[0].property == TASK
        bans = [step for step in plan.withheld if step.reason == NEGATED and plan.status != NOT_A_COMMAND]
        for said in reversed(self._said) if withdraws or bans else ():
            if utterance.arrived - said.time > MEMORY_SECONDS or not may_be_one(said.speaker, utterance.speaker):
                continue
            tasks = tasks_of(said.command.plan)
            if tasks or said.command.replaces:  # a second "never mind" reaches no further back than the first
                is_forbidden = any(forbids_step(ban, task, parser.language) for ban in bans for task in tasks)
                return said.id if tasks and (withdraws or is_forbidden) else ""
        return ""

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
        # Of all stops, only "never mind" may be an answer.
        if utterance.is_stop and not ((cue := parser.stop_cue(Wording.of(text, tokens))) and cue.cancels == TASK):
            return None

        def talk(answer: str) -> Command:
            written = tuple(text[token.start : token.end] for token in tokens)
            bare = Command(text, NOT_A_COMMAND, written, start=utterance.start, language=language.code)
            return as_talk(bare, answer)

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
                rival = self._follow_ups.rival_of(asked.speaker, asked.id)
                if released.status == OK and not (follows and (asked.command.replaces or rival)):
                    self.lessons.append(SpokenLesson(without_opening(released), asked.id, utterance.speaker))
                return replace(released, replaces=rival or asked.id)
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

"""Correction by speech, as a state machine with no clock and no ROS: "why?", "no, I meant ...", "yes" and "no"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..semantics.command import NOT_A_COMMAND, OK, REFUSED, UNCERTAIN, Command, Frame
from ..semantics.inventory import UNKNOWN_TASK
from ..text.tokens import Token, tokenize, words_of
from . import phrasing
from .judge import is_stop
from .parser import MAX_CHARACTERS
from .rewording import Likeness, relabelled, reworded, without_opening

# How long a command can be asked about or corrected.
MEMORY_SECONDS = 60.0
_REMEMBERED = 32
_POLITE = frozenset("please robot thanks um uh er oh well but so hey".split())
_YES = re.compile(r"(?:(?:yes|yeah|yep|yup|sure|ok|okay|correct|exactly|do it|go ahead|that 's right)(?: do)? ?)+")
_NO = re.compile(r"(?:(?:no|nope|don't|do not|never mind|forget it) ?)+")
_WHY = re.compile(r"why(?: not| is that| that| did you (?:do|say|think) that| are you doing that)?|explain(?: that)?")
_MEANT = re.compile(
    r"(?:(?:no|nope|sorry|oh|wait|actually|um|uh) )*(?:what )?i (?:meant|mean)(?: to say| was| for you to)? "
)
_INSISTING = re.compile(r"(?:\w+ )*i meant? (?:it|that|this)")
# People also say "I mean" where they correct nothing.
_FILLER = re.compile(r"(?:(?:oh|um|uh) )*i mean ")


@dataclass(frozen=True)
class Reply:
    """The answer to a word about an earlier command. `lesson` is a text with the frames that it should have had."""

    command: Command
    replaces: str = ""
    say: str = ""
    lesson: Command | None = None


@dataclass
class _Said:
    command: Command
    id: str
    speaker: str
    time: float
    awaits_yes: bool


class Dialogue:
    """Offer each utterance to `hear`. If it gives no reply, parse as usual. Then pass the Command to `remember`."""

    def __init__(self, understand: Callable[[str, int], Command], likeness: Likeness) -> None:
        self._understand, self._likeness = understand, likeness
        self._said: list[_Said] = []

    def remember(self, command: Command, command_id: str, speaker: str, now: float) -> None:
        """Note a published Command. It ends its speaker's open question, and a stop ends everyone's."""
        if not command.tokens:
            return
        self.drop_questions("" if any(map(is_stop, command.frames)) else speaker)
        # "Where should I put it?" and "Which mug?" are questions too, but "yes" does not answer them.
        awaits_yes = command.status == UNCERTAIN and command.question.startswith("Should I ")
        self._said = [*self._said[-_REMEMBERED:], _Said(command, command_id, speaker, now, awaits_yes)]

    def drop_questions(self, speaker: str = "") -> None:
        """Let no later "yes" release what this speaker, or anyone, was asked."""
        for said in self._said:
            said.awaits_yes &= not _may_be_one(said.speaker, speaker)

    def hear(self, text: str, start: int, speaker: str, now: float, reply_window: float) -> Reply | None:
        """The reply, if the words from `start` on are about an earlier command."""
        tokens = [token for token in tokenize(text[:MAX_CHARACTERS]) if token.start >= start]
        recent = [said for said in reversed(self._said) if now - said.time <= max(MEMORY_SECONDS, reply_window)]
        if not tokens or not recent or len(text) > MAX_CHARACTERS:
            return None
        own = [said for said in recent if _may_be_one(said.speaker, speaker)]
        gist = " ".join(token.word for token in tokens if token.word not in _POLITE).removesuffix(" thank you")
        if _WHY.fullmatch(gist):
            return Reply(_talk(text, recent[0].command.explanation), say=recent[0].command.explanation)
        # A "yes" that came before the question answers something else.
        if asked := next((s for s in own if s.awaits_yes and 0 <= now - s.time <= reply_window), None):
            if _YES.fullmatch(gist):
                asked.awaits_yes = False
                released = _released(asked.command)
                return Reply(released, asked.id, lesson=without_opening(released))
            if _NO.fullmatch(gist):
                asked.awaits_yes = False
                return Reply(_talk(text, "I will leave it."), say="I will leave it.")
        wrong = next((said for said in own if said.command.status not in (NOT_A_COMMAND, REFUSED)), None)
        opening = _MEANT.match(" ".join(token.word for token in tokens))
        if not wrong or not opening or _INSISTING.fullmatch(gist):
            return None
        start = self._after_infinitive_to(text, tokens[len(opening[0].split()) :])
        return self._corrected(wrong, text, start, may_be_filler=bool(_FILLER.fullmatch(opening[0])))

    def _after_infinitive_to(self, text: str, rest: Sequence[Token]) -> int:
        """Where what was meant begins: "to" is part of it in "to the hall", but not in "to close the door"."""
        if len(rest) > 1 and rest[0].word == "to":
            command = self._understand(text, rest[1].start)
            known = [frame for frame in (*command.frames, *command.withheld) if frame.name != UNKNOWN_TASK]
            verbs = [words_of(frame.lexical_unit)[:1] for frame in known]
            if command.status != NOT_A_COMMAND and (rest[1].word,) in verbs:
                return rest[1].start
        return rest[0].start

    def _corrected(self, wrong: _Said, text: str, start: int, may_be_filler: bool) -> Reply:
        wrong.awaits_yes = False
        meant = self._understand(text, start)
        if rewording := reworded(wrong.command, meant, text[start:], self._likeness):
            meant = self._understand(rewording.text, rewording.start)
            unsure = rewording.guessed or may_be_filler
            if unsure and meant.status == OK and meant.frames and not any(map(is_stop, meant.frames)):
                meant = _doubted(meant)
            lesson = meant
        else:
            lesson = relabelled(wrong.command, meant) or meant
        if not meant.frames and not meant.withheld:
            return Reply(meant, say=meant.explanation)
        return Reply(meant, wrong.id, lesson=without_opening(lesson) if meant.status == OK else None)


def _may_be_one(speaker: str, other: str) -> bool:
    return not speaker or not other or speaker == other


def _talk(text: str, explanation: str) -> Command:
    tokens = tuple(text[token.start : token.end] for token in tokenize(text))
    return Command(text, NOT_A_COMMAND, tokens, confidence=1.0, explanation=explanation)


def _doubted(command: Command) -> Command:
    held = tuple(replace(frame, reason=UNCERTAIN) for frame in command.frames)
    question = phrasing.ask_to_confirm(command.frames)
    command = replace(command, status=UNCERTAIN, frames=(), withheld=held + command.withheld, question=question)
    return replace(command, explanation=phrasing.explain(command))


def _released(command: Command) -> Command:
    def position(frame: Frame) -> int:
        return frame.attention.index(max(frame.attention))

    frames = [replace(frame, reason="") for frame in command.withheld if frame.reason == UNCERTAIN]
    for stop in command.frames:  # never withheld, so each goes back to where it was said
        frames.insert(sum(position(frame) < position(stop) for frame in frames), stop)
    kept = tuple(frame for frame in command.withheld if frame.reason != UNCERTAIN)
    command = replace(command, status=OK, frames=tuple(frames), withheld=kept, question="")
    return replace(command, explanation=phrasing.explain(command))


def is_echo(text: str, spoken: str) -> bool:
    """Whether the text is the robot's own last sentence, come back through its microphone."""
    return bool(spoken) and words_of(text[:MAX_CHARACTERS]) == words_of(spoken)

"""The one pipeline: read, build frames and plan, ground, check skills, judge, phrase. Everything calls it."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from ..languages.language import Language
from ..languages.stops import StopCue
from ..languages.tokens import Token
from ..languages.wording import Wording
from ..model.folder import Model, find_model
from ..model.reader import Reader, Reading
from ..model.runtimes import open_runtime
from ..semantics.command import NOT_A_COMMAND, REFUSED, Command
from ..semantics.example import REQUEST
from ..semantics.utterance import Utterance
from ..world.semantic_map import SemanticMap
from ..world.skills import Skills
from .alternatives import mend_names
from .frames import confidence
from .guidance import Guided, with_declared_verbs, with_map_names
from .judge import judge
from .phrasing import explained
from .plan_judge import PlanJudge
from .planning import plan_of_stops, with_reasons
from .repairs import Repaired, repaired
from .stopping import stop_frame
from .tagged import Word, tagged
from .understanding import Said, understood

MAX_CHARACTERS = 2000
DEFAULT_THRESHOLD = 0.5
OPENING_CHARACTERS = 80


class Context(Protocol):
    """What was said before, as `dialogue.conversation.Conversation` keeps it."""

    def answer(self, utterance: Utterance, parser: "Parser", world: SemanticMap | None) -> Command:
        """The Command for an utterance in its turn."""
        ...


class _Heard(NamedTuple):
    """All that is known before the network runs. Without `repairs` there is nothing for it to read."""

    wording: Wording
    cue: StopCue | None
    repairs: Repaired | None


class Parser:
    """Understands spoken commands. One instance may serve several threads."""

    def __init__(self, model: Model, device: str = "auto", threads: int = 1) -> None:
        self.model = model
        self.threshold = DEFAULT_THRESHOLD
        # The owner's own, in any language, with commas between them.
        self.stop_words = ""
        # What the robot has declared. With None, plans may use every action and frames the model's own.
        self.skills: Skills | None = None
        # Whether a name that the map lacks makes a plan uncertain.
        self.ask_unknown_names = False
        self._reader = Reader(model, open_runtime(model, device, threads))

    @classmethod
    def load(cls, path: str | os.PathLike[str] | None = None, device: str = "auto", threads: int = 1) -> "Parser":
        """The model in this folder, else the one in `FRAME_PARSER_MODEL`, else the shipped one."""
        return cls(Model.load(find_model(path)), device, threads)

    @property
    def model_id(self) -> str:
        """The recipe's name and a digest of the weights."""
        return self.model.id

    @property
    def language(self) -> Language:
        """The one that the model's manifest names."""
        return self.model.language

    @property
    def runtime(self) -> str:
        """What executes the network."""
        return self._reader.runtime.name

    def warm_up(self) -> None:
        """Do the work that would otherwise delay the first utterances."""
        self.language.quantities.warm_up()
        self.parse(self.language.words.sample_command)

    def parse(
        self, text: str | Utterance, world: SemanticMap | None = None, conversation: Context | None = None
    ) -> Command:
        """One Command for any string, with its things found in `world`, as the next turn of `conversation`."""
        return self.parse_many([text], world, conversation)[0]

    def parse_many(
        self, texts: Iterable[str | Utterance], world: SemanticMap | None = None, conversation: Context | None = None
    ) -> list[Command]:
        """A Command per text, computed in batches unless each may depend on the one before."""
        utterances = [Utterance(text) if isinstance(text, str) else text for text in texts]
        if conversation:
            return [conversation.answer(utterance, self, world) for utterance in utterances]
        heard = [self._heard(utterance) for utterance in utterances]
        readings = iter(self._reader.read([[t.word for t in one.repairs.tokens] for one in heard if one.repairs]))
        commands = []
        for utterance, (wording, cue, repairs) in zip(utterances, heard, strict=True):
            if repairs:
                guided = self._guided(repairs.tokens, next(readings), world)
                bare = self._bare(utterance, wording.tokens, "", confidence(self.model, *guided.reading.certainty))
                said = Said(utterance, wording, cue, repairs.repeats, guided)
                command = understood(bare, said, self.model, self.threshold, self.plan_judge(world))
            else:
                command = self._plain_stop(utterance, wording, cue) if cue else self._wordless(utterance)
                command = replace(command, plan=with_reasons(plan_of_stops(command, self.plan_judge()), command))
            if utterance.alternatives and world is not None:
                command = mend_names(command, (self.parse(other, world) for other in utterance.alternatives))
            commands.append(command.withholding(utterance.reason) if utterance.reason else command)
        return commands

    def plan_judge(self, world: SemanticMap | None = None) -> PlanJudge:
        """What settles steps under this parser's settings."""
        return PlanJudge(self.language, world, self.skills, self.ask_unknown_names)

    def tagged_words(self, text: str, start: int = 0, world: SemanticMap | None = None) -> list[Word]:
        """The words from this offset on, with their parts. None from a model that gives no plans."""
        tokens = self.language.tokenize(text, start) if self.model.shape.plans and len(text) <= MAX_CHARACTERS else []
        return tagged(*self._guided(tokens, self._read(tokens), world)[:2]) if tokens else []

    def _read(self, tokens: Sequence[Token]) -> Reading:
        return self._reader.read([[token.word for token in tokens]])[0]

    def _guided(self, tokens: list[Token], reading: Reading, world: SemanticMap | None) -> Guided:
        guided = Guided(tokens, reading, {})
        if self.model.shape.plans and world is not None:
            guided = with_map_names(guided, world.grounder(self.language), self._read)
        if self.model.shape.plans and self.skills:
            guided = with_declared_verbs(guided, self.skills, self.language, self._read)
        return guided

    def begins_with_stop(self, text: str) -> bool:
        """Whether the first thing that its Command asks is to stop."""
        return self.parse(text).opens_with_stop

    def stop_cue(self, wording: Wording) -> StopCue | None:
        """The words that make a stop without the network. With an urgent cue, the Command opens with a stop."""
        return self.language.stops.find(wording, self.language.phrases(self.stop_words))

    def _heard(self, utterance: Utterance) -> _Heard:
        too_long, stops = len(utterance.text) > MAX_CHARACTERS, self.language.stops
        wording = Wording.of(
            utterance.text, [] if too_long else self.language.tokenize(utterance.text, utterance.start)
        )
        cue = self.stop_cue(wording)
        rest = (token.word for index, token in enumerate(wording.tokens) if cue and index not in cue.tokens)
        if not wording.tokens or (cue and all(word in stops.words or word in stops.around for word in rest)):
            return _Heard(wording, cue, None)
        return _Heard(wording, cue, repaired(wording, cue.tokens.stop if cue else 0, self.language))

    def _plain_stop(self, utterance: Utterance, wording: Wording, cue: StopCue) -> Command:
        bare = self._bare(utterance, wording.tokens, "", 1.0)
        return judge(bare, [stop_frame(wording, cue)], REQUEST, self.threshold)

    def _bare(self, utterance: Utterance, tokens: Sequence[Token], status: str, sureness: float) -> Command:
        text = utterance.text
        written = tuple(text[token.start : token.end] for token in tokens)
        return Command(text, status, written, confidence=sureness, start=utterance.start, language=self.language.code)

    def _wordless(self, utterance: Utterance) -> Command:
        command = self._bare(utterance, (), REFUSED if len(utterance.text) > MAX_CHARACTERS else NOT_A_COMMAND, 1.0)
        if command.status == REFUSED and (heard := self.parse(opening_of(utterance))).opens_with_stop:
            command = replace(command, tokens=heard.tokens, frames=heard.frames[:1])
        return explained(command)


def opening_of(utterance: Utterance) -> Utterance:
    """Its first words, which are all that is read of one that is too long."""
    end = utterance.start + OPENING_CHARACTERS
    text = utterance.text[:end]
    return Utterance(text.rpartition(" ")[0] if len(utterance.text) > end else text, start=utterance.start)

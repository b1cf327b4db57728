"""The one pipeline: read, build frames, ground, judge, phrase. The library, the command and the node all call it."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Protocol

from ..languages.language import Language
from ..languages.tokens import Token
from ..model.folder import Model, find_model
from ..model.reader import Reader, Reading
from ..model.runtimes import open_runtime
from ..semantics.command import NOT_A_COMMAND, REFUSED, Command, Frame
from ..semantics.example import REQUEST
from ..semantics.inventory import HALT, STOP
from ..semantics.utterance import Utterance
from ..world.semantic_map import SemanticMap
from .alternatives import mend_names
from .frames import build_frames, confidence
from .judge import judge
from .phrasing import explained

MAX_CHARACTERS = 2000
DEFAULT_THRESHOLD = 0.5
_OPENING_CHARACTERS = 80


class Context(Protocol):
    """What was said before, as `dialogue.conversation.Conversation` keeps it."""

    def answer(self, utterance: Utterance, parser: "Parser", world: SemanticMap | None) -> Command:
        """The Command for an utterance in its turn."""
        ...


class Parser:
    """Understands spoken commands. One instance may serve several threads."""

    def __init__(self, model: Model, device: str = "auto", threads: int = 1) -> None:
        self.model = model
        self.threshold = DEFAULT_THRESHOLD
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
        tokenised = [self._tokens(utterance) for utterance in utterances]
        readings = iter(self._reader.read([[token.word for token in tokens] for tokens in tokenised if tokens]))
        commands = []
        for utterance, tokens in zip(utterances, tokenised, strict=True):
            command = self._command(utterance, tokens, next(readings), world) if tokens else self._wordless(utterance)
            if utterance.alternatives and world is not None:
                command = mend_names(command, (self.parse(other, world) for other in utterance.alternatives))
            commands.append(command.withholding(utterance.reason) if utterance.reason else command)
        return commands

    def begins_with_stop(self, text: str) -> bool:
        """Whether the first thing asked is to stop. Most other texts are told apart without the network."""
        stops = self.language.words.stops
        if (stops.words | stops.hints).isdisjoint(self.language.words_of(text[:_OPENING_CHARACTERS])):
            return False
        command = self.parse(text)
        if not command.frames or not command.frames[0].is_stop:
            return False
        return not any(f.start < command.frames[0].start for f in command.withheld if f.reason == command.status)

    def _tokens(self, utterance: Utterance) -> list[Token]:
        too_long = len(utterance.text) > MAX_CHARACTERS
        return [] if too_long else self.language.tokenize(utterance.text, utterance.start)

    def _bare(self, utterance: Utterance, tokens: Sequence[Token], status: str, sureness: float) -> Command:
        text = utterance.text
        written = tuple(text[token.start : token.end] for token in tokens)
        return Command(text, status, written, confidence=sureness, start=utterance.start, language=self.language.code)

    def _command(
        self, utterance: Utterance, tokens: Sequence[Token], reading: Reading, world: SemanticMap | None
    ) -> Command:
        stops, said = self.language.words.stops, set(reading.words)
        # A taught or older model may lack the frame.
        if said & stops.words and said <= stops.words | stops.around and reading.words[:2] not in stops.exceptions:
            verb = next(token for token in tokens if token.word in stops.words)
            attention = tuple(float(token is verb) for token in tokens)
            written = utterance.text[verb.start : verb.end]
            stop = Frame(HALT, STOP, written, 1.0, attention=attention, start=verb.start, end=verb.end)
            return judge(self._bare(utterance, tokens, "", 1.0), [stop], REQUEST, self.threshold)
        frames = build_frames(utterance.text, tokens, reading, self.model)
        if world is not None:
            frames = world.ground_frames(frames, self.language)
        bare = self._bare(utterance, tokens, "", confidence(self.model, *reading.certainty))
        return judge(bare, frames, reading.act, self.threshold)

    def _wordless(self, utterance: Utterance) -> Command:
        command = self._bare(utterance, (), REFUSED if len(utterance.text) > MAX_CHARACTERS else NOT_A_COMMAND, 1.0)
        opening = utterance.text[:_OPENING_CHARACTERS].rpartition(" ")[0]
        if command.status == REFUSED and self.begins_with_stop(opening[utterance.start :]):
            heard = self.parse(Utterance(opening, start=utterance.start))
            command = replace(command, tokens=heard.tokens, frames=heard.frames[:1])
        return explained(command)

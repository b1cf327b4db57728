"""Transcript in, Command out."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..corpora.example import REQUEST
from ..semantics.command import NOT_A_COMMAND, REFUSED, Command, Frame
from ..semantics.inventory import STOP
from ..text import quantities
from ..text.tokens import Token, tokenize
from . import phrasing
from .frames import build_frames, confidence
from .judge import is_stop, judge
from .model import Model, find_model
from .reader import Reader, Reading
from .runtimes import open_runtime

MAX_CHARACTERS = 2000
DEFAULT_THRESHOLD = 0.5
# An utterance of these words alone is a stop whatever the model makes of it: a taught or older one may lack the frame.
_STOP_WORDS = frozenset({"stop", "halt", "freeze", "abort"})
_AROUND_A_STOP = frozenset({"please", "robot", "hey", "now", "right", "oh", "ok", "okay", "just", "immediately", "it"})
# Only an utterance with one of these near its start is worth parsing out of turn.
_STOP_HINTS = _STOP_WORDS | set("cancel enough hold stand stay quit cease pause whoa brake".split())
_OPENING_CHARACTERS = 80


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
    def runtime(self) -> str:
        """What executes the network."""
        return self._reader.runtime.name

    def warm_up(self) -> None:
        """Do the work that would otherwise delay the first utterances."""
        quantities.warm_up()
        self.parse("move forward two metres")

    def parse(self, text: str) -> Command:
        """One Command for any string."""
        return self.parse_many([text])[0]

    def parse_many(self, texts: Iterable[str]) -> list[Command]:
        """A Command per text, computed in batches."""
        tokenised = [(text, tokenize(text) if len(text) <= MAX_CHARACTERS else []) for text in texts]
        readings = iter(self._reader.read([[token.word for token in tokens] for _, tokens in tokenised if tokens]))
        return [
            self._command(text, tokens, next(readings)) if tokens else self._wordless(text)
            for text, tokens in tokenised
        ]

    def begins_with_stop(self, text: str) -> bool:
        """Whether the first thing asked is to stop. Most other texts are told apart without the network."""
        if _STOP_HINTS.isdisjoint(token.word for token in tokenize(text[:_OPENING_CHARACTERS])):
            return False
        command = self.parse(text)
        if not command.frames or not is_stop(command.frames[0]):
            return False
        first_word = max(range(len(command.tokens)), key=lambda word: command.frames[0].attention[word])
        return not any(sum(f.attention[:first_word]) > 0.5 for f in command.withheld if f.reason == command.status)

    def _command(self, text: str, tokens: Sequence[Token], reading: Reading) -> Command:
        written = tuple(text[token.start : token.end] for token in tokens)
        said = set(reading.words)
        if said & _STOP_WORDS and said <= _STOP_WORDS | _AROUND_A_STOP and reading.words[:2] != ("freeze", "it"):
            verb = next(index for index, word in enumerate(reading.words) if word in _STOP_WORDS)
            stop = Frame(
                "Halt", STOP, written[verb], 1.0, attention=tuple(float(i == verb) for i in range(len(tokens)))
            )
            return judge(Command(text, "", written, confidence=1.0), [stop], REQUEST, self.threshold)
        bare = Command(text, "", written, confidence=confidence(self.model, *reading.certainty))
        return judge(bare, build_frames(text, tokens, reading, self.model), reading.act, self.threshold)

    def _wordless(self, text: str) -> Command:
        command = Command(text, REFUSED if len(text) > MAX_CHARACTERS else NOT_A_COMMAND, confidence=1.0)
        opening = text[:_OPENING_CHARACTERS].rpartition(" ")[0]
        if command.status == REFUSED and self.begins_with_stop(opening):
            heard = self.parse(opening)
            command = replace(command, tokens=heard.tokens, frames=heard.frames[:1])
        return replace(command, explanation=phrasing.explain(command))

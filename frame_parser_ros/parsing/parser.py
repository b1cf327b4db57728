"""The one pipeline: read, build frames and plan, ground, check skills, judge, phrase. Everything calls it."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple, Protocol

from ..languages.language import Language
from ..languages.stops import StopCue
from ..languages.tokens import Token
from ..languages.wording import Wording
from ..model.folder import Model, load_model
from ..model.reader import Reader, Reading
from ..model.runtimes import open_runtime
from ..semantics.command import NOT_A_COMMAND, REFUSED, Command
from ..semantics.example import REQUEST
from ..semantics.inventory import HELP
from ..semantics.utterance import Utterance
from ..world.semantic_map import SemanticMap
from ..world.skills import Skills
from .alternatives import mend_names
from .foreign_speech import foreign_to
from .frames import confidence
from .guidance import Guided, with_declared_verbs, with_map_names, with_pronouns_detached
from .judge import judge
from .phrasing import explained
from .plan_judge import PlanJudge
from .plan_size import PlanTooLarge
from .planning import plan_of_stops, with_reasons
from .repairs import Repaired, repaired
from .stopping import cancelling, stop_frame
from .tagged import Word, tagged
from .understanding import Said, understood

MAX_CHARACTERS = 2000
DEFAULT_THRESHOLD = 0.5
OPENING_CHARACTERS = 80
_LONGEST_NAME = 5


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
        self._foreign = foreign_to(model.language)
        self._reader = Reader(model, open_runtime(model, device, threads))

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str] | None = None,
        device: str = "auto",
        threads: int = 1,
        language: str | None = None,
    ) -> "Parser":
        """The model in this folder, else the one in `FRAME_PARSER_MODEL`, else the shipped one.

        `language` is a code such as "it". It chooses the shipped model, and any other must be of that language.
        """
        return cls(load_model(path, language), device, threads)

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
        self._foreign.warm_up()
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
            for utterance in utterances:
                if self.language.is_other(utterance.locale):  # so that it answers no question either
                    utterance.reason = utterance.reason or NOT_A_COMMAND
            return [conversation.answer(utterance, self, world) for utterance in utterances]
        heard = [self._heard(utterance) for utterance in utterances]
        readings = iter(self._reader.read([[t.word for t in one.repairs.tokens] for one in heard if one.repairs]))
        commands = []
        for utterance, (wording, cue, repairs) in zip(utterances, heard, strict=True):
            if len(utterance.text) > MAX_CHARACTERS:
                commands.append(self.refusal(utterance))
                continue
            command = None
            if repairs:
                guided = self._guided(repairs.tokens, next(readings), world)
                bare = self._bare(utterance, wording.tokens, "", confidence(self.model, *guided.reading.certainty))
                said = Said(utterance, wording, cue, repairs.repeats, guided)
                try:
                    command = understood(bare, said, self.model, self.threshold, self.plan_judge(world))
                except PlanTooLarge:
                    commands.append(self.refusal(utterance))
                    continue
                if self._is_foreign(utterance, wording, cue, command, world):
                    cue = cue or _as_cue(command, wording, self.threshold)
                    command = None
            if command is None:
                command = self._plain_stop(utterance, wording, cue) if cue else self._unread(utterance, wording)
                command = replace(command, plan=with_reasons(plan_of_stops(command, self.plan_judge()), command))
            if cue and cue.cancels:
                command = cancelling(command, cue.cancels)
            if utterance.alternatives and world is not None:
                command = mend_names(command, (self.parse(other, world) for other in utterance.alternatives))
            commands.append(command.withholding(utterance.reason) if utterance.reason else command)
        return commands

    def refusal(self, utterance: Utterance) -> Command:
        """The Command for an utterance that is past a limit. It keeps only an opening stop."""
        command = self._bare(utterance, (), REFUSED, 1.0)
        # Half at most, since the opening may be past a limit too.
        opening = opening_of(utterance, min(OPENING_CHARACTERS, (len(utterance.text) - utterance.start) // 2))
        if (heard := self.parse(opening)).opens_with_stop:
            command = replace(command, tokens=heard.tokens, frames=heard.frames[:1])
        command = explained(command)
        command = replace(command, plan=with_reasons(plan_of_stops(command, self.plan_judge()), command))
        return command.withholding(utterance.reason) if utterance.reason else command

    def plan_judge(self, world: SemanticMap | None = None) -> PlanJudge:
        """What settles steps under this parser's settings."""
        return PlanJudge(self.language, world, self.skills, self.ask_unknown_names)

    def tagged_words(self, text: str, start: int = 0, world: SemanticMap | None = None) -> list[Word]:
        """The words from this offset on, with their parts. None from a model that gives no plans."""
        tokens = self._tokens(text, start) if self.model.shape.plans else []
        if not tokens or self._foreign.denies(text, tokens, partial(self._named, world)):
            return []
        return tagged(*self._guided(tokens, self._read(tokens), world)[:2])

    def _is_foreign(
        self, utterance: Utterance, wording: Wording, cue: StopCue | None, read: Command, world: SemanticMap | None
    ) -> bool:
        """Whether it is in another language, leaving aside its stop and any message that it asks to pass on."""
        if utterance.locale and self.language.is_other(utterance.locale):
            return True
        text = utterance.text
        if not self._foreign.may_be_foreign(text[utterance.start :]):
            return False
        tokens = [token for index, token in enumerate(wording.tokens) if not cue or index not in cue.tokens]
        messages = [message for frame in (*read.frames, *read.withheld) if (message := frame.slot("content"))]
        request = [token for token in tokens if not any(one.start <= token.start < one.end for one in messages)]
        if messages and self._foreign.has_own_words(text, request):
            tokens = request
        return self._foreign.is_foreign(text, tokens, partial(self._named, world), self.model.lexicon.knows)

    def _named(self, world: SemanticMap | None, tokens: Sequence[Token]) -> frozenset[str]:
        """The words that the owner has given the robot: in its lessons, its skills and, of these tokens, its map."""
        skills, words = self.skills.declared.values() if self.skills else (), [token.word for token in tokens]
        named = [self.language.words_of(verb) for skill in skills for verb in (skill.action, *skill.verbs)]
        if world is not None:
            index, key_of = world.grounder(self.language).index, self.language.naming.key_of
            runs = (words[at : at + length] for at in range(len(words)) for length in range(1, _LONGEST_NAME + 1))
            named += [tuple(run) for run in runs if index.knows(key_of(run))]
        return self._taught_words.union(*named)

    @cached_property
    def _taught_verbs(self) -> frozenset[str]:
        """As a dictionary has them."""
        verbs = re.findall(r"\{(\w+)", str(self.model.provenance.get("taught", "")).lower())
        return frozenset(lemma for verb in verbs for lemma in self.language.inflection.lemmas(verb))

    @cached_property
    def _taught_words(self) -> frozenset[str]:
        """Those of the taught sentences that have a verb, which a teaching file puts in braces."""
        lines = str(self.model.provenance.get("taught", "")).splitlines()
        tokenize = self.language.spelling.tokenize
        return frozenset(token.word for line in lines if "{" in line for token in tokenize(line, drop_tags=False))

    def _tokens(self, text: str, start: int) -> list[Token]:
        tokens = self.language.tokenize(text, start) if len(text) <= MAX_CHARACTERS else []
        return with_pronouns_detached(tokens, self.skills, self._taught_verbs, self.language)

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
        own = self.language.stops.find(wording, self.language.phrases(self.stop_words))
        cues = filter(None, (own, None if own and own.is_distress else self._foreign.stop_cue(wording)))
        return max(cues, key=lambda cue: (cue.is_distress, cue.urgent), default=None)

    def _heard(self, utterance: Utterance) -> _Heard:
        wording, stops = Wording.of(utterance.text, self._tokens(utterance.text, utterance.start)), self.language.stops
        cue = self.stop_cue(wording)
        rest = [token for index, token in enumerate(wording.tokens) if index not in cue.tokens] if cue else []
        if not wording.tokens or (cue and all(one.word in stops.words or one.word in stops.around for one in rest)):
            return _Heard(wording, cue, None)
        if cue and cue.is_foreign and not self._foreign.has_own_words(utterance.text, rest):
            return _Heard(wording, cue, None)
        return _Heard(wording, cue, repaired(wording, cue.tokens.stop if cue else 0, self.language))

    def _plain_stop(self, utterance: Utterance, wording: Wording, cue: StopCue) -> Command:
        bare = self._bare(utterance, wording.tokens, "", 1.0)
        return judge(bare, [stop_frame(wording, cue)], REQUEST, self.threshold)

    def _bare(self, utterance: Utterance, tokens: Sequence[Token], status: str, sureness: float) -> Command:
        text = utterance.text
        written = tuple(text[token.start : token.end] for token in tokens)
        return Command(text, status, written, confidence=sureness, start=utterance.start, language=self.language.code)

    def _unread(self, utterance: Utterance, wording: Wording) -> Command:
        return explained(self._bare(utterance, wording.tokens, NOT_A_COMMAND, 1.0))


def _as_cue(command: Command, wording: Wording, threshold: float) -> StopCue | None:
    """The opening stop that the network is sure of, though the words are another language's."""
    if not command.opens_with_stop or command.confidence < threshold:
        return None
    stop = command.frames[0]
    used = [index for index, token in enumerate(wording.tokens) if stop.start <= token.start < stop.end] or [0]
    return StopCue(range(used[0], used[-1] + 1), urgent=True, tentative=False, is_distress=stop.skill == HELP)


def opening_of(utterance: Utterance, characters: int = OPENING_CHARACTERS) -> Utterance:
    """Its first words, which are all that is read of one that is too long."""
    end = utterance.start + characters
    text = utterance.text[:end]
    return Utterance(text.rpartition(" ")[0] if len(utterance.text) > end else text, start=utterance.start)

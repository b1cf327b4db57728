"""An utterance to a Command, with the model and the semantic map that are in force."""

from collections.abc import Iterable
from dataclasses import replace

from ..parsing.alternatives import mend_names
from ..parsing.judge import withhold
from ..parsing.parser import Parser
from ..parsing.semantic_map import SemanticMap
from ..parsing.wake_word import blank_opening, wake_word_end
from ..semantics.command import Command
from .settings import Settings
from .utterance import Utterance


def load_parser(path: str, settings: Settings) -> Parser:
    """A parser whose first answer is as quick as any other."""
    parser = Parser.load(path, settings.device, settings.threads)
    parser.warm_up()
    return parser


class Interpreter:
    """`parser` and `semantic_map` may be replaced between two utterances."""

    def __init__(self, parser: Parser, semantic_map: SemanticMap | None) -> None:
        self.parser = parser
        self.semantic_map = semantic_map

    @property
    def entity_count(self) -> int:
        """The size of the semantic map."""
        return 0 if self.semantic_map is None else len(self.semantic_map.entities)

    def update_map(self, document: str, removed_ids: Iterable[str], clear: bool) -> None:
        """Add or replace the entities of a YAML document, and remove others."""
        kept = SemanticMap() if clear or self.semantic_map is None else self.semantic_map
        entities = (
            SemanticMap.from_yaml(document, known_ids=kept.entities).entities.values() if document.strip() else ()
        )
        self.semantic_map = kept.updated(entities, removed_ids)

    def begins_with_stop(self, text: str) -> bool:
        """Whether the text may pass the queue."""
        return self.parser.begins_with_stop(text)

    def interpret(self, utterance: Utterance, settings: Settings) -> Command:
        """The grounded Command, withheld if the utterance is marked so."""
        self.parser.threshold = settings.threshold
        command = self._understand(utterance.text, utterance.start)
        if utterance.alternatives and self.semantic_map is not None:
            others = (self._understand(t, wake_word_end(t, settings.wake_word) or 0) for t in utterance.alternatives)
            command = mend_names(command, others)
            if command.text != utterance.text:
                utterance.extras["heard"] = utterance.text
        return withhold(command, utterance.reason) if utterance.reason else command

    def _understand(self, text: str, start: int) -> Command:
        command = self.parser.parse(blank_opening(text, start))
        if self.semantic_map is not None:
            command = self.semantic_map.ground(command)
        return replace(command, text=text) if start else command

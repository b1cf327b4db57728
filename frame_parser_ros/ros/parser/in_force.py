"""The model and the semantic map that a configured node answers with."""

from dataclasses import dataclass

from ...parsing.parser import Parser
from ...world.semantic_map import SemanticMap
from .settings import Settings


@dataclass
class InForce:
    """Either may be replaced between two utterances."""

    parser: Parser
    world: SemanticMap | None

    @property
    def entity_count(self) -> int:
        """The size of the semantic map."""
        return 0 if self.world is None else len(self.world.entities)


def load_parser(path: str, settings: Settings) -> Parser:
    """A parser whose first answer is as quick as any other."""
    parser = Parser.load(path, settings.device, settings.threads)
    parser.warm_up()
    return parser

"""Ties the arguments of a Command to things in the robot's world."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

from ..corpora.yaml_nodes import read_bounded
from ..semantics.command import Argument, Command, Frame
from ..text.tokens import words_of
from .entities import DEFAULT_FRAME_ID, Entity, Pose, read_entities
from .grounding import Grounder, Match, denies_place

__all__ = ["Entity", "Pose", "SemanticMap"]


class SemanticMap:
    """A set of entities. It never changes: `updated` gives a new map, which a node swaps in without a lock."""

    def __init__(self, entities: Iterable[Entity] = (), frame_id: str = DEFAULT_FRAME_ID) -> None:
        self.entities: Mapping[str, Entity] = MappingProxyType({entity.id: entity for entity in entities})
        self.frame_id = frame_id
        self._grounder = Grounder(self.entities)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "SemanticMap":
        """Read a map file. A mistake raises DataError with its line."""
        return cls(*read_entities(read_bounded(Path(path).expanduser()), str(path)))

    @classmethod
    def from_yaml(cls, text: str, known_ids: Iterable[str] = ()) -> "SemanticMap":
        """As `load`, from a file's text. In an update, a `location` may also be one of `known_ids`."""
        return cls(*read_entities(text, "semantic map", set(known_ids)))

    def updated(self, entities: Iterable[Entity] = (), removed_ids: Iterable[str] = ()) -> "SemanticMap":
        """This map without the ids removed, and then with these entities in place of any that have their ids."""
        removed = set(removed_ids)
        kept = (entity for entity in self.entities.values() if entity.id not in removed)
        return SemanticMap((*kept, *entities), self.frame_id)

    def ground(self, command: Command) -> Command:
        """The command with each argument's `entity_id`, or with its `candidates` where that would be a guess."""
        matches: dict[Argument, Match] = {}
        for frame in (*command.frames, *command.withheld):
            matches.update(self._match_frame(frame))
        # In the order spoken, so that a pronoun finds the whole phrase that it stands for already grounded.
        by_head: dict[str, Match] = {}
        for argument in sorted(matches, key=lambda argument: argument.start):
            if referent := argument.referent.lower():
                matches[argument] = by_head.get(referent) or self._match(referent, referent)
            else:
                by_head[argument.head.lower()] = matches[argument]

        def grounded(frames: Iterable[Frame]) -> tuple[Frame, ...]:
            return tuple(replace(f, arguments=tuple(_filled(a, matches[a]) for a in f.arguments)) for f in frames)

        return replace(command, frames=grounded(command.frames), withheld=grounded(command.withheld))

    def _match_frame(self, frame: Frame) -> dict[Argument, Match]:
        matches = {
            argument: self._match(argument.text, argument.head)
            if argument.value is None and not argument.direction and not argument.referent
            else Match()
            for argument in frame.arguments
        }
        thing, source = frame.slot("object"), frame.slot("source")
        if thing and source and matches[source].sure and not denies_place(words_of(source.text)):
            matches[thing] = self._grounder.at_place(matches[thing], matches[source].ids)
        return matches

    def _match(self, text: str, head: str) -> Match:
        words, head_words = words_of(text), words_of(head)
        if not words or not self.entities:
            return Match()
        position = words.index(head_words[-1]) if head_words and head_words[-1] in words else len(words) - 1
        return self._grounder.match(words, position)


def _filled(argument: Argument, match: Match) -> Argument:
    if match.sure and len(match.ids) == 1:
        return replace(argument, entity_id=match.ids[0], candidates=())
    return replace(argument, entity_id="", candidates=match.ids)

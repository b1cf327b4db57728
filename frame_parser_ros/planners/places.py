"""The places that the robot was shown, kept as a semantic map of their own that lies over the owner's."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import yaml

from ..languages.language import Language
from ..model.files import sync_folder, write_synced
from ..semantics.errors import DataError
from ..semantics.plan import Step
from ..world.entities import FORMAT_VERSION, Entity, Pose
from ..world.names import name_words, own_names, term_words
from ..world.semantic_map import SemanticMap
from .motions import navigation_words
from .outcomes import StepError

_MAX_PLACES = 1000
_LONGEST_NAME = 100


def place_named(step: Step, language: Language) -> str:
    """The name that an `inform` step gives to where the robot is, or nothing if it tells of something else."""
    words = navigation_words(language)
    subject, said = (
        " ".join(language.words_of(text)) for text in (step.object.text if step.object else "", step.content)
    )
    match = words.this_place.fullmatch(subject) and len(said) <= _LONGEST_NAME and words.place_name.fullmatch(said)
    return language.replies.joined(match["name"].replace(" '", "'")) if match else ""


class Places:
    """`world` is the owner's map with the stored places. A mistake in their file raises DataError."""

    def __init__(self, given: SemanticMap, path: Path) -> None:
        self._given, self._path = given, path
        self._stored = self._read()
        self.world = given.updated(self._overlaid(self._stored))

    def update(self) -> str:
        """The stored places as a parser's `~/update_map` takes them, or nothing if there are none."""
        return self._document(self._overlaid(self._stored)) if self._stored.entities else ""

    def remember(self, name: str, pose: Pose, language: Language) -> None:
        """Give the pose to the entity of this very name, or to a new one."""
        words = navigation_words(language)
        namesakes = self._namesakes(name, language)
        if len(namesakes) > 1:
            raise StepError(words.several_places)
        pose = Pose(*(round(number, 3) for number in pose))
        try:
            stored = self._read()  # the owner may have edited the file
            identifier = namesakes[0] if namesakes else self._vacant_id(name, stored, language)
            stored = stored.updated(
                [replace(stored.entities.get(identifier, Entity(identifier, names=(name,))), pose=pose)]
            )
            if len(stored.entities) > _MAX_PLACES:
                raise DataError(f"{self._path} may hold {_MAX_PLACES} places at most")
            self._write(stored)
        except (OSError, DataError) as error:
            raise StepError(words.not_saved) from error
        self._stored, self.world = stored, self._given.updated(self._overlaid(stored))

    def _namesakes(self, name: str, language: Language) -> list[str]:
        key_of, entities = language.naming.key_of, self.world.entities.values()
        key = key_of(name_words(name, language))
        named = [entity.id for entity in entities if key in map(key_of, own_names(entity, language))]
        return named or [entity.id for entity in entities if key == key_of(term_words(entity.type, language))]

    def _vacant_id(self, name: str, stored: SemanticMap, language: Language) -> str:
        naming, words = language.naming, name_words(name, language)
        inner = set(words[1:-1]) & (naming.compound_links | naming.articles) if naming.head_first else set()
        identifier = "_".join(word for word in words if word.isalnum() and word not in inner) or name
        while identifier in self.world.entities or identifier in stored.entities:
            identifier += "_"
        return identifier

    def _overlaid(self, stored: SemanticMap) -> list[Entity]:
        """Of an entity that the owner's map has too, only the pose is taken."""
        given = self._given.entities
        return [replace(given[one.id], pose=one.pose) if one.id in given else one for one in stored.entities.values()]

    def _read(self) -> SemanticMap:
        if not self._path.exists():
            return SemanticMap(frame_id=self._given.frame_id)
        stored = SemanticMap.load(self._path)
        if stored.frame_id != self._given.frame_id:
            raise DataError(f"{self._path} has its poses in {stored.frame_id}, but the map in {self._given.frame_id}")
        return stored

    def _write(self, stored: SemanticMap) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        staged = self._path.with_suffix(".part")
        write_synced(staged, self._document(stored.entities.values()).encode())
        staged.replace(self._path)
        sync_folder(self._path.parent)

    def _document(self, entities: Iterable[Entity]) -> str:
        def plain(value: object) -> object:
            return value._asdict() if isinstance(value, Pose) else list(value) if isinstance(value, tuple) else value

        listed = [{key: plain(value) for key, value in vars(entity).items() if value} for entity in entities]
        document = {"version": FORMAT_VERSION, "frame_id": self._given.frame_id, "entities": listed}
        return yaml.safe_dump(document, sort_keys=False, default_flow_style=None, allow_unicode=True)

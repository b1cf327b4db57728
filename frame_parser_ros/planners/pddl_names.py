"""Map ids and spoken words as PDDL names, and back. PDDL has no strings, and ignores letter case."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..semantics.data_files import read_table

DOMAIN = Path(__file__).with_name("service_robot.pddl")
# Every name but a step's or a map id has a hyphen, and no id that is kept as it is has one.
START, UNKNOWN_PLACE, SPEAKER_NAME = "start-place", "unknown-place", "unknown-speaker"
NOTHING, NO_WORDS = "no-entity", "no-words"
_PLAIN = re.compile(r"(?!step_\d+$)[a-z][a-z0-9_]*")
_SPELT = re.compile(r"(?:id|said\d*)-(.*)")


@dataclass(frozen=True)
class Vocabulary:
    """What pddl.yaml holds."""

    # What some reader of PDDL takes for its own, beside the domain's names.
    keywords: frozenset[str]
    # Those that a robot meets by going to the place.
    plain_relations: frozenset[str]
    # Those that say where a thing is, rather than which one is meant.
    containing_relations: frozenset[str]
    # Those that do not say where a thing is.
    non_spatial_relations: frozenset[str]


VOCABULARY = read_table(Vocabulary, Path(__file__).with_name("pddl.yaml"))
_TAKEN = VOCABULARY.keywords | set(re.findall(r"(?<![?:\w])\w+", re.sub(";.*", "", DOMAIN.read_text("utf-8"))))


def _spelt(text: str) -> str:
    return re.sub("[^a-z0-9 ]", lambda found: f"-{ord(found[0]):x}-", text).replace(" ", "_")


def entity_name(identifier: str) -> str:
    """The id itself, where PDDL allows that."""
    return identifier if _PLAIN.fullmatch(identifier) and identifier not in _TAKEN else f"id-{_spelt(identifier)}"


def step_name(number: int) -> str:
    """It has no hyphen, which PlanSys2 would read in a goal as a minus, and drop the goal."""
    return f"step_{number}"


def words_name(text: str, number: int | None = None) -> str:
    """A name that spells the words out. Each thing that they stand for has a number of its own."""
    return f"said{'' if number is None else number}-{_spelt(text)}" if text or number else NO_WORDS


def text_of(name: str) -> str:
    """The id or the words that a name in a solution stands for."""
    if not (found := _SPELT.fullmatch(name.lower())):
        return "" if name.lower() == NO_WORDS else name.lower()
    return re.sub("-([0-9a-f]+)-", lambda code: chr(int(code[1], 16)), found[1].replace("_", " "))

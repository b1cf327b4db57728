"""What a robot declares that it can do, and the YAML file that says so. docs/skills.md describes the format."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA
from yaml import Node, ScalarNode

from ..semantics.inventory import ACTIONS, ALWAYS_ABLE
from ..semantics.plan import SUPPORTS, THING_SLOTS
from ..semantics.yaml_nodes import fields_of, flag_of, items_of, mistake, open_document, read_bounded, text_of, texts_of

FORMAT_VERSION = 1
MOST_SKILLS, MOST_VERBS = 500, 200
NEEDABLE = (*THING_SLOTS, "direction", "amount", "content")
_KEYS = ("action", "verbs", "needs", "object", "frame")
_ACTION = re.compile(r"[^\W\d_]\w{0,59}")


@dataclass(frozen=True)
class Skill:
    """An action, further verbs for it, and the slots that it needs. `frame` is FrameNet's, for suggesting verbs."""

    action: str
    verbs: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    takes_object: bool = True
    frame: str = ""


@dataclass(frozen=True, eq=False)
class Skills:
    """A robot's skills by action, and those of the plan's `SUPPORTS` that it honours."""

    declared: Mapping[str, Skill] = field(default_factory=dict)
    supports: frozenset[str] = frozenset()

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Skills":
        """Read a skills file. A mistake raises DataError with its line."""
        return cls.from_yaml(read_bounded(Path(path).expanduser()), str(path))

    @classmethod
    def from_yaml(cls, text: str | bytes, name: str = "skills") -> "Skills":
        """As `load`, from a file's text."""
        document = open_document(text, name, FORMAT_VERSION, ("skills", "supports"))
        declared: dict[str, Skill] = {}
        owners: dict[str, str] = {}
        for node in items_of(document.get("skills")):
            for skill in _skills(node):
                if declared.setdefault(skill.action, skill) != skill:
                    raise mistake(node, f"{skill.action} is declared twice, in different ways: keep one")
                if taken := [verb for verb in skill.verbs if owners.setdefault(verb, skill.action) != skill.action]:
                    raise mistake(node, f"{taken[0]!r} is a verb of both {owners[taken[0]]} and {skill.action}")
                if len(declared) > MOST_SKILLS:
                    raise mistake(node, f"there are more than the limit of {MOST_SKILLS} skills")
        return cls(declared, frozenset(_chosen(document.get("supports"), SUPPORTS)))

    def allows(self, action: str) -> bool:
        """Whether the robot has declared it, or needs not."""
        return action in self.declared or action in ALWAYS_ABLE


def _listed(node: Node | None) -> list[str]:
    """Items of a YAML list, or of one line with commas."""
    parts = (part for text in texts_of(node) for part in re.split("[,;]", text))
    return list(dict.fromkeys(" ".join(part.lower().split()) for part in parts if part.strip()))


def _nearest(typed: str, known: Iterable[str], slips: int) -> str | None:
    found = process.extractOne(typed, list(known), scorer=OSA.distance, score_cutoff=slips)
    return found[0] if found else None


def _chosen(node: Node | None, choices: tuple[str, ...]) -> tuple[str, ...]:
    words = tuple(word for item in _listed(node) for word in item.split())
    for word in words:
        if node and word not in choices:
            meant = _nearest(word, choices, 2)
            raise mistake(
                node,
                f"unknown {word!r}: " + (f"did you mean {meant}?" if meant else f"choose from {', '.join(choices)}"),
            )
    return words


def _action(node: Node, typed: str) -> str:
    action = re.sub(r"[\s-]+", "_", typed.strip().lower())
    if not _ACTION.fullmatch(action):
        raise mistake(node, f"{typed[:60]!r} is no action name: use letters, digits and _")
    return action


def _skills(node: Node) -> list[Skill]:
    if isinstance(node, ScalarNode):
        return [_by_name(node, _action(node, typed)) for typed in _listed(node)]
    fields = fields_of(node, _KEYS)
    if "action" not in fields:
        raise mistake(node, "this skill has no `action`")
    action, verbs = _action(node, text_of(fields["action"])), tuple(_listed(fields.get("verbs")))
    if len(verbs) > MOST_VERBS or not all(any(map(str.isalpha, verb)) and len(verb) <= 80 for verb in verbs):
        raise mistake(fields["verbs"], f"give at most {MOST_VERBS} verbs, each of a few words")
    needs = _chosen(fields.get("needs"), NEEDABLE)
    object_node = fields.get("object")
    takes_object = object_node is None or (text_of(object_node).lower() != "none" and flag_of(object_node))
    if "object" in needs and not takes_object:
        raise mistake(node, f"{action} needs an object but takes none: remove one of the two")
    frame = text_of(fields["frame"]) if "frame" in fields else ""
    own_name = () if verbs or action in ACTIONS else (action.replace("_", " "),)
    return [Skill(action, verbs or own_name, needs, takes_object, frame)]


def _by_name(node: Node, action: str) -> Skill:
    """A name that is not built in is its own verb, unless it looks like a slip of the fingers."""
    if action in ACTIONS:
        return Skill(action)
    if len(action) > 4 and (meant := _nearest(action, ACTIONS, 1)):
        advice = f"If not, write {{action: {action}, verbs: [{action.replace('_', ' ')}]}}"
        raise mistake(node, f"unknown skill {action}: did you mean {meant}? {advice}")
    return Skill(action, (action.replace("_", " "),))

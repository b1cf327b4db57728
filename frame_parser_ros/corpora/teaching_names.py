"""The frames, roles and actions that a teaching file may use, and which of its names look misspelt."""

from collections.abc import Collection, Iterable, Mapping

from rapidfuzz.distance import OSA

from ..semantics.inventory import FRAMES, UNKNOWN_TASK, frame_type
from .framenet_names import COUNTERPARTS

Names = Mapping[str, Collection[str]]
_LONG_NAME = 8
_SHORTEST_STEM = 4


def built_in_roles() -> dict[str, list[str]]:
    """Each frame of the inventory, with the roles that fill its slots or that FrameNet gives it."""
    roles = {name: list(frame.slots) for name, frame in FRAMES.items()}
    for counterpart in COUNTERPARTS.values():
        roles[counterpart.frame] = list(dict.fromkeys([*roles[counterpart.frame], *counterpart.roles.values()]))
    return {**roles, UNKNOWN_TASK: [*frame_type(UNKNOWN_TASK).slots, "Manner"]}


def built_in_actions() -> dict[str, list[str]]:
    """Each frame of the inventory, with its actions."""
    return {**{name: list(frame.actions) for name, frame in FRAMES.items()}, UNKNOWN_TASK: [UNKNOWN_TASK.lower()]}


def merged(first: Names, second: Names | None) -> dict[str, list[str]]:
    """Each frame of either, with the names of both."""
    both = {frame: list(names) for frame, names in first.items()}
    for frame, names in (second or {}).items():
        both[frame] = list(dict.fromkeys([*both.get(frame, ()), *names]))
    return both


def _folded(name: str) -> str:
    return name.lower().replace("-", "_").replace(" ", "_")


def same_name(name: str, known: Collection[str]) -> str | None:
    """The known name that differs from this one in letter case at most."""
    return name if name in known else next((other for other in known if _folded(other) == _folded(name)), None)


def likely_meant(name: str, known: Iterable[str]) -> str | None:
    """The known name that this one is a slip of the fingers away from, or the beginning of."""
    typed = _folded(name)
    for distance, other in sorted((OSA.distance(typed, _folded(other)), other) for other in known):
        is_stem = len(typed) >= _SHORTEST_STEM and _folded(other) in (f"{typed}ing", f"{typed.removesuffix('e')}ing")
        if distance <= (2 if len(other) >= _LONG_NAME else 1) or is_stem:
            return other
    return None

"""Which of FrameNet's roles and which of a tree's brackets say the same."""

from collections.abc import Sequence

from ..languages.language import Language
from ..semantics.inventory import FRAMES, ROLES, SLOTS, UNKNOWN_TASK, fill_slots, frame_type

IDLE = "idle"


def is_taught(frame: str) -> bool:
    """Whether a user added it."""
    return frame not in FRAMES and frame != UNKNOWN_TASK


def field_of(frame: str, role: str) -> str:
    """The slot or other field of a step that a role fills. `IDLE` is for one that names the robot, or the like."""
    kind = frame_type(frame)
    if role == kind.subject and role not in kind.slots:
        return IDLE
    return kind.slots.get(role) or ROLES.plan_fields.get(role, "")


def slots_of(frame: str, arguments: Sequence[tuple[str, Sequence[str]]], language: Language) -> dict[str, int]:
    """From each argument's role and words. In a taught frame a role named like a slot fills it, else the words tell."""
    slots = fill_slots(frame, [role for role, _ in arguments])
    if frame in FRAMES:
        return slots
    for index, (role, _) in enumerate(arguments):
        if role.lower() in SLOTS:
            slots.setdefault(role.lower(), index)
    words = language.words
    for index, (_, said) in enumerate(arguments):
        first = next(iter(said), "")
        is_object = not words.is_preposition(first) and (first,) != words.pronouns.addressee
        if index not in slots.values() and (slot := words.slot_openings.get(first, "object" if is_object else "")):
            slots.setdefault(slot, index)
    return slots

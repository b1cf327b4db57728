"""The one table of frames, their actions, and the slot that each role fills."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

STOP = "stop"
INFORM = "inform"
# The network's class for a task that no frame expresses. It is only ever withheld.
UNKNOWN_TASK = "Unknown_task"


class FrameType(NamedTuple):
    """A frame's actions and, in order of preference, the roles that fill slots."""

    actions: tuple[str, ...]
    slots: dict[str, str]


def _frame(actions: str, **slots: str) -> FrameType:
    return FrameType(tuple(actions.split()), slots)


FRAMES = {
    "Motion": _frame("go", Goal="destination", Source="source", Direction="direction", Distance="amount"),
    "Arriving": _frame("go", Goal="destination", Source="source"),
    "Change_direction": _frame("turn", Direction="direction", Angle="amount", Goal="destination"),
    "Cotheme": _frame("follow guide", Cotheme="person", Goal="destination", Source="source"),
    "Taking": _frame("pick", Theme="object", Source="source"),
    "Manipulation": _frame("pick", Entity="object"),
    "Bringing": _frame("bring", Theme="object", Goal="destination", Source="source", Beneficiary="person"),
    "Giving": _frame("bring", Theme="object", Recipient="person", Source="source"),
    "Placing": _frame("place", Theme="object", Goal="destination", Source="source"),
    "Releasing": _frame("release", Theme="object", Goal="destination"),
    "Closure": _frame("open close", Container_portal="object", Containing_object="object", Degree="amount"),
    "Change_operational_state": _frame("switch_on switch_off", Device="object"),
    "Attaching": _frame("attach detach", Item="object", Goal="destination"),
    "Locating": _frame("find", Sought_entity="object", Ground="source"),
    "Inspecting": _frame("inspect", Ground="object", Desired_state="content", Unwanted_entity="content"),
    "Perception_active": _frame("look", Phenomenon="object", Direction="direction"),
    "Being_located": _frame(INFORM, Theme="object", Location="destination"),
    "Being_in_category": _frame(INFORM, Item="object", Category="content"),
    "Halt": _frame(STOP),
    "Waiting": _frame("wait", Duration="amount", Place="destination", Salient_entity="person"),
    "Telling": _frame("tell", Message="content", Topic="content", Addressee="person"),
}

# Each action's needs: every group must have one of its slots or roles filled.
NEEDS: dict[str, list[tuple[str, ...]]] = {
    "go": [("destination", "direction", "amount", "source", "Path", "Area")],
    "turn": [("direction", "amount", "destination")],
    "follow": [("person",)],
    "guide": [("person",)],
    "pick": [("object",)],
    "bring": [("object",)],
    "place": [("object",), ("destination",)],
    "open": [("object",)],
    "close": [("object",)],
    "switch_on": [("object",)],
    "switch_off": [("object",)],
    "attach": [("destination", "object")],
    "detach": [("destination", "object")],
    "find": [("object", "source")],
    "inspect": [("object", "content")],
    "look": [("object", "direction")],
    "tell": [("content", "person")],
    INFORM: [("object",)],
}

# Frames that a user's corpus adds get the slots that FrameNet's commonest roles suggest.
_OTHER_FRAME = _frame("", Theme="object", Goal="destination", Source="source", Recipient="person")
_SLOTS = ("object", "source", "destination", "person", "direction", "amount", "content")
_FIRST_WORD_SLOTS = {"to": "destination", "into": "destination", "from": "source", "me": "person", "us": "person"}
# An argument that begins with one of these is no object.
_NO_SLOT = frozenset(
    "you in on onto at for with near under towards along inside behind by over through about using off out".split()
)


def default_action(frame: str) -> str:
    """A frame's first action, or its own name for a frame that the table lacks."""
    return FRAMES[frame].actions[0] if frame in FRAMES else frame.lower()


def fill_slots(frame: str, roles: Sequence[str]) -> dict[str, int]:
    """Slot names to indexes into `roles`."""
    slots: dict[str, int] = {}
    for role, slot in FRAMES.get(frame, _OTHER_FRAME).slots.items():
        if role in roles:
            slots.setdefault(slot, roles.index(role))
    return slots


def taught_slots(frame: str, roles: Sequence[str], first_words: Sequence[str]) -> dict[str, int]:
    """As `fill_slots`. In a frame that the table lacks, a role named like a slot fills it, else the wording tells."""
    slots = fill_slots(frame, roles)
    if frame in FRAMES:
        return slots
    for index, role in enumerate(roles):
        if role.lower() in _SLOTS:
            slots.setdefault(role.lower(), index)
    for index, word in enumerate(first_words):
        if index not in slots.values() and word not in _NO_SLOT:
            slots.setdefault(_FIRST_WORD_SLOTS.get(word, "object"), index)
    return slots


def missing_slot(action: str, filled: Iterable[str]) -> str | None:
    """The first slot that the action needs and that `filled`, of slot and role names, lacks."""
    present = set(filled)
    return next((group[0] for group in NEEDS.get(action, ()) if present.isdisjoint(group)), None)

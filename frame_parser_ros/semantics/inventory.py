"""The one table of frames, actions, slots and roles, as inventory.yaml holds it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .data_files import read_table

GO = "go"
STOP = "stop"
HELP = "help"
ADJUST = "adjust"
TELL = "tell"
INFORM = "inform"
HALT = "Halt"
TURNING = "Change_direction"
# The network's class for a task that no frame expresses. It is only ever withheld.
UNKNOWN_TASK = "Unknown_task"


@dataclass(frozen=True)
class FrameType:
    """A frame's actions and, in order of preference, the roles that fill slots."""

    actions: tuple[str, ...] = ()
    slots: dict[str, str] = field(default_factory=dict)
    # The role that HuRIC gives to whoever is asked to act.
    subject: str = "Agent"
    # Whether its verb takes a preposition or nothing, rather than an object.
    intransitive: bool = False
    # The FrameNet frames that are read as this one, each with the roles to keep. "A>B" renames A to B.
    framenet: dict[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class IntentType:
    """A ROS4HRI intent: its constant, the thematic roles that it requires, and where its roles' slots are its own."""

    constant: str = ""
    required: frozenset[str] = frozenset()
    roles: dict[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class ActionType:
    """What an action needs and does. Each group of `needs` must have one of its slots or roles filled."""

    needs: tuple[tuple[str, ...], ...] = ()
    # It moves the base, so its verb may be its direction, as "reverse" is.
    drives: bool = False
    # Its object is picked up; its object is one that was picked up.
    takes: bool = False
    carries: bool = False
    # It works a door or a device, and the action that undoes it.
    works: bool = False
    opposite: str = ""
    # It moves neither the robot nor anything else.
    harmless: bool = False
    # What a step needs beside that. It is said to somebody; and that is what it found out about its object.
    plan_needs: tuple[tuple[str, ...], ...] = ()
    speaks: bool = False
    asks_about: bool = False
    # It may be how the robot learns whether a later condition holds.
    finds_out: bool = False
    intent: IntentType = IntentType()


@dataclass(frozen=True)
class Roles:
    """What roles have in common across frames."""

    # Those that hold a quantity, with the unit of a bare number where there is an obvious one.
    measured: dict[str, str]
    recipients: frozenset[str]
    # Those whose first word may tell a frame's actions apart.
    particles: frozenset[str]
    # Those that hold interchangeable things, and those that never do.
    concrete: frozenset[str]
    worded: frozenset[str]
    # Those that hold words to pass on, or a state to check.
    quoted: frozenset[str]
    # Those that fill no slot, and tell how or where the robot travels.
    of_the_way: frozenset[str]
    # The step's field for those that fill no slot, or `idle`.
    plan_fields: dict[str, str]
    # The rule of a language's grammar that gives other fillers for them.
    grammar_rules: dict[str, frozenset[str]]


@dataclass(frozen=True)
class _Inventory:
    slots: tuple[str, ...]
    frames: dict[str, FrameType]
    other_frame: FrameType
    actions: dict[str, ActionType]
    always_able: frozenset[str]
    skills: dict[str, tuple[str, ...]]
    intent_roles: dict[str, tuple[str, ...]]
    roles: Roles


_TABLE = read_table(_Inventory, Path(__file__).with_suffix(".yaml"))
SLOTS, FRAMES, ACTIONS, ROLES = _TABLE.slots, _TABLE.frames, _TABLE.actions, _TABLE.roles
# The slots that may fill each of ROS4HRI's thematic roles.
INTENT_ROLES = _TABLE.intent_roles
# What a robot can do without declaring it.
ALWAYS_ABLE = _TABLE.always_able
# The frame of each action that only plans have.
SKILL_FRAMES = {skill: frame for frame, skills in _TABLE.skills.items() for skill in skills}
_OTHER_ACTION = ActionType()


def frame_type(frame: str) -> FrameType:
    """The table's entry, or what holds for a frame that a user added."""
    return FRAMES.get(frame, _TABLE.other_frame)


def action_type(action: str) -> ActionType:
    """The table's entry, or what holds for an action that a user added."""
    return ACTIONS.get(action, _OTHER_ACTION)


def default_action(frame: str) -> str:
    """A frame's first action, or its own name for a frame that the table lacks."""
    return FRAMES[frame].actions[0] if frame in FRAMES else frame.lower()


def fill_slots(frame: str, roles: Sequence[str]) -> dict[str, int]:
    """Slot names to indexes into `roles`."""
    slots: dict[str, int] = {}
    for role, slot in frame_type(frame).slots.items():
        if role in roles:
            slots.setdefault(slot, roles.index(role))
    return slots


def missing_slot(action: str, filled: Iterable[str]) -> str | None:
    """The first slot that the action needs and that `filled`, of slot and role names, lacks."""
    present = set(filled)
    return next((group[0] for group in action_type(action).needs if present.isdisjoint(group)), None)

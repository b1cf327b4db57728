"""A frame as one of ROS4HRI's intents."""

from collections.abc import Mapping
from typing import Any

from ..semantics.command import Argument, Frame
from ..semantics.inventory import INTENT_ROLES, action_type


def intent_of(frame: Frame) -> tuple[str, dict[str, Any]]:
    """The standard intent's constant, which is empty if the frame lacks a role that it requires, and the data."""
    intent = action_type(frame.action).intent
    constant, data = intent.constant, _thematic_roles(frame, {**INTENT_ROLES, **intent.roles})
    if not intent.required <= data.keys():
        constant, data = "", _thematic_roles(frame, INTENT_ROLES)
    if frame.slots:
        data["other_data"] = {slot: frame.arguments[index].to_dict() for slot, index in frame.slots.items()}
    return constant, data


def _name(argument: Argument, slot: str) -> str:
    return argument.text if slot == "content" else argument.entity_id or argument.referent or argument.head


def _thematic_roles(frame: Frame, slots_by_role: Mapping[str, tuple[str, ...]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for role, slots in slots_by_role.items():
        for slot in slots:
            if argument := frame.slot(slot):
                data.setdefault(role, _name(argument, slot))
    return data

"""Decides what of a reading may be carried out. If one part is in doubt the whole is withheld, but for a stop."""

from collections.abc import Sequence
from dataclasses import replace

from ..corpora.example import INEXPRESSIBLE, TALK
from ..semantics.command import NOT_A_COMMAND, OK, UNCERTAIN, UNSUPPORTED, Command, Frame
from ..semantics.inventory import STOP, UNKNOWN_TASK, missing_slot
from . import phrasing


def is_stop(frame: Frame) -> bool:
    """Whether the frame asks the robot to stop: "don't stop" does not."""
    return frame.action == STOP and not frame.reason


def withhold(command: Command, reason: str) -> Command:
    """The command with every frame but its stops withheld for this reason."""
    stops = tuple(filter(is_stop, command.frames))
    held = tuple(replace(frame, reason=reason) for frame in command.frames if not is_stop(frame))
    return replace(command, frames=stops, withheld=held + command.withheld)


def judge(command: Command, frames: Sequence[Frame], act: str, threshold: float) -> Command:
    """Give a bare command its frames, status, question and explanation."""
    wanted = tuple(frame for frame in frames if not frame.reason)
    unknown = [frame for frame in wanted if frame.name == UNKNOWN_TASK]
    command = replace(command, status=OK, frames=wanted, withheld=tuple(frame for frame in frames if frame.reason))
    only_stops = bool(wanted) and all(map(is_stop, wanted))
    if act == INEXPRESSIBLE or (unknown and act != TALK):
        command = replace(command, status=UNSUPPORTED)
    elif only_stops:
        pass
    elif act == TALK or not frames:
        command = replace(command, status=NOT_A_COMMAND)
    elif question := _doubt(command, threshold):
        command = replace(command, status=UNCERTAIN, question=question)
    if command.status != OK:
        command = withhold(command, command.status)
    return replace(command, explanation=phrasing.explain(command))


def _doubt(command: Command, threshold: float) -> str:
    """The question to ask before acting, if there is one."""
    for frame in command.frames:
        if slot := missing_slot(frame.action, [*frame.slots, *(argument.role for argument in frame.arguments)]):
            return phrasing.ask_for_slot(frame, slot)
    if command.frames and command.confidence < threshold:
        return phrasing.ask_to_confirm(command.frames)
    return ""

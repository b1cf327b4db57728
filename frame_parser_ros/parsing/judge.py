"""Decides what of a reading may be carried out. If one part is in doubt the whole is withheld, but for a stop."""

from collections.abc import Sequence

from ..languages.language import load_language
from ..semantics.command import NOT_A_COMMAND, OK, UNCERTAIN, UNSUPPORTED, Command, Frame
from ..semantics.copying import replace
from ..semantics.example import INEXPRESSIBLE, TALK
from ..semantics.inventory import UNKNOWN_TASK, missing_slot
from ..semantics.plan import Plan
from ..semantics.question import CONFIRM, MISSING, REPEAT, Question
from . import phrasing
from .completeness import RESTRICTED, TO_A_PERSON, Flaw
from .plan_judge import PlanJudge


def judge(command: Command, frames: Sequence[Frame], act: str, threshold: float, flaw: Flaw | None = None) -> Command:
    """Give a bare command its frames, status, question and explanation."""
    wanted = tuple(frame for frame in frames if not frame.reason)
    unknown = [frame for frame in wanted if frame.name == UNKNOWN_TASK]
    command = replace(command, status=OK, frames=wanted, withheld=tuple(frame for frame in frames if frame.reason))
    if act == INEXPRESSIBLE or (unknown and act != TALK):
        return _withheld(command, UNSUPPORTED)
    if wanted and all(frame.is_stop for frame in wanted):
        return phrasing.explained(command)
    if act == TALK or not frames or (flaw and flaw.kind == TO_A_PERSON):
        return _withheld(command, NOT_A_COMMAND)
    if flaw and flaw.kind == RESTRICTED:
        return phrasing.explained(replace(command, status=UNSUPPORTED).withholding(UNSUPPORTED), flaw.words)
    if flaw:
        return _withheld(replace(command, asks=Question(REPEAT), question=phrasing.ask_to_repeat(command)), UNCERTAIN)
    for frame in wanted:
        if slot := missing_slot(frame.action, [*frame.slots, *(argument.role for argument in frame.arguments)]):
            question = phrasing.ask_for_slot(command, frame, slot)
            return _withheld(replace(command, asks=Question(MISSING, slot), question=question), UNCERTAIN)
    return doubted(command) if wanted and command.confidence < threshold else phrasing.explained(command)


def doubted(command: Command) -> Command:
    """The command, and its plan if that was to run, withheld until somebody confirms it."""
    plan = (
        PlanJudge(load_language(command.language)).doubted(command.plan) if command.plan.status == OK else command.plan
    )
    asking = replace(command, asks=Question(CONFIRM), question=phrasing.ask_to_confirm(command))
    return replace(_withheld(asking, UNCERTAIN), plan=plan)


def overruled(command: Command, plan: Plan) -> Command:
    """The frames withheld as the plan is, since they have words that were not understood or a skill that is lacking."""
    held = replace(command, status=plan.status, question=plan.question, asks=plan.asks, explanation=plan.explanation)
    # What was withheld until confirmed must not be released by a yes.
    earlier = tuple(replace(f, reason=plan.status) if f.reason == command.status else f for f in command.withheld)
    return replace(replace(held, withheld=earlier).withholding(plan.status), plan=command.plan)


def confirmed(command: Command) -> Command:
    """A doubted command, to be carried out after all. Frames or a plan that lack more than a yes stay as they are."""
    if command.plan.asks == Question(CONFIRM):
        command = replace(command, plan=PlanJudge(load_language(command.language)).confirmed(command.plan))
    if command.asks != Question(CONFIRM):
        return command
    frames = [replace(frame, reason="") for frame in command.withheld if frame.reason == UNCERTAIN]
    for stop in command.frames:  # never withheld, so each goes back to where it was said
        frames.insert(sum(frame.start < stop.start for frame in frames), stop)
    kept = tuple(frame for frame in command.withheld if frame.reason != UNCERTAIN)
    return phrasing.explained(replace(command, status=OK, frames=tuple(frames), withheld=kept, question="", asks=None))


def _withheld(command: Command, status: str) -> Command:
    return phrasing.explained(replace(command, status=status).withholding(status))

"""What each speaker said and was asked, against which their next utterance is read."""

from collections import OrderedDict
from dataclasses import replace

from ..parsing.building.earlier import as_earlier
from ..parsing.building.size import PlanTooLarge
from ..parsing.parser import Parser
from ..semantics.command import NOT_A_COMMAND, REFUSED, UNCERTAIN, UNSUPPORTED, Command
from ..semantics.inventory import ADJUST, INFORM
from ..semantics.plan import Plan, Step
from ..semantics.utterance import Utterance
from ..world.semantic_map import SemanticMap
from .exchange import REMEMBERED_STEPS, Exchange, Memory, Turn

# How long a speaker's steps can be referred to.
MEMORY_SECONDS = 60.0
_MOST_SPEAKERS = 32
_NO_TASKS = (INFORM, "resume", ADJUST)


def tasks_of(plan: Plan) -> list[Step]:
    """The steps that give the robot something new to do."""
    return [step for step in plan.steps if not step.is_urgent() and step.action not in _NO_TASKS]


class FollowUps:
    """The memory of a bounded number of speakers. A speaker is one only with those of exactly that name."""

    def __init__(self) -> None:
        self._memories: OrderedDict[str, Memory] = OrderedDict()

    def answer(self, utterance: Utterance, parser: Parser, world: SemanticMap | None, reply_window: float) -> Command:
        """The Command for an utterance."""
        memory = self._memories.get(utterance.speaker)
        if memory is None or utterance.arrived - memory.time > max(MEMORY_SECONDS, reply_window):
            memory = Memory()
        utterance.earlier = memory.steps
        fresh = parser.parse(utterance, world)
        command = fresh
        if fresh.tokens and not any(step.is_urgent() for step in fresh.plan.steps):
            try:
                command = Exchange(utterance, fresh, memory, parser, world, reply_window).command() or fresh
            except PlanTooLarge:
                return parser.refusal(utterance)
        return command

    def is_asking(self, utterance: Utterance, reply_window: float) -> bool:
        """Whether a question to this speaker is open."""
        asked = self._memories.get(utterance.speaker, Memory()).asked
        return asked is not None and 0 <= utterance.arrived - asked.time <= reply_window

    def rival_of(self, speaker: str, question_id: str) -> str:
        """The id of the command that a yes to this question calls off, or nothing."""
        rival = self._memories.get(speaker, Memory()).rival
        return rival[1] if rival and rival[0] == question_id else ""

    def note(self, command: Command, utterance: Utterance, now: float) -> None:
        """Remember what came of an utterance. Talk leaves a question open."""
        memory = self._memories.pop(utterance.speaker, Memory())
        if now - memory.time > MEMORY_SECONDS:
            memory = Memory()
        self._memories[utterance.speaker] = memory
        while len(self._memories) > _MOST_SPEAKERS:
            self._memories.popitem(last=False)
        plan, turn = command.plan, Turn(command, utterance.id, now)
        memory.last = None if command.say else turn
        if plan.status == NOT_A_COMMAND or (plan.status == UNSUPPORTED and not plan.withheld):
            memory.time = memory.time if memory.steps else now
            return
        memory.time, memory.asked = now, turn if plan.status == UNCERTAIN else None
        if memory.rival and memory.rival[0] == utterance.id:  # the task goes on, and is what "it" and "again" mean
            return
        tasks = tasks_of(plan)
        if tasks or plan.status in (UNCERTAIN, UNSUPPORTED, REFUSED) or command.replaces:
            memory.task = turn if tasks else None
        # What was not carried out may still be what "it" means, so nothing older may stand in for it.
        mentioned = [*plan.steps, *(replace(step, reason="") for step in plan.withheld)]
        memory.steps = as_earlier(memory.steps, mentioned)[-REMEMBERED_STEPS:]

    def drop_questions(self, speaker: str | None = None) -> None:
        """Close the question to this speaker. With None, as after a stop, close all, and leave no task to build on."""
        for name, memory in self._memories.items():
            if speaker in (None, name):
                memory.asked = memory.last = None
                memory.task = memory.task if speaker is not None else None

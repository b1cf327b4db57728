"""From an utterance's frames and tagged words to its steps, with all that stands in their way."""

from collections.abc import Sequence
from typing import NamedTuple

from ..semantics.command import NOT_A_COMMAND, UNCERTAIN, UNSUPPORTED, Command, Frame
from ..semantics.copying import replace
from ..semantics.example import INEXPRESSIBLE, TALK
from ..semantics.plan import Plan, Step
from ..semantics.question import REPEAT, Question
from ..semantics.tags import CORE, IDLE, OTHER
from . import phrasing
from .completeness import RESTRICTED, TO_A_PERSON, UNHEARD, Flaw
from .modifiers import Modifiers, in_turn, with_rejections
from .plan_judge import PlanJudge, as_plan, held_back, sentence
from .references import References, with_implied_slots
from .steps import Sentence, as_phrases, steps_of, unaccounted
from .tagged import written
from .zones import stretches

# A word outside every step says nothing only if the network is this sure of it.
_SURELY_IDLE = 0.7


class Draft(NamedTuple):
    """Steps in the order of execution. The rest are words as said, which keep frames or the plan from running."""

    steps: list[Step]
    not_understood: tuple[str, ...]
    beyond_frames: str
    beyond_plans: str


def drafted(
    frames: Sequence[Frame], said: Sentence, restrictions: Sequence[tuple[int, int]], earlier: Sequence[Step]
) -> Draft:
    """`frames` are in the order of execution. `restrictions` are offsets of words that must not be passed over."""
    order = sorted(range(len(frames)), key=lambda index: frames[index].start)
    spoken, language = [frames[index] for index in order], said.language
    said.words = with_rejections(said.words, frames, language)
    modifiers = Modifiers([steps_of(frame, said) for frame in spoken], said)
    for stretch in stretches(said.text, said.words, spoken, language):
        if stretch.zone != OTHER:
            modifiers.apply(stretch)
    references = References(language, said.humans, earlier)
    groups = [references.resolved(group) for group in modifiers.groups]
    steps = in_turn(groups, [order.index(index) for index in range(len(frames))], modifiers.rounds)
    loose = [*said.unread, *unaccounted(frames, said, _SURELY_IDLE)]
    for start, end in restrictions:
        if all(word.zone in (CORE, IDLE) for word in said.within(start, end)):
            loose += said.within(start, end)
    is_moot = all(frame.reason or frame.is_stop for frame in frames)
    return Draft(
        with_implied_slots(steps, language, earlier),
        () if is_moot else as_phrases(said.text, loose, said.words),
        *(
            written(said.text, found[0].words) if found else ""
            for found in (modifiers.beyond_frames, modifiers.beyond_plans)
        ),
    )


def planned(draft: Draft, act: str, flaw: Flaw | None, in_doubt: bool, judge: PlanJudge) -> Plan:
    """The plan, for an utterance whose act is `INEXPRESSIBLE` only if no plan can hold it."""
    replies, words = judge.language.replies, judge.language.step_words
    wanted = [step for step in draft.steps if not step.reason]
    if wanted and all(step.is_urgent() for step in wanted) and act != INEXPRESSIBLE:
        return judge.accepted(judge.grounded(draft.steps))
    if act == TALK or (flaw and flaw.kind == TO_A_PERSON) or (not draft.steps and act != INEXPRESSIBLE):
        return held_back(judge.grounded(draft.steps), NOT_A_COMMAND, replies.no_command)
    if refusal := words.no_such_task if act == INEXPRESSIBLE else judge.refusal(wanted):
        return held_back(judge.grounded(draft.steps), UNSUPPORTED, refusal)
    if flaw and flaw.kind == UNHEARD:
        return held_back(judge.grounded(draft.steps), UNCERTAIN, replies.repeat, Question(REPEAT))
    if draft.not_understood:
        quoted = replies.listed(f"“{phrase}”" for phrase in draft.not_understood)
        plan = replace(judge.grounded(draft.steps), not_understood=draft.not_understood)
        return held_back(plan, UNCERTAIN, words.not_understood.format(words=quoted), Question(REPEAT))
    if draft.beyond_plans and wanted:
        return held_back(
            judge.grounded(draft.steps), UNSUPPORTED, words.no_such_time.format(words=f"“{draft.beyond_plans}”")
        )
    return judge.settled(draft.steps, in_doubt)


def frames_flaw(flaw: Flaw | None, draft: Draft) -> Flaw | None:
    """What the plan found, where the frames' own checks found nothing worse."""
    return flaw or (Flaw(RESTRICTED, draft.beyond_frames) if draft.beyond_frames else None)


def bare_step(frame: Frame) -> Step:
    """A step with nothing but the frame's action."""
    return Step(frame.skill or frame.action, reason=frame.reason, verb=frame.lexical_unit, attention=frame.attention)


def plan_of_stops(command: Command, judge: PlanJudge, explanation: str = "") -> Plan:
    """For a Command that the plan's words were not read in: its stops, under its own status or else `explanation`."""
    stops = [bare_step(frame) for frame in command.frames if frame.is_stop]
    plan = replace(as_plan(stops), stop_places=(int(not command.opens_with_stop),) * len(stops))
    if stops and len(stops) == len(command.frames) and command.status == plan.status:
        return judge.accepted(plan)
    status = UNSUPPORTED if explanation else command.status
    return replace(plan, status=status, explanation=sentence(explanation) if explanation else command.explanation)


def with_reasons(plan: Plan, command: Command) -> Plan:
    """Each step with the sentence that says which words settled it."""

    def explained(steps: Sequence[Step]) -> tuple[Step, ...]:
        return tuple(replace(s, explanation=phrasing.because(s, command)) if s.attention else s for s in steps)

    return replace(plan, steps=explained(plan.steps), withheld=explained(plan.withheld))

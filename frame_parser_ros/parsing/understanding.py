"""From the network's reading of an utterance to its Command: the frames and the plan, each judged by what it holds."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..languages.language import Language
from ..languages.stops import StopCue
from ..languages.tokens import Token
from ..languages.wording import Wording
from ..model.folder import Model
from ..semantics.command import NOT_A_COMMAND, OK, UNCERTAIN, UNSUPPORTED, Command, Frame
from ..semantics.copying import replace
from ..semantics.example import REQUEST
from ..semantics.inventory import FRAMES, TELL, UNKNOWN_TASK
from ..semantics.plan import Plan, Step
from ..semantics.utterance import Utterance
from ..world.skills import Skills
from .amounts import counts_said, has_unclear_amount, with_whole_amount, written_out
from .completeness import RESTRICTED, Flaw, find_flaw, restrictions
from .frames import build_frames
from .guidance import Guided
from .judge import judge, overruled
from .lists import one_thing_each
from .plan_judge import PlanJudge, as_plan, held_back
from .planning import drafted, frames_flaw, plan_of_stops, planned, with_reasons
from .repairs import Repeat, is_unclear_how_often, over_all_tokens
from .steps import Sentence
from .stopping import heed_stops
from .tagged import tagged
from .whole_names import with_names_tagged, with_whole_names


class Said(NamedTuple):
    """An utterance, what was found in it before the network ran, and what the network read."""

    utterance: Utterance
    wording: Wording
    cue: StopCue | None
    repeats: Sequence[Repeat]
    guided: Guided


def understood(bare: Command, said: Said, model: Model, threshold: float, plans: PlanJudge) -> Command:
    """Give a bare command its frames and its plan."""
    language, text, (tokens, reading, declared) = model.language, said.utterance.text, said.guided
    if plans.skills and language.step_words.what_can_you_do.fullmatch(gist_of(said.wording.tokens, language)):
        return as_talk(bare, plans.abilities())
    frames, read = build_frames(text, tokens, reading, model), said.wording
    frames = [_as_declared(frame, declared[frame.start]) if frame.start in declared else frame for frame in frames]
    frames = [_as_its_state_says(frame, language) for frame in frames]
    if len(tokens) < len(said.wording.tokens):
        read = Wording.of(text, tokens)
        frames = [over_all_tokens(frame, tokens, said.wording.tokens) for frame in frames]
    heard_as = REQUEST if reading.planned else reading.act
    frames, act, in_doubt = heed_stops(frames, heard_as, said.wording, said.cue, language.stops)
    flaw = find_flaw(frames, read, language)
    frames = [with_whole_amount(frame, read, language) for frame in frames]
    in_doubt |= is_unclear_how_often(frames, said.repeats)
    in_doubt |= any(has_unclear_amount(frame, read, language) for frame in frames)
    cut_short = frames
    if plans.world is not None:
        frames = with_whole_names(frames, read, plans.world.grounder(language))
    threshold = math.inf if in_doubt else threshold

    if not model.shape.plans:
        command = _with_frames(bare, frames, act, threshold, flaw, read, plans)
        return replace(
            command, plan=with_reasons(plan_of_stops(command, plans, language.step_words.old_model), command)
        )
    found = [*(restrictions(frames, read, language) if flaw else ()), *counts_said(frames, read, language)]
    sure = [(tokens[0].start, tokens[-1].end) for tokens in found]
    words = with_names_tagged(tagged(tokens, reading), cut_short, frames)
    draft = drafted(frames, Sentence(text, words, language), sure, said.utterance.earlier)
    sureness = bare.confidence * math.exp(sum(frame.skill_log_probability for frame in reading.frames))
    plan = with_reasons(planned(draft, act, flaw, sureness < threshold, plans), bare)
    command = _with_frames(bare, frames, act, threshold, frames_flaw(flaw, draft), read, plans)
    is_refused = plan.status == UNSUPPORTED and plans.skills is not None
    # Only the plan knows what the owner's own skills need.
    is_wanting = command.status == OK and plans.lacks_declared_need(plan)
    is_unsettled = command.status in (OK, UNCERTAIN) and plans.asks_of_the_map(plan)
    if any(thing.except_ for step in draft.steps for thing in step.things()):
        command = replace(command, withheld=tuple(map(_ungrounded, command.withheld)))
    if command.status != NOT_A_COMMAND and (
        is_refused or is_wanting or is_unsettled or (plan.not_understood and command.status in (OK, UNCERTAIN))
    ):
        command = overruled(command, plan)
    return replace(command, plan=plan)


def gist_of(tokens: Sequence[Token], language: Language) -> str:
    """The words without their politeness."""
    return " ".join(language.words.answers.politeness.sub("", " ".join(token.word for token in tokens)).split())


def as_talk(bare: Command, sentence: str) -> Command:
    """A Command that asks for nothing, and to which the robot says this."""
    plan = Plan(NOT_A_COMMAND, explanation=sentence)
    bare = replace(bare, frames=(), withheld=(), question="", asks=None)
    return replace(bare, status=NOT_A_COMMAND, confidence=1.0, explanation=sentence, say=sentence, plan=plan)


def _ungrounded(frame: Frame) -> Frame:
    """Its arguments stop short of their exceptions, so the entity that fits one may be the very thing left out."""
    arguments = tuple(replace(argument, entity_id="", candidates=()) for argument in frame.arguments)
    return replace(frame, arguments=arguments)


def _as_declared(frame: Frame, action: str) -> Frame:
    return replace(frame, skill=action)


def _as_its_state_says(frame: Frame, language: Language) -> Frame:
    """Whatever the verb, "on" switches nothing off."""
    switches = language.plans.switches
    states = {switches[word] for argument in frame.arguments if (word := argument.text.lower()) in switches}
    if len(states) != 1 or frame.action in states or frame.action not in switches.values():
        return frame
    action = states.pop()
    return replace(frame, action=action, skill=action if frame.skill == frame.action else frame.skill)


def _named_by_skills(frame: Frame, skills: Skills) -> Frame:
    """Frames have the further actions that a skills file names."""
    if frame.skill not in skills.declared or frame.is_stop or (frame.action == TELL and skills.allows(TELL)):
        return frame
    name = frame.skill.capitalize() if frame.name == UNKNOWN_TASK else frame.name
    return replace(frame, name=f"{name}_task" if name in FRAMES and name != frame.name else name, action=frame.skill)


def _with_frames(
    bare: Command, frames: list[Frame], act: str, threshold: float, flaw: Flaw | None, read: Wording, plans: PlanJudge
) -> Command:
    language = plans.language
    frames, count = written_out(frames, read, language)
    frames = one_thing_each(frames, read, language)
    if plans.skills is not None:
        frames = [_named_by_skills(frame, plans.skills) for frame in frames]
    if plans.world is not None:
        frames = plans.world.ground_frames(frames, language)
    command = judge(bare, frames, act, threshold, flaw or (Flaw(RESTRICTED, count) if count else None))
    asked = [Step(frame.action, verb=frame.lexical_unit) for frame in frames if not frame.reason]
    if plans.skills is not None and command.status in (OK, UNCERTAIN) and (refusal := plans.refusal(asked)):
        return overruled(command, held_back(as_plan(()), UNSUPPORTED, refusal))
    return command

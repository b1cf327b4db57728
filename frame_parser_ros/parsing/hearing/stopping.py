"""Makes a reading agree with the wordings that stop the robot, or call a request off, whatever the model says."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...languages.stops import StopCue, Stops
from ...languages.wording import Wording
from ...model.reader import Reading
from ...semantics.command import NEGATED, NOT_A_COMMAND, SUPERSEDED, Command, Frame
from ...semantics.example import REQUEST, TALK
from ...semantics.inventory import HALT, HELP, INFORM, STOP, UNKNOWN_TASK
from ...semantics.plan import Step
from ...semantics.tree import ROOT, Label, Level, Part, Tree, Word


def stop_frame(wording: Wording, cue: StopCue) -> Frame:
    """The stop that these tokens say. They alone decided it, so they have all its attention."""
    said = wording.tokens[cue.tokens.start : cue.tokens.stop]
    attention = tuple((index in cue.tokens) / len(said) for index in range(len(wording.tokens)))
    stop = Frame(HALT, STOP, wording.written(said), 1.0, attention=attention, start=said[0].start, end=said[-1].end)
    return replace(stop, step=Step(HELP, verb=stop.lexical_unit, attention=attention)) if cue.is_distress else stop


def cancelling(command: Command, what: str) -> Command:
    """The command, whose opening stop also cancels this for good."""
    plan = command.plan
    if not plan.opens_with_stop or plan.steps[0].action != STOP:
        return command
    return replace(command, plan=replace(plan, steps=(replace(plan.steps[0], property=what), *plan.steps[1:])))


def without_lone_alarm(reading: Reading, stops: Stops) -> Reading:
    """A word by itself gives the network nothing to go on, and it takes many a noun for a stop or a cry."""
    word, *others = reading.words
    if others or word in stops.alone or not reading.tree or not any(s.name in (STOP, HELP) for s in reading.tree.steps):
        return reading
    thing = Word(word, Part.NOUN, ROOT, Label(Level.THING, "object"))
    return Reading(reading.words, TALK, reading.certainty, (), Tree((thing,)))


class Heeded(NamedTuple):
    """Frames and act for the judge. `in_doubt` says that a stop was misread, so that the rest may have been too."""

    frames: list[Frame]
    act: str
    in_doubt: bool


def calls_for_help(frame: Frame) -> bool:
    """Whether a stop is that of somebody in distress."""
    return frame.is_stop and frame.step is not None and frame.step.action == HELP


def heed_stops(
    frames: list[Frame], act: str, wording: Wording, cue: StopCue | None, stops: Stops, closings: Sequence[int] = ()
) -> Heeded:
    """Apply the utterance's cue, and closing words such as "never mind". `closings` are offsets of further such."""
    in_doubt = False
    calls = [stop_frame(wording, cue)] if cue and cue.is_distress else list(filter(calls_for_help, frames))
    if calls:  # it is one step, whatever else was said
        others = (
            replace(f, reason=f.reason or NOT_A_COMMAND) for f in frames if not f.is_stop and not _overlap(f, calls[0])
        )
        return Heeded([calls[0], *others], REQUEST, False)
    if closing := next(wording.find(stops.calling_off), None):
        frames = _called_off(frames, closing[0].start)
    for offset in closings:
        frames = [f if f.is_stop or f.start > offset else replace(f, reason=NEGATED) for f in frames]
    if cue:
        frames, in_doubt = _with_stop(frames, wording, cue, stops)
        are_reasons = all(frame.is_stop or frame.reason or frame.action == INFORM for frame in frames)
        if act == TALK or (act == REQUEST and are_reasons):
            frames, act = [f if f.is_stop or f.reason else replace(f, reason=NOT_A_COMMAND) for f in frames], REQUEST
    return Heeded(_stop_before_facts(frames), act, in_doubt)


def _with_stop(frames: Sequence[Frame], wording: Wording, cue: StopCue, stops: Stops) -> tuple[list[Frame], bool]:
    """The frames with the cue's stop among them, and whether the others now need confirming."""
    stop = stop_frame(wording, cue)
    misread = [f for f in frames if _overlap(f, stop) and not f.is_stop]
    in_doubt = any(frame.arguments and not frame.reason for frame in misread)
    from_cue = Wording.of(wording.text, wording.tokens[cue.tokens.start :])
    may_be_a_device = in_doubt and stops.with_a_thing.fullmatch(from_cue.spoken)
    kept = [frame for frame in frames if may_be_a_device or frame not in misread]
    if cue.urgent:
        kept = [_taken_back(frame) if frame.start < stop.start else frame for frame in kept]
    first = next((frame for frame in kept if not frame.reason), None)
    was_read = any(frame.is_stop and _overlap(frame, stop) for frame in kept)
    if bool(first and first.is_stop) if cue.urgent else was_read:
        return kept, in_doubt
    kept = [frame for frame in kept if not (frame.is_stop and _overlap(frame, stop))]
    place = 0 if cue.urgent else sum(frame.start < stop.start for frame in kept)
    return [*kept[:place], stop, *kept[place:]], in_doubt


def _overlap(frame: Frame, other: Frame) -> bool:
    return frame.start < other.end and other.start < frame.end


def _taken_back(frame: Frame) -> Frame:
    if frame.reason or frame.is_stop:
        return frame
    return replace(frame, reason=NOT_A_COMMAND if frame.name == UNKNOWN_TASK else SUPERSEDED)


def _stop_before_facts(frames: Sequence[Frame]) -> list[Frame]:
    """A stop that follows only its reasons goes first, where a planner looks for it."""
    first = next((frame for frame in frames if not frame.reason and frame.action != INFORM), None)
    return [first, *(frame for frame in frames if frame is not first)] if first and first.is_stop else list(frames)


def _called_off(frames: Sequence[Frame], offset: int) -> list[Frame]:
    """The frames forbidden by closing words at this offset, unless those are words to be passed on."""
    if any((content := frame.slot("content")) and content.start == offset for frame in frames):
        return list(frames)
    earlier = [frame for frame in frames if frame.start < offset or frame.is_stop]
    return [frame if frame.is_stop else replace(frame, reason=NEGATED) for frame in earlier]

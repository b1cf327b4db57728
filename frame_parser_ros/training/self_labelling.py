"""Real people's sentences have gold actions but no spans. A model's own reading is kept where it agrees with them."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ..corpora.alfred import TypedStep
from ..corpora.scout import Exchange
from ..model.folder import Model
from ..model.reader import Reading
from ..model.windows import LONGEST_TRAINED
from ..semantics.example import INEXPRESSIBLE, TALK, Annotation, Example
from ..semantics.inventory import INFORM, TELL, fill_slots
from ..semantics.tags import CORE, IDLE, OTHER
from .calibration import read_examples

_MOVES = {"go", "turn", "look"}
_ON_THE_WAY = _MOVES | {"open", "close", "find", "pick", "place", "bring", "release", "wait", "switch_on", "switch_off"}
# Per simulator's action, ours that reach its goal.
_GOALS = {
    "GotoLocation": _MOVES | {"bring"},
    "PickupObject": {"pick"},
    "PutObject": {"place", "release"},
    "SliceObject": {"cut"},
    "ToggleObject": {"switch_on", "switch_off"},
    "CleanObject": {"clean", "switch_on"},
    "HeatObject": {"heat", "switch_on"},
    "CoolObject": {"cool", "close"},
}
# Below this joint probability a reading that agrees is too likely to be wrong in what the gold does not show.
_LEAST_LOG_PROBABILITY = -2.0
_TYPED_STEPS_READ = 30_000
# SCOUT has a fiftieth of ALFRED's sentences, and is the only speech.
_SPOKEN_COPIES = 3
_LEAST_WORDS_OF_TALK = 4


@dataclass(frozen=True)
class RealSpeech:
    """The training parts of ALFRED and SCOUT."""

    typed: Sequence[TypedStep] = ()
    spoken: Sequence[Exchange] = ()

    def labelled(self, model: Model, seed: int) -> list[Example]:
        """The sentences in which this model's reading agrees with the gold, under that reading."""
        typed = [step for step in self.typed if step.action in _GOALS]
        typed = random.Random(seed).sample(typed, min(len(typed), _TYPED_STEPS_READ))
        readings = _read(model, (step.text for step in typed))
        kept = [r.example for step in typed if (r := readings.get(step.text)) and _is_whole(r) and _does(r, step)]
        return [_tidied(example) for example in (*kept, *self._spoken(model) * _SPOKEN_COPIES)]

    def _spoken(self, model: Model) -> list[Example]:
        commands = {" ".join(one.said): " then ".join(one.restated) for one in self.spoken if one.direct}
        talk = [one.said[0] for one in self.spoken if not one.for_the_robot and "<" not in one.said[0]]
        readings = _read(model, [*commands, *commands.values(), *talk])
        pairs = ((readings.get(said), readings.get(restated)) for said, restated in commands.items())
        kept = [
            said.example
            for said, again in pairs
            if said and again and _is_whole(said) and _shape(said) == _shape(again)
        ]
        # The experimenters' questions, and answers such as "there was a shovel", are also ways to speak to a robot.
        for reading in filter(None, map(readings.get, dict.fromkeys(talk))):
            is_plain = reading.act == TALK or not {INFORM, TELL}.intersection(map(_action, reading.example.frames))
            if is_plain and len(reading.words) >= _LEAST_WORDS_OF_TALK and not _is_imperative(reading):
                kept.append(Example(reading.words, (), TALK))
        return kept


def _read(model: Model, texts: Iterable[str]) -> dict[str, Reading]:
    words = {text: model.language.words_of(text) for text in texts}
    usable = {text: Example(said) for text, said in words.items() if 0 < len(said) <= LONGEST_TRAINED}
    return dict(zip(usable, read_examples(model, list(usable.values())), strict=True))


def _action(frame: Annotation) -> str:
    return frame.action if frame.action == TELL else frame.skill or frame.action or ""


def _is_imperative(reading: Reading) -> bool:
    return reading.act != TALK and any(frame.labels.unit[0] <= 1 for frame in reading.frames)


def _is_whole(reading: Reading) -> bool:
    """A request whose every word has its place, read with little doubt."""
    example = reading.example
    if not example.frames or example.act == TALK or (example.act == INEXPRESSIBLE and not example.planned):
        return False
    used = {word for frame in example.frames for word in frame.positions}
    is_placed = (zone == CORE if word in used else zone not in (CORE, OTHER) for word, zone in enumerate(example.zones))
    is_forbidden = any(frame.negated for frame in example.frames)
    return all(is_placed) and not is_forbidden and sum(reading.certainty) > _LEAST_LOG_PROBABILITY


def _slot_words(frame: Annotation, words: Sequence[str]) -> dict[str, str]:
    slots = fill_slots(frame.frame, [span.role for span in frame.spans])
    return {slot: "".join(words[frame.spans[at].start : frame.spans[at].end]) for slot, at in slots.items()}


def _does(reading: Reading, step: TypedStep) -> bool:
    """Whether it reaches the step's goal with the things that the sentence names, and does nothing stray."""
    frames, goals, said = reading.example.frames, _GOALS[step.action], "".join(reading.words)
    if not all(_action(frame) in goals | _ON_THE_WAY for frame in frames):
        return False
    handled, target = ([thing if thing in said else "" for thing in step.things] + ["", ""])[:2]
    for slots in (_slot_words(frame, reading.words) for frame in frames if _action(frame) in goals):
        if step.action not in ("PickupObject", "PutObject", "SliceObject"):
            return True
        has_target = step.action != "PutObject" or ("destination" in slots and target in slots["destination"])
        if "object" in slots and handled in slots["object"] and has_target:
            return True
    return False


def _shape(reading: Reading) -> list[tuple[str, bool, bool]]:
    """Each action, and whether it has an amount and a goal."""
    slots = [(_action(frame), _slot_words(frame, reading.words)) for frame in reading.example.frames]
    return [(action, "amount" in filled, "destination" in filled) for action, filled in slots]


def _tidied(example: Example) -> Example:
    """What says nothing has no part to learn."""
    return replace(example, tags=tuple(tag._replace(part="") if tag.zone == IDLE else tag for tag in example.tags))

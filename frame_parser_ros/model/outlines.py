"""Bends a network's scores to a sentence's frames, so that decoding completes them to a tree.

Corpora, lessons and corrections mark verbs, roles and spans. What they leave unsaid, such as how the words of a span
hang together and what a pronoun stands for, is the network's choice.
"""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ..languages.language import Language
from ..network.spec import Floats, Labels
from ..network.tree_labels import DETAILS, STEP, SWITCHES, TAGS, Flags, TreeScores
from ..semantics import tags as marked
from ..semantics.example import INEXPRESSIBLE, TALK, Annotation, Example, Span
from ..semantics.inventory import SKILL_FRAMES, UNKNOWN_TASK, action_type
from ..semantics.plan import SPEAKER
from ..semantics.tree import CONDITIONS, DIRECTIONS, OTHER, RELATIONS, SLOTS, Part, slot_of
from .roles import IDLE, field_of, is_taught, slots_of
from .tree_decoder import best_tags, chances, verbs_of

# Soft, so that labels which contradict each other still give a tree.
_AGAINST = np.float32(-100)
_STEP = TAGS.index(STEP)
_SAYS_NOTHING = np.array([tag.part is Part.NOTHING for tag in TAGS])
_IS_QUOTED = np.array([tag.part is Part.QUOTED and tag.level is None for tag in TAGS])
_HEADS_NOTHING = np.array([tag.level is None for tag in TAGS])
_INSIDE = frozenset({*RELATIONS, "extra"})
_NAMES_OF_FIELDS = {
    "destination": {"destination", "person"},
    "person": {"person", "destination"},
    "source": {"source", "place"},
    "direction": DIRECTIONS,
    "amount": {"amount", "value"},
    "manner": {"manner"},
    "via": {"via", "avoid"},
}
_UNSLOTTED = ("instrument", "place", "manner")
_NAMES_OF_ZONES = {
    marked.IF: {"if", "unless"},
    marked.WHEN: {"when"},
    marked.UNTIL: {"until"},
    marked.TIME: {"time"},
    marked.DURATION: {"amount"},
    marked.REPEAT: {"repeat"},
    marked.EXCEPT: {"except"},
    marked.AVOID: {"avoid"},
    marked.WHERE: {"place"},
    marked.INSTRUMENT: {"instrument"},
    marked.OTHER: {"extra", "time", "manner"},
}
_NOMINAL = (marked.KIND, marked.HUMAN, marked.NAME, marked.CODE)
_PARTS = {
    marked.KIND: (Part.NOUN, Part.PRONOUN),
    marked.HUMAN: (Part.NOUN, Part.PRONOUN),
    marked.NAME: (Part.NAME,),
    marked.CODE: (Part.NAME,),
    marked.COUNT: (Part.COUNT,),
    marked.ATTRIBUTE: (Part.ATTRIBUTE,),
    marked.LINK: (Part.NOTHING,),
    marked.NEXT: (Part.NOTHING,),
}
# A word's part only counts this much, since the two notations differ at the edges.
_HINT = 5


class Bent(NamedTuple):
    """The scores, and for each verb the labels that its step may have. None of them means any."""

    scores: TreeScores[Floats]
    steps: dict[int, list[str]]


@cache
def _heading(names: frozenset[str]) -> Flags:
    return np.array([tag.name in names for tag in TAGS])


def _steps_of(frame: Annotation, labels: Labels) -> list[str]:
    if frame.skill or frame.frame == UNKNOWN_TASK:
        catalogue = [name for name, owner in SKILL_FRAMES.items() if owner == UNKNOWN_TASK]
        return [frame.skill] if frame.skill else [OTHER, *catalogue * (frame.skill is None)]
    finer = [name for name, owner in SKILL_FRAMES.items() if owner == frame.frame and frame.skill is None]
    return [*([frame.action] if frame.action else labels.frame_actions.get(frame.frame, ())), *finer]


def is_talk(example: Example) -> bool:
    """Whether it asks for no task. It may still be a reply or a remark, which frames do not tell."""
    return example.act == TALK or (example.act != INEXPRESSIBLE and not example.frames)


def bent(scores: TreeScores[Floats], example: Example, labels: Labels, language: Language) -> Bent:
    """The scores with everything ruled out that contradicts the example's labels."""
    outline = _Outline(TreeScores(*(array.copy() for array in vars(scores).values())), example, language)
    if is_talk(example):
        return Bent(scores, {})
    if example.act == INEXPRESSIBLE and not example.planned and (refused := outline.refused()) is not None:
        return Bent(outline.scores, refused)
    frames = sorted(example.frames, key=lambda frame: frame.unit)
    return Bent(outline.scores, outline.with_frames(frames, [_steps_of(frame, labels) for frame in frames]))


class _Outline:
    def __init__(self, scores: TreeScores[Floats], example: Example, language: Language) -> None:
        self.scores, self._example, self._language = scores, example, language
        self._chances = chances(scores.tags)
        self._zones = [tag.zone for tag in example.tags] or [""] * len(example.words)

    def only(self, words: Collection[int], allowed: Flags) -> None:
        for word in words:
            self.scores.tags[word, ~allowed] += _AGAINST

    def refused(self) -> dict[int, list[str]] | None:
        """A sentence that frames must not carry out keeps a condition or the like. Without one, no action does it."""
        tags = best_tags(self.scores.tags)
        restricting = _heading(CONDITIONS | {"time", "except", "avoid", "extra"})
        if restricting[tags].any():
            return {verb: [] for verb in verbs_of(tags)}
        if any(frame.frame == UNKNOWN_TASK for frame in self._example.frames):
            return None
        units = [frame.unit[0] for frame in self._example.frames]
        verbs = units or verbs_of(tags) or [int(self._chances[:, _STEP].argmax())]
        self._verbs(verbs)
        return {verb: [OTHER] for verb in verbs}

    def with_frames(self, frames: Sequence[Annotation], steps: Sequence[list[str]]) -> dict[int, list[str]]:
        fields = [self._fields(frame, own) for frame, own in zip(frames, steps, strict=True)]
        taken = {at for own in fields for span, field in own.items() if field for at in range(span.start, span.end)}
        verbs = [self._star(frame, own, taken) for frame, own in zip(frames, fields, strict=True)]
        self._verbs(verbs)
        heads: dict[tuple[int, int], int] = {}
        # A thing that several verbs share belongs to the one nearest before it.
        pairs = [(index, span) for index, own in enumerate(fields) for span in own]
        for index, span in sorted(pairs, key=lambda p: (verbs[p[0]] > p[1].start, abs(p[1].start - verbs[p[0]]))):
            field, verb, bounds = fields[index][span], verbs[index], (span.start, span.end)
            if bounds not in heads:
                heads[bounds] = self._bracket(span, field, verb, steps[index][0], verbs)
            elif slot_of(steps[index][0], "object") == field:
                self.scores.referents[verb, heads[bounds] + 2] -= _AGAINST
        inside = {at for frame in frames for span in frame.spans for at in range(span.start, span.end)}
        free = {at for frame in frames if frame.frame == UNKNOWN_TASK or frame.skill for at in self._clause(frame)}
        self._outside([at for at in range(len(self._zones)) if at not in inside and at not in verbs], free)
        for frame, verb in zip(frames, verbs, strict=True):
            switches = {"not": frame.negated, "early": frame.early, "cut": False}
            for name, is_set in {**switches, **({"manner": False} if is_taught(frame.frame) else {})}.items():
                self.scores.flags[verb, len(DETAILS) + SWITCHES.index(name)] = -_AGAINST if is_set else _AGAINST
        return dict(zip(verbs, steps, strict=True))

    def _clause(self, frame: Annotation) -> range:
        """The words of a task whose arguments may be unmarked."""
        later = [other.unit[0] for other in self._example.frames if other.unit > frame.unit]
        is_unmarked = not frame.spans and frame.frame == UNKNOWN_TASK
        return range(frame.unit[0], min(later, default=len(self._zones)) if is_unmarked else frame.unit[-1] + 1)

    def _fields(self, frame: Annotation, steps: list[str]) -> dict[Span, str]:
        """Per span, the field that it fills. It is empty where the tree has other brackets than the frame."""
        fields = [field_of(frame.frame, span.role) for span in frame.spans]
        if is_taught(frame.frame):
            said = [self._example.words[span.start : span.end] for span in frame.spans]
            slots = slots_of(
                frame.frame, [(s.role, own) for s, own in zip(frame.spans, said, strict=True)], self._language
            )
            is_robot = [own == self._language.words.pronouns.addressee for own in said]
            named = {index: slot for slot, index in slots.items()}
            fields = [named.get(at) or field or IDLE * is_robot[at] for at, field in enumerate(fields)]
        fields = [field or self._likeliest_field(span) for span, field in zip(frame.spans, fields, strict=True)]
        asks = any(action_type(step).asks_about for step in steps)
        return {
            span: "" if asks and field == "content" else field for span, field in zip(frame.spans, fields, strict=True)
        }

    def _likeliest_field(self, span: Span) -> str:
        """For a role that a user taught, and that fills no slot."""
        sums = {name: self._chances[span.start : span.end, _heading(frozenset({name}))].sum() for name in _UNSLOTTED}
        return max(sums, key=sums.__getitem__) if max(sums.values()) > 0.5 else "manner"

    def _star(self, frame: Annotation, fields: dict[Span, str], taken: set[int]) -> int:
        """The notation stars the most telling word, as "picture" in "take a picture"."""
        unbound = (at for span, field in fields.items() if not field for at in range(span.start, span.end))
        after = [at for at in range(frame.unit[-1] + 1, frame.unit[-1] + 4) if at < len(self._zones)]
        others = {at for other in self._example.frames if other != frame for at in other.unit}
        near = [at for at in (*unbound, *after) if at not in taken | others and self._chances[at, _STEP] > 0.5]
        return max([*frame.unit, *near * (not is_taught(frame.frame))], key=lambda at: self._chances[at, _STEP])

    def _verbs(self, verbs: Collection[int]) -> None:
        self.scores.tags[:, _STEP] += _AGAINST
        self.scores.tags[list(verbs), _STEP] -= 4 * _AGAINST

    def _bracket(self, span: Span, field: str, verb: int, action: str, verbs: Collection[int]) -> int:
        """Make a span's words one bracket of the step, or several of a list. Returns the head of the likeliest."""
        words = [at for at in range(span.start, span.end) if at not in verbs]
        if field == IDLE:
            self.only(words, _SAYS_NOTHING)
        if field in ("", IDLE) or not words:
            return verb
        names = {*_NAMES_OF_FIELDS.get(field, {field}), *(name for name in SLOTS if slot_of(action, name) == field)}
        zoned = [at for at in words if self._zones[at] in _NAMES_OF_ZONES]
        own = [at for at in words if at not in zoned] or words
        self._restrictions(zoned)
        if field == "direction" and (verb in range(span.start, span.end) or self._is_idle(own)):
            return verb  # the verb is the direction; or there is none, as in "back to the hall"
        return self._hung(own, frozenset(names), [verb], around=words)

    def _is_idle(self, words: Sequence[int]) -> bool:
        return bool(self._chances[list(words)][:, ~_SAYS_NOTHING].sum() < 0.1)

    def _hung(
        self, words: Sequence[int], names: frozenset[str], holders: Collection[int], around: Sequence[int]
    ) -> int:
        """Make the words a bracket with one of the names, in one of the holders. Returns its head."""
        heading, tags, said = _heading(names), self._example.tags, self._example.words
        telling = [at for at in words if self._zones[at] != marked.IDLE] or words
        if names.isdisjoint(SLOTS | RELATIONS):
            nested = _heading(frozenset({"object", "state", *RELATIONS})) | _HEADS_NOTHING
            head = telling[0] if names & CONDITIONS or names & {"content"} else self._likeliest(telling, heading)
            self.only([at for at in words if at > head], nested if names & CONDITIONS else _IS_QUOTED)
            self.only([at for at in words if at < head], _SAYS_NOTHING)
        else:
            head = self._likeliest([at for at in telling if tags and tags[at].part in _NOMINAL] or telling, heading)
            is_a_list = not self._language.plans.joining.isdisjoint(said[at] for at in words)
            self.only([at for at in words if at != head], _HEADS_NOTHING | _heading(_INSIDE) | heading & is_a_list)
            self.only([at for at in words if at not in telling], _SAYS_NOTHING)
            for at, parts in ((at, _PARTS.get(tags[at].part, ())) for at in (telling if tags else ())):
                self.scores.tags[at, [tag.part in parts for tag in TAGS]] += _HINT
        self.only([head], heading)
        outside = [at + 1 for at in range(len(said)) if at not in around and at not in holders]
        self.scores.heads[np.ix_(list(words), outside)] += _AGAINST
        self.scores.heads[head, [0, *(at + 1 for at in words)]] += _AGAINST
        return head

    def _likeliest(self, words: Sequence[int], heading: Flags) -> int:
        return max(words, key=lambda at: self._chances[at, heading].sum())

    def _outside(self, words: Sequence[int], free: Collection[int]) -> None:
        # Frames have no role for the "me" of "open it for me", which a tree marks.
        kinds, said = self._language.plans.kinds, self._example.words
        idle = [at for at in words if self._zones[at] not in _NAMES_OF_ZONES and at not in free]
        for at in idle:
            self.only([at], _SAYS_NOTHING | _heading(frozenset({"person"})) & (kinds.get(said[at]) == SPEAKER))
        self._restrictions([at for at in words if self._zones[at] in _NAMES_OF_ZONES])

    def _restrictions(self, words: Sequence[int]) -> None:
        """Each run of words in one zone is a bracket of that kind."""
        runs: list[list[int]] = []
        for at in words:
            if runs and runs[-1][-1] == at - 1 and self._zones[at - 1] == self._zones[at]:
                runs[-1].append(at)
            else:
                runs.append([at])
        for run in runs:
            names = frozenset(_NAMES_OF_ZONES[self._zones[run[0]]])
            if not (names & CONDITIONS and len(run) <= 2 and self._is_idle(run)):  # "otherwise" is a flag of its step
                self._hung(run, names, range(len(self._zones)), around=run)

"""Training sentences in which only the verb and its prepositions predict the frame."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..corpora.actions import with_action
from ..corpora.example import Annotation, Example, Span
from ..corpora.framenet import LexicalUnit
from ..semantics.inventory import FRAMES, INFORM
from ..text.tokens import DETERMINERS

# Verbs that evoke several frames, so that a preposition or a recipient must settle which.
_AMBIGUOUS_VERBS = frozenset("take get move put look come is are be 's there".split())
_PREPOSITIONS = frozenset(
    "to from into onto in on at for with near under towards toward along out off inside behind by over through".split()
)
_FUNCTION_WORDS = _PREPOSITIONS | DETERMINERS | {"of", "and", "or", "which", "who", "next", "between", "is", "are"}
_RECIPIENTS = ("Beneficiary", "Recipient")
# A command needs its object; these frames take a preposition or nothing instead.
_INTRANSITIVE = ("Motion", "Change_direction", "Perception_active", "Locating", "Waiting", "Halt", "Arriving")
_LONGEST_COMMAND = 12


def with_cues(example: Example) -> Example:
    """Derive the discriminant words where a corpus does not mark them."""

    def cues(frame: Annotation) -> tuple[int, ...]:
        if example.words[frame.unit[0]] not in _AMBIGUOUS_VERBS:
            return ()
        later = (span for span in frame.spans if span.start > frame.unit[0])
        return tuple(s.start for s in later if example.words[s.start] in _PREPOSITIONS or s.role in _RECIPIENTS)

    frames = tuple(frame if frame.cues is not None else replace(frame, cues=cues(frame)) for frame in example.frames)
    return replace(example, frames=frames)


def as_commands(unit: LexicalUnit) -> list[Example]:
    """FrameNet's written sentences as imperatives: the verb's plain form and the arguments that follow it directly."""
    if unit.frame in FRAMES and FRAMES[unit.frame].actions == (INFORM,):
        return []
    commands = {}
    for sentence in unit.sentences:
        (frame,) = sentence.frames
        if len(frame.unit) != len(unit.lemma) or frame.unit[-1] - frame.unit[0] >= len(unit.lemma):
            continue
        words, spans, position = list(unit.lemma), [], frame.unit[-1] + 1
        for span in frame.spans:
            if span.start == position and len(words) + span.end - span.start <= _LONGEST_COMMAND:
                spans.append(Span(span.role, len(words), len(words) + span.end - span.start))
                words += sentence.words[span.start : span.end]
                position = span.end
        # A preposition straight after a transitive verb marks a passive, whose object is gone.
        if spans and (unit.frame in _INTRANSITIVE or words[spans[0].start] not in _PREPOSITIONS):
            labels = Annotation(unit.frame, tuple(range(len(unit.lemma))), tuple(spans))
            commands[tuple(words)] = with_cues(Example(tuple(words), (with_action(labels, words),)))
    return list(commands.values())


class Recombiner:
    """Gives a sentence the things and places of other frames, or another verb of its own frame."""

    def __init__(self, examples: Iterable[Example], units: Iterable[LexicalUnit] = ()) -> None:
        self._nouns: dict[bool, list[tuple[str, ...]]] = {True: [], False: []}
        for example in examples:
            for start, end, is_place in self._noun_phrases(example):
                self._nouns[is_place].append(example.words[start:end])
        self._verbs: dict[str, list[str]] = {}
        for unit in units:
            if len(unit.lemma) == 1 and unit.lemma[0] not in _AMBIGUOUS_VERBS:
                self._verbs.setdefault(unit.frame, []).append(unit.lemma[0])

    @staticmethod
    def _noun_phrases(example: Example) -> list[tuple[int, int, bool]]:
        """The words between a determiner and the next function word, and whether a preposition governs them."""
        found = {}
        for frame in example.frames:
            for span in frame.spans:
                if span.role in ("Direction", "Manner", "Angle", "Distance", "Cotheme", *_RECIPIENTS):
                    continue
                for start in range(span.start + 1, span.end):
                    if example.words[start - 1] not in DETERMINERS:
                        continue
                    end = next((i for i in range(start, span.end) if example.words[i] in _FUNCTION_WORDS), span.end)
                    # "on the left of" is a preposition in all but name.
                    if end > start and example.words[end : end + 1] != ("of",):
                        found[start] = (start, end, start - 1 > span.start and span.role != "Sought_entity")
        return sorted(found.values(), reverse=True)

    def with_other_nouns(self, example: Example, rng: random.Random) -> Example:
        """Swap things for things and places for places, from any frame."""
        limit = len(example.words)
        for start, end, is_place in self._noun_phrases(example):
            if end <= limit and self._nouns[is_place] and rng.random() < 0.7:
                example, limit = example.spliced(start, end, rng.choice(self._nouns[is_place])), start
        return example

    def with_other_verb(self, example: Example, rng: random.Random) -> Example:
        """Swap a one-word verb for another lexical unit of its frame."""
        if len(example.frames) != 1:
            return example
        (frame,) = example.frames
        if len(frame.unit) != 1 or frame.frame not in self._verbs or frame.action == INFORM:
            return example
        swapped = example.spliced(frame.unit[0], frame.unit[0] + 1, [rng.choice(self._verbs[frame.frame])])
        labels = with_action(replace(swapped.frames[0], action=None, cues=()), swapped.words)
        return replace(swapped, frames=(labels,))


def openings(examples: Iterable[Example]) -> list[tuple[str, ...]]:
    """What speakers say before the verb, such as "robot could you"."""
    return [
        example.words[: example.frames[0].unit[0]]
        for example in examples
        if example.frames and example.frames[0].action != INFORM and example.frames[0].unit[0] <= 4
    ]


def with_opening(command: Example, opening: Sequence[str], subject_roles: dict[str, str]) -> Example:
    """A bare imperative after an opening, whose "you" fills the frame's subject role."""
    example = command.spliced(0, 0, opening)
    frame = example.frames[0]
    if "you" not in opening:
        return example
    if frame.frame not in subject_roles:
        return command
    you = opening.index("you")
    subject = Span(subject_roles[frame.frame], you, you + 1, you)
    return replace(example, frames=(replace(frame, spans=(subject, *frame.spans)), *example.frames[1:]))


def subject_roles(examples: Iterable[Example]) -> dict[str, str]:
    """Per frame, the role that these examples give to the "you" of "can you"."""
    return {
        frame.frame: span.role
        for example in examples
        for frame in example.frames
        for span in frame.spans
        if example.words[span.start : span.end] == ("you",) and span.start < frame.unit[0] and frame.action != INFORM
    }

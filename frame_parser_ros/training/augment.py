"""Training sentences in which only the verb and its prepositions predict the frame."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..corpora.actions import with_action
from ..corpora.framenet import LexicalUnit
from ..languages.language import Language
from ..semantics.example import Annotation, Example, Span
from ..semantics.inventory import FRAMES, INFORM, ROLES, frame_type

# Their words are kept when things are swapped.
_NO_THINGS = ROLES.recipients | ROLES.worded - {"Duration", "Degree", "Message"}
_LONGEST_COMMAND = 12


def with_cues(example: Example, language: Language) -> Example:
    """Derive the discriminant words where a corpus does not mark them."""
    prepositions = language.words.prepositions

    def cues(frame: Annotation) -> tuple[int, ...]:
        if example.words[frame.unit[0]] not in language.training.ambiguous_verbs:
            return ()
        later = (span for span in frame.spans if span.start > frame.unit[0])
        return tuple(s.start for s in later if example.words[s.start] in prepositions or s.role in ROLES.recipients)

    frames = tuple(frame if frame.cues is not None else replace(frame, cues=cues(frame)) for frame in example.frames)
    return replace(example, frames=frames)


def as_commands(unit: LexicalUnit, language: Language) -> list[Example]:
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
        if spans and (frame_type(unit.frame).intransitive or words[spans[0].start] not in language.words.prepositions):
            labels = Annotation(unit.frame, tuple(range(len(unit.lemma))), tuple(spans))
            commands[tuple(words)] = with_cues(Example(tuple(words), (with_action(labels, words, language),)), language)
    return list(commands.values())


class Recombiner:
    """Gives a sentence the things and places of other frames, or another verb of its own frame."""

    def __init__(self, language: Language, examples: Iterable[Example], units: Iterable[LexicalUnit] = ()) -> None:
        self._language = language
        self._function_words = language.words.prepositions | language.words.determiners | language.training.phrase_ends
        self._nouns: dict[bool, list[tuple[str, ...]]] = {True: [], False: []}
        for example in examples:
            for start, end, is_place in self._noun_phrases(example):
                self._nouns[is_place].append(example.words[start:end])
        self._verbs: dict[str, list[str]] = {}
        for unit in units:
            if len(unit.lemma) == 1 and unit.lemma[0] not in language.training.ambiguous_verbs:
                self._verbs.setdefault(unit.frame, []).append(unit.lemma[0])

    def _noun_phrases(self, example: Example) -> list[tuple[int, int, bool]]:
        """The words between a determiner and the next function word, and whether a preposition governs them."""
        found = {}
        for frame in example.frames:
            for span in frame.spans:
                if span.role in _NO_THINGS:
                    continue
                for start in range(span.start + 1, span.end):
                    if example.words[start - 1] not in self._language.words.determiners:
                        continue
                    end = next(
                        (i for i in range(start, span.end) if example.words[i] in self._function_words), span.end
                    )
                    if end > start and self._language.training.after_relational_nouns.isdisjoint(
                        example.words[end : end + 1]
                    ):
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
        labels = with_action(replace(swapped.frames[0], action=None, cues=()), swapped.words, self._language)
        return replace(swapped, frames=(labels,))


def openings(examples: Iterable[Example]) -> list[tuple[str, ...]]:
    """What speakers say before the verb, such as "robot could you"."""
    return [
        example.words[: example.frames[0].unit[0]]
        for example in examples
        if example.frames and example.frames[0].action != INFORM and example.frames[0].unit[0] <= 4
    ]


def with_opening(
    command: Example, opening: Sequence[str], subject_roles: dict[str, str], language: Language
) -> Example:
    """A bare imperative after an opening, whose word for the robot fills the frame's subject role."""
    example = command.spliced(0, 0, opening)
    frame = example.frames[0]
    at = next((index for index, word in enumerate(opening) if (word,) == language.words.pronouns.addressee), None)
    if at is None:
        return example
    if frame.frame not in subject_roles:
        return command
    subject = Span(subject_roles[frame.frame], at, at + 1, at)
    return replace(example, frames=(replace(frame, spans=(subject, *frame.spans)), *example.frames[1:]))


def subject_roles(examples: Iterable[Example], language: Language) -> dict[str, str]:
    """Per frame, the role that these examples give to the "you" of "can you"."""
    return {
        frame.frame: span.role
        for example in examples
        for frame in example.frames
        for span in frame.spans
        if example.words[span.start : span.end] == language.words.pronouns.addressee
        if span.start < frame.unit[0] and frame.action != INFORM
    }

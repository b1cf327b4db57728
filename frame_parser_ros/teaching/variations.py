"""Turns a few lessons into many sentences: other things and verbs, inside the grammar's requests, bans and stories."""

import random
from collections.abc import Sequence
from dataclasses import replace

from ..languages.language import Language
from ..model.roles import slots_of
from ..semantics.example import INEXPRESSIBLE, REQUEST, TALK, Annotation, Example, Span
from ..semantics.inventory import INFORM, ROLES, STOP, UNKNOWN_TASK, frame_type
from ..semantics.tags import CORE, KIND, Tag
from ..training.augment import subject_roles
from .syllabus import Syllabus, end_of, survey, verb_of

_NOUN = Tag(CORE, KIND)


def bare_command(example: Example, language: Language) -> Example | None:
    """A plain imperative from its verb on, without "can you" and "please". None for any other sentence."""
    if example.act != REQUEST or len(example.frames) != 1:
        return None
    (frame,) = example.frames
    first, verb = frame.unit[0], verb_of(frame, example)
    before = {example.words[span.start : span.end] for span in frame.spans if span.start < first}
    words = language.training.lessons
    is_bare_verb = not words.no_imperative.search(verb) and words.speaker_subjects.isdisjoint(
        example.words[first - 1 : first]
    )
    if frame.action == INFORM or not is_bare_verb or before - {language.words.pronouns.addressee}:
        return None
    if not words.openings.issuperset(example.words[:first]):
        return None
    end = len(example.words)
    while end > end_of(frame) and example.words[end - 1] in words.closings:
        end -= 1
    plain = replace(example, frames=(replace(frame, negated=False, cues=None),))
    return plain.spliced(end, len(example.words), ()).spliced(0, first, ())


def _clause_end(example: Example, frame: Annotation, language: Language) -> int | None:
    """Where a host's clause ends, if it is its verb and arguments with nothing between, and shares none of them."""
    end = frame.unit[0] + 1
    for span in frame.spans:
        if span.start == end:
            end = span.end
        elif example.words[span.start : span.end] != language.words.pronouns.addressee:
            return None
    others = (span for other in example.frames if other is not frame for span in other.spans)
    is_whole = len(frame.unit) == 1 and end > frame.unit[0] + 1
    return end if is_whole and not any(frame.unit[0] <= span.start < end for span in others) else None


class Variations:
    """Draws sentences that follow from a syllabus. `borrowed` are FrameNet's commands for its frames."""

    def __init__(self, syllabus: Syllabus, borrowed: Sequence[Example] = ()) -> None:
        self._syllabus, self._borrowed = syllabus, borrowed
        self._language = language = syllabus.language
        self._survey, self._words, self._inflection = survey(language), language.training.lessons, language.inflection
        hosts, forms = self._words.host_verbs, self._inflection.rules
        self._host_forms = {self._inflection.inflect(verb, form): form for verb in hosts for form in forms}
        # The form of each verb that lends its request. One word may be several, of which the first listed holds.
        asking = reversed(self._inflection.requests or (self._inflection.gerund,))
        self._asking = {self._inflection.inflect(verb, form): form for form in asking for verb in hosts}
        grammar = [example for example in self._survey.sentences if not syllabus.overrules(example)]
        self._nouns = sorted(
            {
                example.words[span.start + 1 + skipped : span.end]
                for example in grammar
                for frame in example.frames
                for span in frame.spans
                for skipped in (0, 1)
                if span.head == span.end - 1 and 0 < span.end - span.start - 1 - skipped <= 2
                if example.words[span.start + skipped] == self._words.definite_article and span.role in ROLES.concrete
            }
        )
        # Where they agree, a noun comes with its own article.
        self._phrases = sorted(
            {
                example.words[span.head - 1 : span.head + 1]
                for example in (grammar if self._inflection.agreement else ())
                for frame in example.frames
                for span in frame.spans
                if span.head and span.head > span.start and span.role in ROLES.concrete
                if example.words[span.head - 1] in language.naming.articles
            }
        )
        self._subjects = subject_roles([*grammar, *syllabus.examples], language)
        self._commands: dict[tuple[str, str | None], list[Example]] = {}
        for command in filter(None, (bare_command(example, language) for example in syllabus.examples)):
            if not self._syllabus.is_fixed(command):
                self._commands.setdefault((command.frames[0].frame, command.frames[0].action), []).append(command)
        self._unknown_verbs = sorted(
            {
                verb_of(f, e)
                for e in grammar
                for f in e.frames
                if f.frame == UNKNOWN_TASK and f.unit == (0,) and f.spans and not f.skill
            }
            - self._survey.actions.keys()
        )
        self._hosts = [
            (example, frame, end)
            for example in grammar
            for frame in example.frames
            if verb_of(frame, example) in self._words.host_verbs or verb_of(frame, example) in self._asking
            if frame.frame != UNKNOWN_TASK and (end := _clause_end(example, frame, language))
        ]
        self._stories = [
            example.words[: index + 1]
            for example in grammar
            if example.act == TALK and self._words.retractions.isdisjoint(example.words)
            for index, word in enumerate(example.words[:6])
            if index and word in self._host_forms
            if not (self._inflection.requests and word in self._asking)  # "ora porti" may be a request
            if not (self._inflection.agreement and example.words[index - 1] in language.words.determiners)  # "la porta"
        ]

    def draw(self, rng: random.Random) -> Example:
        """One sentence."""
        lesson = self._syllabus.draw_lesson(rng).example
        command = bare_command(lesson, self._language)
        if rng.random() < 0.12:
            return lesson
        if command is None:
            return lesson if self._syllabus.is_fixed(lesson) else self._with_other_nouns(lesson, rng)
        if not self._syllabus.is_fixed(command):
            command = self._recombined(command, rng)
        kind = rng.random()
        if self._borrowed and rng.random() < 0.25:
            command = rng.choice(self._borrowed)
        elif kind < 0.12 and self._unknown_verbs and not self._survey.is_common(command.words[0]):
            return self._unknown_task(command, rng)
        if kind > 0.92 and self._stories:
            *opening, verb = rng.choice(self._stories)
            told = self._inflected(command.words[0], self._host_forms[verb], rng)
            return Example((*opening, told, *command.words[1:]), (), TALK)
        return command if kind > 0.75 or not self._hosts else self._hosted(command, *rng.choice(self._hosts), rng)

    def _inflected(self, verb: str, form: str, rng: random.Random) -> str:
        """An imperative may not show its conjugation, and then each is taught."""
        lemmas = self._survey.lemmas(verb)
        return self._inflection.inflect(rng.choice(lemmas) if lemmas[1:] else lemmas[0], form)

    def _with_other_nouns(self, example: Example, rng: random.Random) -> Example:
        """Other things after a determiner, and after the preposition of an argument that has none."""
        starts = {span.start for frame in example.frames for span in frame.spans}
        ends = {span.end for frame in example.frames for span in frame.spans if span.role not in ROLES.worded}
        verbs = {position for frame in example.frames for position in frame.unit}
        determiners = self._language.words.determiners
        for end in sorted(ends, reverse=True):
            start = end
            while start - 1 not in starts and example.words[start - 1] not in determiners:
                start -= 1
            is_thing = start < end and example.words[start - 1] in (*determiners, self._words.bare_preposition)
            if is_thing and verbs.isdisjoint(range(start, end)) and rng.random() < 0.6:
                if self._phrases:
                    example = self._with_phrase(example, start, end, rng)
                    continue
                *first, last = rng.choice(self._nouns)
                example = example.spliced(start, end, [last], [_NOUN]).spliced(
                    start, start, first, [_NOUN] * len(first)
                )
                if example.words[start - 1] == self._words.bare_preposition and rng.random() < 0.5:
                    example = example.spliced(start, start, [rng.choice(self._words.added_determiners)])
        return example

    def _with_phrase(self, example: Example, start: int, end: int, rng: random.Random) -> Example:
        """Another noun with its article. After any other determiner the noun stays, since they must agree."""
        article, noun = rng.choice(self._phrases)
        if example.words[start - 1] == self._words.bare_preposition:
            return example.spliced(start, end, [noun], [_NOUN]).spliced(start, start, [article])
        if example.words[start - 1] not in self._language.naming.articles:
            return example
        return example.spliced(start, end, [noun], [_NOUN]).spliced(start - 1, start, [article])

    def _recombined(self, command: Example, rng: random.Random) -> Example:
        """The command with the arguments of another like it, with one of FrameNet's verbs, and with other nouns."""
        (frame,) = command.frames
        if frame.action == STOP or not frame.spans:
            return command
        alike = [
            other
            for other in self._commands[frame.frame, frame.action]
            if [span.role for span in other.frames[0].spans[:1]] == [frame.spans[0].role]
        ]
        # A common verb may owe its meaning to the arguments that it has.
        if rng.random() < 0.7 and not self._survey.is_common(command.words[0]):
            command = _with_tail(_with_verb(rng.choice(alike), command), rng.choice(alike))
        verbs = self._syllabus.verbs.get(frame.frame, ())
        if verbs and len(command.frames[0].unit) == 1 and rng.random() < 0.4:
            command = command.spliced(0, 1, [rng.choice(verbs)])
        command = self._with_other_nouns(command, rng)
        first = command.frames[0].spans[0]
        if command.words[first.start] == self._words.definite_article and first.end > first.start + 1:
            if (kind := rng.random()) < 0.15:
                return command.spliced(first.start, first.start + 1, [rng.choice(self._words.other_determiners)])
            if kind < 0.2:
                return command.spliced(first.start, first.end, [self._words.pronoun])
        return command

    def _unknown_task(self, command: Example, rng: random.Random) -> Example:
        """The same things under a verb that is still unknown, lest they alone come to mean the frame."""
        words = (rng.choice(self._unknown_verbs), *command.words[1:])
        roles = {slot: role for role, slot in frame_type(UNKNOWN_TASK).slots.items()}
        (frame,) = command.frames
        slots = slots_of(frame.frame, [(s.role, words[s.start : s.end]) for s in frame.spans], self._language)
        spans = tuple(replace(frame.spans[at], role=roles[slot]) for slot, at in slots.items() if slot in roles)
        unknown = Annotation(UNKNOWN_TASK, (0,), spans, UNKNOWN_TASK.lower(), skill="")
        return Example(words, (unknown,), INEXPRESSIBLE, planned=True)

    def _hosted(self, command: Example, host: Example, frame: Annotation, end: int, rng: random.Random) -> Example:
        start = frame.unit[0]
        form, pronouns = self._asking.get(host.words[start]), self._language.words.pronouns
        is_attached = any(s.start == 1 == s.end - 1 for s in command.frames[0].spans) and (
            command.words[1] in pronouns or command.words[1] in pronouns.present
        )
        if form in self._inflection.pronoun_first and is_attached:
            return command
        if form and (self._inflection.requests or host.words[start] not in self._words.host_verbs):
            command = command.spliced(0, 1, [self._inflected(command.words[0], form, rng)])
        (guest,) = command.spliced(0, 0, host.words[:start]).frames
        subject = self._subjects.get(guest.frame, "")
        you = tuple(Span(subject, s.start, s.end, s.head) for s in frame.spans if s.start < start and subject)
        guest = replace(guest, spans=(*you, *guest.spans), negated=frame.negated, early=frame.early)
        example = host.spliced(start, end, command.words, command.tags or list(map(Tag, command.zones)))
        frames = tuple(guest if old is frame else new for old, new in zip(host.frames, example.frames, strict=True))
        return replace(example, frames=frames)


def _with_verb(command: Example, donor: Example) -> Example:
    """The command under the donor's verb, where both are one word; else the donor."""
    both_simple = command.frames[0].unit == donor.frames[0].unit == (0,)
    return command.spliced(0, 1, donor.words[:1]) if both_simple else donor


def _with_tail(command: Example, donor: Example) -> Example:
    """The command up to the end of its first argument, then what follows the donor's first argument."""
    (frame,), (other,) = command.frames, donor.frames
    if any(labels.unit[-1] >= labels.spans[0].start for labels in (frame, other)):
        return command
    cut, donor_cut = frame.spans[0].end, other.spans[0].end
    shift = cut - donor_cut
    tail = (Span(s.role, s.start + shift, s.end + shift, s.head and s.head + shift) for s in other.spans[1:])
    spans = (frame.spans[0], *tail)
    return Example((*command.words[:cut], *donor.words[donor_cut:]), (replace(frame, spans=spans),))

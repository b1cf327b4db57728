"""The stream of sentences that a robot's model learns from, and is reminded of when it is retrained."""

import random
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from ..corpora.framenet import LexicalUnit
from ..corpora.grammar import Grammar
from ..corpora.sentences import labelled_example, own_lines
from ..corpora.talk import verb_forms
from ..languages.language import ENGLISH, Language
from ..model.windows import LONGEST_TRAINED, WINDOW
from ..network.lexicon import Lexicon
from ..semantics.example import TALK, Annotation, Example, Span
from ..semantics.inventory import FRAMES, INFORM
from .augment import Recombiner, with_cues
from .own_voice import own_voice
from .recipes import FrameNetCommands, Sentences
from .speech import gibberish, with_alternative, with_noise, with_strange_verb
from .tree_variations import TreeVariations

Item = TypeVar("Item")

_SURVEYED_SENTENCES = 6000
_STRANGE_VERB_SHARE = 0.3


@dataclass(frozen=True)
class Shares:
    """The relative weight of each source. One that is absent is left out."""

    grammar: float = 0.8
    commands: float = 0.0
    framenet: float = 0.06
    narration: float = 0.03
    negatives: float = 0.1
    gibberish: float = 0.012
    # Those that are labelled as trees.
    sentences: float = 0.0
    # The grammar's rule of that name.
    hard: float = 0.0
    own_voice: float = 0.0


class Rehearsal:
    """Draws from the grammar and from whichever corpora there are. Nothing among `excluded` is ever drawn."""

    def __init__(
        self,
        lexicon: Lexicon,
        commands: Sequence[Example] = (),
        units: Sequence[LexicalUnit] = (),
        negatives: Sequence[Example] = (),
        excluded: Sentences = (),
        language: Language = ENGLISH,
        sentences: Sequence[Example] | None = None,
    ) -> None:
        self._language, self._grammar, self._sentences = language, Grammar(language), sentences
        self._commands = [in_our_conventions(example, language) for example in commands]
        self._negatives = negatives
        self._excluded = excluded
        verbs = verb_forms(language)
        rare = [entry for entry in lexicon.entries[3000:] if entry.isalpha() and len(entry) > 3 and entry not in verbs]
        self._rare_words = rare or [language.spelling.alphabet]
        self._other_verbs = _other_verbs(lexicon, self._grammar, verbs)
        self._recombiner = Recombiner(language, self._commands)
        rng = random.Random(0)
        survey = [self._grammar.generate(rng, "request") for _ in range(_SURVEYED_SENTENCES if units else 0)]
        # FrameNet also files "dust" under Placing; a robot takes its sentences only for verbs that mean a robot's task.
        meant = {(f.frame, example.words[f.unit[0]]) for example in survey for f in example.frames}
        self._framenet = FrameNetCommands(
            [unit for unit in units if (unit.frame, unit.lemma[0]) in meant],
            [
                e
                for e in survey
                if e.frames[0].spans
                and not language.training.lessons.no_imperative.search(e.words[e.frames[0].unit[0]])
            ],
        )
        self._narration = [Example(sentence.words, (), TALK) for unit in units for sentence in _narration(unit)]

    def sample(self, count: int, shares: Shares, rng: random.Random) -> list[Example]:
        """Fresh sentences, some with a speaker's slips and a recogniser's noise."""
        labelled, echoes = self._labelled(rng), own_voice(self._language, rng)
        sources: list[tuple[float, Callable[[], Example]]] = [
            (shares.grammar, lambda: self._generated(rng)),
            (shares.sentences, lambda: next(labelled)),
            (shares.own_voice, lambda: next(echoes)),
            (shares.hard, lambda: self._grammar.generate(rng, "hard")),
            (shares.commands * bool(self._commands), lambda: self._command(rng)),
            (shares.framenet * bool(self._framenet), lambda: self._framenet.sample(1, rng)[0]),
            (shares.narration * bool(self._narration), lambda: rng.choice(self._narration)),
            (shares.negatives * bool(self._negatives), lambda: rng.choice(self._negatives)),
            (shares.gibberish, lambda: gibberish(self._rare_words, self._language, rng)),
        ]
        weights, draws = zip(*sources, strict=True)
        examples: list[Example] = []
        while len(examples) < count:
            example = rng.choices(draws, weights)[0]()
            if example.words in self._excluded:
                continue
            example = example if example.tree else self.spoken(example, rng)
            if (
                len(example.words) <= (WINDOW if example.tree else LONGEST_TRAINED)
                and example.words not in self._excluded
            ):
                examples.append(with_cues(example, self._language))
        return examples

    def _labelled(self, rng: random.Random) -> Iterator[Example]:
        """All in turn, and again in another order. With none given they are the language's own, read when drawn."""
        if self._sentences is None:
            read = (labelled_example(line, self._language) for line in _in_turn(own_lines(self._language), rng))
            yield from (example for example in read if example.words)
        else:
            variations = TreeVariations(self._sentences, self._language, rng)
            yield from (
                variations.varied(one) for one in _in_turn(self._sentences, rng) if one.words not in self._excluded
            )

    def spoken(self, example: Example, rng: random.Random) -> Example:
        """The sentence as it might reach the parser; more often than not, unchanged."""
        if rng.random() < 0.14:
            example = with_alternative(example, self._grammar, rng)
        while rng.random() < 0.25:
            example = with_noise(example, self._rare_words, self._language, rng)
        return example

    def _generated(self, rng: random.Random) -> Example:
        example = self._grammar.generate(rng)
        is_strange = rng.random() < _STRANGE_VERB_SHARE
        return with_strange_verb(example, self._other_verbs, self._language, rng) if is_strange else example

    def _command(self, rng: random.Random) -> Example:
        example = rng.choice(self._commands)
        return self._recombiner.with_other_nouns(example, rng) if rng.random() < 0.35 else example


def _in_turn(items: Sequence[Item], rng: random.Random) -> Iterator[Item]:
    while items:
        yield from rng.sample(items, len(items))


def _other_verbs(lexicon: Lexicon, grammar: Grammar, known: Collection[str]) -> list[str]:
    """Words that the grammar never says: those that could be an order, or else are known in two further forms."""
    inflection, said = grammar.language.inflection, grammar.vocabulary
    words = (entry for entry in lexicon.entries if entry.isalpha() and len(entry) > 3 and entry not in said)
    if inflection.dictionary_forms:
        lemmas = ((word, inflection.lemmas(word)) for word in words if word not in known)
        return [guesses[0] for word, guesses in lemmas if guesses != [word] and said.isdisjoint(guesses)]
    return [word for word in words if sum(map(lexicon.knows, set(inflection.forms(word)))) > 2]


def _narration(unit: LexicalUnit) -> list[Example]:
    """Short sentences in which someone does what the verb says, rather than being told to."""
    if unit.frame in FRAMES and FRAMES[unit.frame].actions == (INFORM,):
        return []
    return [s for s in unit.sentences if len(s.words) <= 18 and s.words[s.frames[0].unit[0]] != unit.lemma[0]]


def in_our_conventions(example: Example, language: Language = ENGLISH) -> Example:
    """A HuRIC sentence labelled as a planner needs it.

    A fact inside a request ("the mug that is on the table", "check whether it is on the table") is nothing to `inform`,
    one verb evokes one frame, and a person is guided, not carried.
    """
    frames: list[Annotation] = []
    for frame in example.frames:
        names = language.training.huric_roles.get(frame.frame, {})
        frame = replace(frame, spans=tuple(replace(span, role=names.get(span.role, span.role)) for span in frame.spans))
        previous = frames[-1] if frames else None
        if previous and previous.unit == frame.unit:
            frames[-1] = replace(previous, spans=tuple(sorted({*previous.spans, *frame.spans}, key=lambda s: s.start)))
        elif previous and frame.action == INFORM and _is_embedded(frame, previous, example.words, language):
            frames[-1] = _absorbing(previous, frame)
        else:
            frames.append(_guided(frame, example.words, language))
    return replace(example, frames=tuple(frames))


def _is_embedded(fact: Annotation, outer: Annotation, words: Sequence[str], language: Language) -> bool:
    inside_argument = any(span.start <= fact.unit[0] < span.end for span in outer.spans)
    relative = words[fact.unit[0] - 1] in language.training.relative_pronouns and outer.action != INFORM
    asked = not language.training.question_links.isdisjoint(words[outer.unit[-1] : fact.unit[0]])
    return inside_argument or relative or asked


def _absorbing(outer: Annotation, fact: Annotation) -> Annotation:
    """Stretch the argument that a relative clause describes over that clause."""
    end = max([fact.unit[-1] + 1, *(span.end for span in fact.spans)])
    if any(fact.unit[0] <= span.start < end for span in outer.spans):
        return outer
    return replace(outer, spans=tuple(replace(s, end=end) if s.end == fact.unit[0] - 1 else s for s in outer.spans))


def _guided(frame: Annotation, words: Sequence[str], language: Language) -> Annotation:
    carried = [words[span.start : span.end] for span in frame.spans if span.role == "Theme"]
    if frame.frame != "Bringing" or not any(carried == [(word,)] for word in language.training.speaker_objects):
        return frame
    renamed = {"Theme": "Cotheme", "Agent": "Theme"}
    spans = tuple(Span(renamed.get(s.role, s.role), s.start, s.end, s.head) for s in frame.spans)
    return replace(frame, frame="Cotheme", action="guide", spans=spans)

"""What speakers and recognisers do to a sentence: slips, rejected alternatives, fillers and mishearings."""

import random
from collections.abc import Sequence
from dataclasses import replace
from os.path import commonprefix

from ..corpora.grammar import Grammar
from ..languages.language import Language
from ..languages.rewriting import by_every_rule
from ..semantics.example import TALK, Example, Span
from ..semantics.inventory import INFORM, ROLES, UNKNOWN_TASK
from ..semantics.tags import CORE, NAME, Tag

# Per role, the grammar's rule for something else that the speaker might have said.
_DECOYS = {role: rule for rule, roles in ROLES.grammar_rules.items() for role in roles}


def with_alternative(example: Example, grammar: Grammar, rng: random.Random) -> Example:
    """Add an unlabelled alternative to one argument: "the hall, no, the lab" or "the mug, not the glass"."""
    spans = [
        span
        for frame in example.frames
        for span in frame.spans
        if span.role in _DECOYS and span.start > frame.unit[-1] and frame.action != INFORM and not frame.negated
    ]
    if not spans:
        return example
    span, speech = rng.choice(spans), grammar.language.training.speech
    decoy = grammar.generate(rng, _DECOYS[span.role]).words
    said = example.words[span.start : span.end]
    preposition = (
        said[:1] if said[0] in speech.repeated_prepositions and len(said) > 1 and span.role != "Direction" else ()
    )
    repeated = preposition if rng.random() < 0.4 else ()
    if len(said) > 2 and rng.random() < 0.25:  # "the red mug, not the blue one"
        decoy = (speech.another_of_them[0], *grammar.generate(rng, "adjective").words, *speech.another_of_them[1:])
    if rng.random() < 0.45:
        is_last_frame = span in example.frames[-1].spans
        at = max(other.end for other in example.frames[-1].spans) if is_last_frame and rng.random() < 0.4 else span.end
        return example.spliced(at, at, (*grammar.generate(rng, "rejection").words, *repeated, *decoy))
    slip = (*preposition, *decoy, *grammar.generate(rng, "repair").words)
    if rng.random() < 0.12:
        slip = (speech.contrast[0], *preposition, *decoy, speech.contrast[1])
    if preposition and not repeated:
        example = example.spliced(span.start, span.start + 1, ())
    return example.spliced(span.start, span.start, slip)


def _misspelt(word: str, language: Language, rng: random.Random) -> list[str]:
    at = rng.randrange(1, len(word))
    vowels, alphabet = language.training.speech.vowels, language.spelling.alphabet
    edit = rng.choice(("", " " + word[at], rng.choice(vowels), word[at] * 2, rng.choice(alphabet)))
    return (word[:at] + edit + word[at + 1 :]).split()


def with_noise(example: Example, rare_words: Sequence[str], language: Language, rng: random.Random) -> Example:
    """One fault that leaves the meaning as it was."""
    at = rng.randrange(len(example.words))
    word, speech = example.words[at], language.training.speech
    is_verb = any(at in frame.unit for frame in example.frames)
    splits_verb = any(frame.unit[0] < at <= frame.unit[-1] for frame in example.frames)
    nouns = [
        span.head
        for frame in example.frames
        for span in frame.spans
        if _names_a_thing(span) and span.head is not None and len(example.words[span.head]) > 2
    ]
    nouns += [
        index for index, tag in enumerate(example.tags) if tag == Tag(CORE, NAME) and len(example.words[index]) > 3
    ]
    kind = rng.random()
    if kind < 0.22 and not splits_verb:
        return example.spliced(at, at, rng.choice(speech.fillers))
    if kind < 0.3 and not splits_verb and word not in speech.never_doubled:
        return example.spliced(at, at, [word])
    if kind < 0.38 and (articles := [i for i, other in enumerate(example.words[:-1]) if other in speech.droppable]):
        dropped = rng.choice(articles)
        if not any(dropped in frame.unit for frame in example.frames):
            return example.spliced(dropped, dropped + 1, ())
    if kind < 0.5:  # as people type
        for dropped in reversed([i for i, other in enumerate(example.words[:-1]) if other in speech.droppable]):
            if not any(dropped in frame.unit for frame in example.frames):
                example = example.spliced(dropped, dropped + 1, ())
        return example
    if kind < 0.85 and nouns:
        noun = rng.choice(nouns)
        heard = _misspelt(example.words[noun], language, rng) if kind < 0.62 else [rng.choice(rare_words)]
        return example.spliced(noun, noun + 1, heard)
    for first, second, joined in speech.run_together:
        if example.words[:2] == (first, second) and not any(1 in frame.unit for frame in example.frames):
            return example.spliced(1, 2, ()).spliced(0, 1, [joined])
    if (written := tuple(by_every_rule(speech.misspellings, other) for other in example.words)) != example.words:
        return replace(example, words=written)
    if word in speech.homophones and not (is_verb and len(example.words) < 4):
        return example.spliced(at, at + 1, [rng.choice(speech.homophones[word])])
    return example


def with_strange_verb(example: Example, verbs: Sequence[str], language: Language, rng: random.Random) -> Example:
    """An unknown task under another verb, so that any verb at all gets the general roles."""
    plain = [f.unit for f in example.frames if f.frame == UNKNOWN_TASK and not f.skill and f.spans and len(f.unit) == 1]
    if not (plain and verbs):
        return example
    at, verb = plain[0][0], rng.choice(verbs)
    forms = [language.inflection.inflect(verb, form) for form in language.inflection.requests]
    ending = example.words[at][::-1]
    alike = max(forms, key=lambda form: len(commonprefix([form[::-1], ending])), default=verb)
    return example.spliced(at, at + 1, [alike])


def _names_a_thing(span: Span) -> bool:
    return span.end - span.start > 1 and _DECOYS.get(span.role) in ("bare_thing", "place", "checked")


def gibberish(rare_words: Sequence[str], language: Language, rng: random.Random) -> Example:
    """Keyboard noise, word salad, or a recogniser stuck on one word."""
    kind, length = rng.random(), rng.randint(1, 7)
    if kind < 0.4:
        words = ["".join(rng.choices(language.spelling.alphabet, k=rng.randint(2, 7))) for _ in range(length)]
    else:
        words = rng.choices(rare_words, k=length) if kind < 0.85 else [rng.choice(rare_words)] * length
    return Example(tuple(words), (), TALK)

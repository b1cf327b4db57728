"""What speakers and recognisers do to a sentence: slips, rejected alternatives, fillers and mishearings."""

import random
import string
from collections.abc import Sequence
from dataclasses import replace

from ..corpora.example import TALK, Example, Span
from ..corpora.grammar.generator import Grammar
from ..semantics.inventory import INFORM

_FILLERS = ("um", "uh", "er", "uh", "um", "erm", "hmm", "ah", "like", "you know")
_HOMOPHONES = {
    word: [other for other in group.split() if other != word]
    for group in (
        "to two too 2|for four 4|right write|wait weight|the a|the de|there their|them then|and an|and in|meet meat|"
        "by buy|here hear|one won|off of|close clothes|your you're|me my|find fine|hall haul|shelf self|pair pear"
    ).split("|")
    for word in group.split()
    if word not in ("off", "of", "your", "2", "4", "two", "four", "one", "in", "then", "my")
}
# Per role, the grammar's rule for something else that the speaker might have said.
_DECOYS = {
    **dict.fromkeys(("Theme", "Sought_entity", "Entity"), "bare_thing"),
    **dict.fromkeys(("Goal", "Source", "Ground"), "place"),
    **dict.fromkeys(("Cotheme", "Recipient", "Beneficiary"), "name"),
    **{"Device": "checked", "Container_portal": "checked", "Containing_object": "checked", "Direction": "side"},
    **{"Distance": "length", "Duration": "duration", "Angle": "angle"},
}
# Those that a speaker says again when correcting an argument: "to the hall, no, to the lab".
_REPEATABLE_PREPOSITIONS = ("to", "from", "into", "in", "on", "for", "with", "by", "onto")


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
    span = rng.choice(spans)
    decoy = grammar.generate(rng, _DECOYS[span.role]).words
    said = example.words[span.start : span.end]
    preposition = said[:1] if said[0] in _REPEATABLE_PREPOSITIONS and len(said) > 1 and span.role != "Direction" else ()
    repeated = preposition if rng.random() < 0.4 else ()
    if len(said) > 2 and rng.random() < 0.25:  # "the red mug, not the blue one"
        decoy = ("the", *grammar.generate(rng, "adjective").words, "one")
    if rng.random() < 0.45:
        is_last_frame = span in example.frames[-1].spans
        at = max(other.end for other in example.frames[-1].spans) if is_last_frame and rng.random() < 0.4 else span.end
        return example.spliced(at, at, (*grammar.generate(rng, "rejection").words, *repeated, *decoy))
    slip = (*preposition, *decoy, *grammar.generate(rng, "repair").words)
    if rng.random() < 0.12:
        slip = ("not", *preposition, *decoy, "but")
    if preposition and not repeated:
        example = example.spliced(span.start, span.start + 1, ())
    return example.spliced(span.start, span.start, slip)


def _misspelt(word: str, rng: random.Random) -> list[str]:
    at = rng.randrange(1, len(word))
    edit = rng.choice(("", " " + word[at], rng.choice("aeiou"), word[at] * 2, rng.choice(string.ascii_lowercase)))
    return (word[:at] + edit + word[at + 1 :]).split()


def with_noise(example: Example, rare_words: Sequence[str], rng: random.Random) -> Example:
    """One fault that leaves the meaning as it was."""
    at = rng.randrange(len(example.words))
    word = example.words[at]
    is_verb = any(at in frame.unit for frame in example.frames)
    splits_verb = any(frame.unit[0] < at <= frame.unit[-1] for frame in example.frames)
    nouns = [
        span.head
        for frame in example.frames
        for span in frame.spans
        if _names_a_thing(span) and span.head is not None and len(example.words[span.head]) > 2
    ]
    kind = rng.random()
    if kind < 0.25 and not splits_verb:
        return example.spliced(at, at, rng.choice(_FILLERS).split())
    if kind < 0.35 and not splits_verb and word not in ("not", "no"):
        return example.spliced(at, at, [word])
    if kind < 0.45 and (articles := [i for i, other in enumerate(example.words[:-1]) if other in ("the", "a")]):
        dropped = rng.choice(articles)
        if not any(dropped in frame.unit for frame in example.frames):
            return example.spliced(dropped, dropped + 1, ())
    if kind < 0.85 and nouns:
        noun = rng.choice(nouns)
        heard = _misspelt(example.words[noun], rng) if kind < 0.62 else [rng.choice(rare_words)]
        return example.spliced(noun, noun + 1, heard)
    if "'s" in example.words[1:3] and example.words[0] in ("what", "who", "where"):
        at = example.words.index("'s")
        if not any(at in frame.unit for frame in example.frames):
            return example.spliced(at, at + 1, ()).spliced(at - 1, at, [example.words[at - 1] + "s"])
    if "n't" in example.text:
        return replace(example, words=tuple(other.replace("n't", "nt") for other in example.words))
    if word in _HOMOPHONES and not (is_verb and len(example.words) < 4):
        return example.spliced(at, at + 1, [rng.choice(_HOMOPHONES[word])])
    return example


def _names_a_thing(span: Span) -> bool:
    return span.end - span.start > 1 and _DECOYS.get(span.role) in ("bare_thing", "place", "checked")


def gibberish(rare_words: Sequence[str], rng: random.Random) -> Example:
    """Keyboard noise, word salad, or a recogniser stuck on one word."""
    kind, length = rng.random(), rng.randint(1, 7)
    if kind < 0.4:
        words = ["".join(rng.choices(string.ascii_lowercase, k=rng.randint(2, 7))) for _ in range(length)]
    else:
        words = rng.choices(rare_words, k=length) if kind < 0.85 else [rng.choice(rare_words)] * length
    return Example(tuple(words), (), TALK)

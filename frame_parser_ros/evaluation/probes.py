"""Tests of whether the attention is the true reason for a decision."""

import random
from collections.abc import Sequence
from statistics import fmean

from ..languages.language import ENGLISH, Language
from ..model.reader import Reader
from ..network.lexicon import UNKNOWN_WORD
from ..semantics.example import Example
from ..semantics.inventory import FRAMES, INFORM
from .measures import share


def faithfulness(reader: Reader, examples: Sequence[Example]) -> dict[str, float]:
    """Points of the frame's probability lost by masking the most attended word, and by masking another at random."""
    rng = random.Random(0)
    sentences = [example.words for example in examples if len(example.words) > 1]
    frames = [reading.frames[0] for reading in reader.read(sentences, one_frame=True)]

    def drop(masked: Sequence[int]) -> float:
        changed = [(*words[:i], UNKNOWN_WORD, *words[i + 1 :]) for words, i in zip(sentences, masked, strict=True)]
        return 100 * fmean(
            before.frame_probabilities.max() - after.frames[0].frame_probabilities[before.frame_probabilities.argmax()]
            for before, after in zip(frames, reader.read(changed, one_frame=True), strict=True)
        )

    attended = [frame.attention.index(max(frame.attention)) for frame in frames]
    others = [rng.choice([i for i in range(len(w)) if i != top]) for w, top in zip(sentences, attended, strict=True)]
    return {"drop, attended": drop(attended), "drop, random": drop(others)}


def crossed_sentences(training: Sequence[Example], count: int = 400, language: Language = ENGLISH) -> list[Example]:
    """Training sentences whose object is replaced by one that their verb never had, as in "inspect the red shoes"."""
    rng = random.Random(0)
    carriers: dict[tuple[str, str], list[tuple[Example, int, int]]] = {}
    seen: dict[str, set[str]] = {}
    objects = set()
    for example in training:
        (frame,) = example.frames
        verb = example.words[frame.unit[0]]
        seen.setdefault(verb, set()).update(example.words)
        slots = FRAMES[frame.frame].slots if frame.frame in FRAMES and frame.action != INFORM else {}
        for span in frame.spans:
            is_definite = example.words[span.start] == language.training.lessons.definite_article
            if slots.get(span.role) == "object" and is_definite and span.end - span.start <= 3:
                carriers.setdefault((frame.frame, verb), []).append((example, span.start, span.end))
                objects.add(example.words[span.start : span.end])
    crossed = []
    pairs, phrases = sorted(carriers), sorted(objects)
    # Each verb of each frame is probed equally often, so that the common ones cannot hide a bias against the rest.
    for index in range(count if pairs else 0):
        frame_name, verb = pairs[index % len(pairs)]
        example, start, end = rng.choice(carriers[frame_name, verb])
        if novel := [phrase for phrase in phrases if phrase[-1] not in seen[verb]]:
            crossed.append(example.spliced(start, end, rng.choice(novel)))
    return crossed


def frame_accuracy(reader: Reader, examples: Sequence[Example]) -> float:
    """The share of one-frame sentences given the right frame."""
    readings = reader.read([example.words for example in examples], one_frame=True)
    return share(e.frames[0].frame == r.frames[0].labels.frame for e, r in zip(examples, readings, strict=True))

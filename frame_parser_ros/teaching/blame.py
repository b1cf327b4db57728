"""Which lessons most likely cost a candidate the sentences that it lost."""

from collections import Counter
from collections.abc import Sequence

from ..corpora.teaching import Lesson
from ..semantics.example import Example
from .syllabus import verb_of

_VERB_WEIGHT = 3.0


def likeliest_causes(lessons: Sequence[Lesson], lost: Sequence[Example], others: Sequence[Example]) -> list[Lesson]:
    """Those whose words, and above all whose verbs, are commoner in the lost sentences than in the rest."""
    in_lost, in_all = (Counter(word for example in part for word in set(example.words)) for part in (lost, others))

    def suspicion(lesson: Lesson) -> float:
        example = lesson.example
        verbs = {verb_of(frame, example) for frame in example.frames}
        shares = {word: in_lost[word] / max(in_all[word], 1) for word in set(example.words)}
        return sum(share * (_VERB_WEIGHT if word in verbs else 1.0) for word, share in shares.items())

    return sorted(lessons, key=suspicion, reverse=True)

"""The paper's measures, and those for whole utterances. All are percentages but the calibration error."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from ..semantics.example import Annotation, Example
from ..semantics.tree import ROOT, Part, Tree

# The paper counts a word as attended from this weight up.
ATTENDED = 0.01


class Outcome(NamedTuple):
    """A gold sentence beside what was read in it, with the attention of each frame read."""

    gold: Example
    read: Example
    attention: Sequence[Sequence[float]] = ()


class Tally(NamedTuple):
    """Counts for precision and recall."""

    right: int
    read: int
    gold: int

    @property
    def f1(self) -> float:
        """100 where there was nothing to find and nothing was found."""
        return 200 * self.right / (self.read + self.gold) if self.read + self.gold else 100.0


def share(hits: Iterable[bool]) -> float:
    """The percentage that are true; 0 of none."""
    values = list(hits)
    return 100 * sum(values) / len(values) if values else 0.0


def tally(outcomes: Iterable[Outcome], items: Callable[[Annotation], Iterable[Hashable]]) -> Tally:
    """Micro counts of the items that each sentence's frames yield."""
    right = read = gold = 0
    for outcome in outcomes:
        wanted, found = (Counter(item for frame in side.frames for item in items(frame)) for side in outcome[:2])
        right, read, gold = right + (wanted & found).total(), read + found.total(), gold + wanted.total()
    return Tally(right, read, gold)


def _bounds(frame: Annotation) -> list[tuple[int, int]]:
    return [(span.start, span.end) for span in frame.spans]


def _roles(frame: Annotation) -> list[tuple[str, int, int]]:
    return [(span.role, span.start, span.end) for span in frame.spans]


def discriminant_f1(attention: Sequence[float], discriminants: Iterable[int]) -> float:
    """One sentence's term of A_D."""
    attended, wanted = {word for word, weight in enumerate(attention) if weight >= ATTENDED}, set(discriminants)
    return Tally(len(attended & wanted), len(attended), len(wanted)).f1


def paper_scores(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """Table 2's measures, Table 1's as `AI|AD` and `AC|AI`, and recall on discriminant words. One frame a sentence."""
    right_frame = [outcome for outcome in outcomes if outcome.gold.frames[0].frame == outcome.read.frames[0].frame]
    looks = [(outcome.gold.frames[0], list(outcome.attention[0])) for outcome in outcomes]
    bounds_right = tally(right_frame, _bounds).right
    return {
        "AD": 100 * len(right_frame) / len(outcomes),
        "AI": tally(outcomes, _bounds).f1,
        "AC": tally(outcomes, _roles).f1,
        "A_LU": share(weights.index(max(weights)) in gold.unit for gold, weights in looks),
        "A_D": fmean(discriminant_f1(weights, gold.unit + (gold.cues or ())) for gold, weights in looks),
        "cue recall": share(weights[cue] >= ATTENDED for gold, weights in looks for cue in gold.cues or ()),
        "AI|AD": tally(right_frame, _bounds).f1,
        "AC|AI": 100 * tally(right_frame, _roles).right / max(bounds_right, 1),
    }


def entirely_right(gold: Example, read: Example) -> bool:
    """The same act and frames, each with the same labelled spans, negation and, where gold has one, action."""
    return (
        gold.act == read.act
        and len(gold.frames) == len(read.frames)
        and all(
            (wanted.frame, _roles(wanted), wanted.negated) == (found.frame, _roles(found), found.negated)
            and wanted.action in (None, found.action)
            for wanted, found in zip(gold.frames, read.frames, strict=True)
        )
    )


def meaning(tree: Tree | None) -> set[tuple[object, ...]]:
    """What a plan is built from, as facts to compare. Which word is starred or links a phrase is no part of it."""
    words = tree.words if tree else ()

    def path_of(index: int) -> tuple[object, ...]:
        word = words[index]
        above = () if word.head == ROOT else path_of(word.head)
        if not word.label:
            return above
        earlier = sum(other.part is Part.VERB for other in words[:index]) if word.part is Part.VERB else None
        return (*above, (word.label.name, word.label.flags, earlier))

    facts: set[tuple[object, ...]] = set()
    for index, word in enumerate(words):
        if word.part in (Part.VERB, Part.QUOTED):
            facts |= {(path_of(index), word.refers)} if word.label else set()
        elif word.part is not Part.NOTHING:
            facts.add((path_of(index), word.refers, index, word.part))
    return facts


def _without_unmarked_heads(outcome: Outcome) -> Outcome:
    """Where gold marks no head, no head is right or wrong."""
    unmarked = {(s.start, s.end) for frame in outcome.gold.frames for s in frame.spans if s.head is None}

    def strip(example: Example) -> Example:
        frames = (
            Annotation(frame.frame, frame.unit, tuple(s for s in frame.spans if (s.start, s.end) not in unmarked))
            for frame in example.frames
        )
        return Example(example.words, tuple(frames))

    return Outcome(strip(outcome.gold), strip(outcome.read))


def utterance_scores(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """Scores with nothing gold given. A span or a head counts only under the right frame."""
    with_heads = map(_without_unmarked_heads, outcomes)
    return {
        "frame F1": tally(outcomes, lambda frame: [frame.frame]).f1,
        "span F1": tally(outcomes, lambda frame: [(frame.frame, *role) for role in _roles(frame)]).f1,
        "head F1": tally(with_heads, lambda frame: [(frame.frame, span.role, span.head) for span in frame.spans]).f1,
        "entirely right": share(entirely_right(outcome.gold, outcome.read) for outcome in outcomes),
    }


def calibration_error(confidences: Sequence[float], right: Sequence[bool], bins: int = 10) -> float:
    """Expected calibration error over equal-width bins."""
    gaps = [0.0] * bins
    for confidence, hit in zip(confidences, right, strict=True):
        gaps[min(int(confidence * bins), bins - 1)] += confidence - hit
    return sum(map(abs, gaps)) / len(confidences)

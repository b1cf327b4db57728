"""The report's tables: scores per frame and role, confusions, and where attention strays."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from ..semantics.example import Annotation
from .measures import ATTENDED, Outcome, Tally

NO_FRAME = "(none)"


class StrayWord(NamedTuple):
    """A word that draws attention without being a lexical unit. Counts are of frames read in sentences with it."""

    word: str
    total: float
    seen: int
    attended: int
    first: int
    discriminant: int


def paired_frames(outcome: Outcome) -> Iterator[tuple[Annotation | None, Annotation | None]]:
    """Gold and read frames, paired by lexical unit, then by name, then in order. One left over has None."""
    gold, read = list(outcome.gold.frames), list(outcome.read.frames)
    tests: list[Callable[[Annotation, Annotation], bool]] = [
        lambda wanted, found: not set(wanted.unit).isdisjoint(found.unit),
        lambda wanted, found: wanted.frame == found.frame,
        lambda wanted, found: True,
    ]
    for fits in tests:
        for wanted in list(gold):
            if match := next((found for found in read if fits(wanted, found)), None):
                gold.remove(wanted)
                read.remove(match)
                yield wanted, match
    yield from ((wanted, None) for wanted in gold)
    yield from ((None, found) for found in read)


def confusions(outcomes: Sequence[Outcome]) -> Counter[tuple[str, str]]:
    """How often each gold frame was read as each frame."""
    return Counter(
        (wanted.frame if wanted else NO_FRAME, found.frame if found else NO_FRAME)
        for outcome in outcomes
        for wanted, found in paired_frames(outcome)
    )


def _tallies(
    outcomes: Sequence[Outcome], items: Callable[[Annotation], list[tuple[str, Hashable]]]
) -> dict[str, Tally]:
    counts: list[Counter[str]] = [Counter(), Counter(), Counter()]
    for outcome in outcomes:
        wanted, found = (
            Counter(i for frame in side.frames for i in items(frame)) for side in (outcome.gold, outcome.read)
        )
        for count, part in zip(counts, (wanted & found, found, wanted), strict=True):
            count.update(name for name, _ in part.elements())
    return {name: Tally(*(count[name] for count in counts)) for name in counts[1] | counts[2]}


def frame_tallies(outcomes: Sequence[Outcome]) -> dict[str, Tally]:
    """Counts per frame."""
    return _tallies(outcomes, lambda frame: [(frame.frame, None)])


def role_tallies(outcomes: Sequence[Outcome]) -> dict[str, Tally]:
    """Counts of exact spans, per role of each frame."""
    return _tallies(outcomes, lambda frame: [(f"{frame.frame} · {s.role}", (s.start, s.end)) for s in frame.spans])


def stray_words(outcomes: Sequence[Outcome]) -> list[StrayWord]:
    """The words outside every gold lexical unit, by the attention that they drew in all."""
    looks: dict[str, list[tuple[float, bool, bool]]] = {}
    for outcome in outcomes:
        units = {word for frame in outcome.gold.frames for word in frame.unit}
        cues = {word for frame in outcome.gold.frames for word in frame.cues or ()}
        # Where gold has no frame it has no lexical unit to look at either.
        for weights in outcome.attention if units else ():
            top = max(weights, default=0.0)
            for index, (word, weight) in enumerate(zip(outcome.gold.words, weights, strict=False)):
                if index not in units:
                    looks.setdefault(word, []).append((weight, weight == top, index in cues))
    strays = []
    for word, seen in looks.items():
        if attended := [look for look in seen if look[0] >= ATTENDED]:
            firsts, cued = (sum(look[part] for look in attended) for part in (1, 2))
            strays.append(
                StrayWord(word, sum(look[0] for look in seen), len(seen), len(attended), int(firsts), int(cued))
            )
    return sorted(strays, key=lambda stray: (-stray.total, stray.word))

"""What a teaching file marks for the plan, between the words and an example's tags."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ..semantics.example import INEXPRESSIBLE, REQUEST, Example
from ..semantics.inventory import UNKNOWN_TASK
from ..semantics.tags import PARTS, RESTRICTING, ZONES, Tag

# Some words, and the name of their zone or part.
Marked = tuple[range, str]


def with_marks(example: Example, marks: Sequence[Marked]) -> Example:
    """A request with these tags, of which the innermost hold. It is for a plan alone if frames cannot hold it."""
    for _, name in marks:
        if name not in (*ZONES, *PARTS):
            raise ValueError(f"unknown tag ({name}): choose from {', '.join((*ZONES, *PARTS))}")
    if marks:
        tags = [Tag(zone) for zone in example.zones]
        for words, name in sorted(marks, key=lambda mark: -len(mark[0])):
            for word in words:
                tags[word] = Tag(name, tags[word].part) if name in ZONES else Tag(tags[word].zone, name)
        example = replace(example, tags=tuple(tags))
    has_skill = any(frame.frame == UNKNOWN_TASK and frame.skill and not frame.negated for frame in example.frames)
    if example.act == REQUEST and (has_skill or not RESTRICTING.isdisjoint(example.zones)):
        return replace(example, act=INEXPRESSIBLE, planned=True)
    return example


def marks_of(example: Example) -> Iterator[Marked]:
    """The marks that give an example's tags: its parts, then the zones that its frames do not imply."""
    implied = replace(example, tags=(), act=REQUEST if example.planned else example.act).zones
    zones = [tag.zone if tag.zone != plain else "" for tag, plain in zip(example.tags, implied, strict=False)]
    # A mark may not cross another's edge.
    edges = {edge for frame in example.frames for span in frame.spans for edge in (span.start, span.end)}
    edges |= {edge for frame in example.frames for word in frame.unit for edge in (word, word + 1)}
    stretch = [sum(edge <= word for edge in edges) for word in range(len(zones))]
    for names in ([tag.part for tag in example.tags], zones):
        start = 0
        for (name, _, _), run in groupby(zip(names, zones, stretch, strict=True)):
            end = start + len(list(run))
            yield from [(range(start, end), name)] * bool(name)
            start = end

"""A labelled sentence. Positions count words, and ends are exclusive."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .tags import CORE, FILLER, IDLE, Tag
from .tree import Tree

# What an utterance is as a whole.
REQUEST = "request"
INEXPRESSIBLE = "inexpressible"
TALK = "talk"
ACTS = (REQUEST, INEXPRESSIBLE, TALK)


@dataclass(frozen=True)
class Span:
    """An argument. `head` is None where the corpus does not mark it."""

    role: str
    start: int
    end: int
    head: int | None = None


@dataclass(frozen=True)
class Annotation:
    """One frame of a sentence."""

    frame: str
    unit: tuple[int, ...]
    spans: tuple[Span, ...] = ()
    action: str | None = None
    # Discriminant words, which settle the frame together with the lexical unit. None where unmarked.
    cues: tuple[int, ...] | None = None
    negated: bool = False
    # Carried out ahead of the frame before it, as the second in "open it after you knock".
    early: bool = False
    # The plan's action where it is finer than the frame's, as `count` is than `tell`. "" for none; None where unmarked.
    skill: str | None = None

    @property
    def positions(self) -> set[int]:
        """Those of its lexical unit and its arguments."""
        return {*self.unit, *(word for span in self.spans for word in range(span.start, span.end))}


@dataclass(frozen=True)
class Example:
    """Normalised words and their frames, in the order spoken."""

    words: tuple[str, ...]
    frames: tuple[Annotation, ...] = ()
    act: str = REQUEST
    # False where only the act is known, so that an empty `frames` teaches nothing.
    annotated: bool = True
    # One a word, or none where the frames are all that is marked.
    tags: tuple[Tag, ...] = ()
    # Inexpressible only in frames: it is a request, which a plan may hold.
    planned: bool = False
    # Where it has one, each frame's lexical unit begins at a step's verb.
    tree: Tree | None = None
    # Each word's `Mark`s, or none.
    marks: tuple[int, ...] = ()

    @property
    def text(self) -> str:
        """The words as a transcript."""
        return " ".join(self.words)

    @property
    def zones(self) -> list[str]:
        """Each word's zone. Where a request has no tags, its frames are all that it means."""
        if self.tags:
            return [tag.zone for tag in self.tags]
        if self.act != REQUEST or not self.frames:
            return [""] * len(self.words)
        used = {word for frame in self.frames for word in frame.positions}
        return [CORE if word in used else IDLE for word in range(len(self.words))]

    def spliced(self, start: int, end: int, words: Sequence[str], tags: Sequence[Tag] = ()) -> "Example":
        """Replace `start:end`, which may be empty, by `words`. Labels follow their words; added words say nothing."""
        shift = len(words) - (end - start)

        def moved(position: int) -> int:
            is_last_replaced = start <= position == end - 1
            return position + shift if position >= end or is_last_replaced else min(position, start + len(words) - 1)

        def kept(positions: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(sorted({moved(p) for p in positions if words or not start <= p < end}))

        def moved_span(span: Span) -> Span:
            first = span.start + shift if span.start >= end else span.start
            if start < span.start < end:
                first = start + len(words)
            last = moved(span.end - 1)
            head = None if span.head is None else max(first, min(moved(span.head), last))
            return Span(span.role, first, last + 1, head)

        frames = tuple(
            replace(
                frame,
                unit=kept(frame.unit),
                cues=None if frame.cues is None else kept(frame.cues),
                spans=tuple(span for span in map(moved_span, frame.spans) if span.end > span.start),
            )
            for frame in self.frames
        )
        example = replace(self, words=(*self.words[:start], *words, *self.words[end:]), frames=frames)
        if not self.tags:
            return example
        tags = tags or [self.tags[end - 1] if start < end else FILLER] * len(words)
        return replace(example, tags=(*self.tags[:start], *tags, *self.tags[end:]))

"""A labelled sentence. Positions count words, and ends are exclusive."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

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


@dataclass(frozen=True)
class Example:
    """Normalised words and their frames, in the order spoken."""

    words: tuple[str, ...]
    frames: tuple[Annotation, ...] = ()
    act: str = REQUEST
    # False where only the act is known, so that an empty `frames` teaches nothing.
    annotated: bool = True

    @property
    def text(self) -> str:
        """The words as a transcript."""
        return " ".join(self.words)

    def spliced(self, start: int, end: int, words: Sequence[str]) -> "Example":
        """Replace `start:end`, which may be empty, by `words`. Labels follow their words."""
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
        return replace(self, words=(*self.words[:start], *words, *self.words[end:]), frames=frames)

"""Lets the map's names finish an argument that the network cut short, as at "the tic" in "the tic tacs"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from ..languages.wording import Wording
from ..semantics.command import Argument, Frame
from ..semantics.tags import CORE, KIND
from ..world.grounding import LONGEST_NAME, Grounder
from .tagged import Word


def with_whole_names(frames: Sequence[Frame], wording: Wording, grounder: Grounder) -> list[Frame]:
    """An argument takes in the words after it that no frame uses, where they complete a name."""
    used = [(frame.start, frame.end) for frame in frames]
    used += [(argument.start, argument.end) for frame in frames for argument in frame.arguments]

    def whole(argument: Argument) -> Argument:
        following = [token for token in wording.tokens if token.start >= argument.end][:LONGEST_NAME]
        free = list(takewhile(lambda token: not any(start <= token.start < end for start, end in used), following))
        if not free or argument.value is not None or argument.direction or argument.referent:
            return argument
        own = [token.word for token in wording.within(argument.start, argument.end)]
        for count in range(len(free), 0, -1):
            if grounder.ends_in_a_name([*own, *(token.word for token in free[:count])], longer_than=count):
                end = free[count - 1].end
                return replace(argument, text=wording.text[argument.start : end], end=end)
        return argument

    return [replace(frame, arguments=tuple(map(whole, frame.arguments))) for frame in frames]


def with_names_tagged(words: list[Word], before: Sequence[Frame], after: Sequence[Frame]) -> list[Word]:
    """The words that completed a name say something, whatever the network took them for."""
    added = [
        (short.end, whole.end)
        for old, new in zip(before, after, strict=True)
        for short, whole in zip(old.arguments, new.arguments, strict=True)
        if whole.end > short.end
    ]
    return [
        word._replace(zone=CORE, part=KIND) if any(start <= word.start < end for start, end in added) else word
        for word in words
    ]

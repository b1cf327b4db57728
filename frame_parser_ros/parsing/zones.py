"""Conditions, times, places and other words outside the frames: where each stands, and which frames it governs."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ..languages.language import Language
from ..semantics.command import Frame
from ..semantics.inventory import ROLES, action_type
from ..semantics.tags import CORE, IDLE, IF, TIME, UNTIL, WHEN, WHERE
from .tagged import Word, said

_LONGEST_PAUSE = 2
_CLAUSE_MARKS = frozenset(".,;")
_SPREADING = (IF, WHEN, TIME)


class Stretch(NamedTuple):
    """Words of one zone, and the positions of the frames that they govern, in the order spoken."""

    zone: str
    words: list[Word]
    governs: list[int]


def stretches(text: str, words: Sequence[Word], frames: Sequence[Frame], language: Language) -> list[Stretch]:
    """Those of an utterance. `frames` are in the order spoken."""
    runs = [_to_its_mark(text, run, words) for run in _runs(words, frames, language)]
    fronted = [_is_fronted(text, run, words, frames, language) for run in runs]
    result = []
    for index, run in enumerate(runs):
        zone, before = run[0].zone, sum(frame.start < run[0].start for frame in frames)
        if not fronted[index]:
            governs = _looking_back(text, zone, before - 1, words, frames, runs, language)
        elif zone in (*_SPREADING, WHERE):
            governs = _looking_ahead(run, before, frames, list(zip(runs, fronted, strict=True))[index + 1 :])
        else:
            governs = [before] * (before < len(frames))
        result.append(Stretch(zone, run, governs))
    return result


def _runs(words: Sequence[Word], frames: Sequence[Frame], language: Language) -> list[list[Word]]:
    """A filler does not end one, but "and" or the opening of another condition does."""
    runs: list[list[Word]] = []
    gap: list[Word] = []
    # What a verb or a message holds governs nothing.
    held = [(f.start, f.end) for f in frames] + [
        (a.start, a.end) for f in frames for a in f.arguments if a.role in ROLES.quoted
    ]
    for word in words:
        if word.zone in (CORE, IDLE) or any(start <= word.start < end for start, end in held):
            gap.append(word)
            continue
        is_pause = len(gap) <= _LONGEST_PAUSE and all(
            w.zone == IDLE and w.word not in language.plans.links for w in gap
        )
        is_new = language.plans.otherwise.fullmatch(word.word)
        if runs and runs[-1][0].zone == word.zone and is_pause and not is_new:
            runs[-1].append(word)
        else:
            runs.append([word])
        gap = []
    return runs


def _to_its_mark(text: str, run: list[Word], words: Sequence[Word]) -> list[Word]:
    """A condition ends at its comma, even if the network took its last words for nothing: "when I say go, drive on"."""
    last = words.index(run[-1])
    if run[0].zone in (IF, WHEN, UNTIL) and not text[run[-1].end :][:1].strip():
        for end in range(last + 1, min(last + 1 + _LONGEST_PAUSE, len(words) - 1)):
            if words[end].zone != IDLE:
                break
            if text[words[end].end :][:1] in _CLAUSE_MARKS:
                return [*run, *words[last + 1 : end + 1]]
    return run


def _is_fronted(
    text: str, run: Sequence[Word], words: Sequence[Word], frames: Sequence[Frame], language: Language
) -> bool:
    following = next((frame for frame in frames if frame.start >= run[-1].end), None)
    if following is None or frames[0] is following:
        return following is not None
    links, first = language.plans.links, words.index(run[0])
    before = said(list(takewhile(lambda word: word.zone == IDLE, reversed(words[:first]))))
    after = said([word for word in words if run[-1].end <= word.start < following.start])
    if not links.isdisjoint(before) or language.plans.otherwise.fullmatch(" ".join(said(run))):
        return True
    if not links.isdisjoint(after) or any(
        word.zone == IF for word in words if run[-1].end <= word.start < following.start
    ):
        return False
    has_break_before = bool(text[words[first - 1].end : run[0].start].strip())
    has_break_after = bool(text[run[-1].end : words[words.index(run[-1]) + 1].start].strip())
    return has_break_before or (run[0].zone in (IF, WHEN) and not has_break_after)


def _looking_ahead(
    run: Sequence[Word], first: int, frames: Sequence[Frame], later: Sequence[tuple[list[Word], bool]]
) -> list[int]:
    """All that follows, up to another of its kind. A place holds until the robot has left it."""
    zone = run[0].zone
    end = len(frames)
    for other, is_fronted in later:
        if other[0].zone == zone and (is_fronted or zone != IF):
            end = max(first + 1, sum(frame.start < other[0].start for frame in frames) - (not is_fronted))
            break
    if zone == WHERE:
        leaving = (
            at
            for at in range(first, end)
            if "destination" in frames[at].slots or action_type(frames[at].action).carries
        )
        end = first + 1 if action_type(frames[first].action).drives else next(leaving, end - 1) + 1
    return list(range(first, end))


def _looking_back(
    text: str,
    zone: str,
    last: int,
    words: Sequence[Word],
    frames: Sequence[Frame],
    runs: Sequence[list[Word]],
    language: Language,
) -> list[int]:
    """Its own frame. A condition or a time also holds back those joined to it, but for a move made to find out."""
    first = last
    while zone in _SPREADING and first > 0:
        earlier, later = frames[first - 1], frames[first]
        between = [word for word in words if earlier.end <= word.start < later.start]
        has_break = not _CLAUSE_MARKS.isdisjoint(text[earlier.end : later.start])
        is_joined = not language.plans.joining.isdisjoint(said(between))
        is_parted = not language.plans.sequence_marks.isdisjoint(said(between)) or (
            has_break and not is_joined and zone != TIME
        )
        has_its_own = any(run[0].zone in _SPREADING and run[0] in between for run in runs)
        if is_parted or has_its_own or (zone != TIME and action_type(earlier.action).finds_out):
            break
        first -= 1
    return list(range(first, last + 1)) if last >= 0 else []

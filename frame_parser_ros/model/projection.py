"""A step's brackets under FrameNet's names. The tree says what the arguments are; layers 2 and 3 name and trim them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from ..network.spec import Labels
from ..semantics.inventory import action_type
from ..semantics.tree import CONDITIONS, EARLIER, Level, Part, slot_of
from .brackets import Brackets
from .roles import IDLE, field_of

# No frame has a role for these.
_BEYOND_FRAMES = CONDITIONS | {"time", "repeat", "avoid", "extra"}
# In a question, all of these are what is asked.
_ASKED = frozenset({"object", "place", "source", "property", "content"})


class Wanted(NamedTuple):
    """An argument's words, the roles that it may have, and the words that may be its head."""

    words: range
    roles: list[str]
    heads: Sequence[int]


def _brackets_of(brackets: Brackets, verb: int) -> dict[int, str]:
    """The step's brackets that a frame might hold, with the field of each."""
    action, meant = brackets.label(verb).name, brackets.words[verb].refers
    names = {head: brackets.label(head).name for head in brackets.inner(verb)}
    if meant is not None and meant != EARLIER and "object" not in names.values():
        names[meant] = "object"
    is_asked = _ASKED if action_type(action).asks_about else ()
    held = {head: "amount" if name == "value" else name for head, name in names.items() if name not in _BEYOND_FRAMES}
    return {head: "content" if name in is_asked else slot_of(action, name) for head, name in sorted(held.items())}


def _roles(frame: str, field: str, labels: Labels) -> list[str]:
    """One that a user taught, and that the table lacks, may fill any field."""
    return [role for role in labels.frame_roles[frame] if field_of(frame, role) in ("", field)]


def best_frame(brackets: Brackets, verb: int, scores: Sequence[float], labels: Labels) -> str:
    """Of the action's frames, the likeliest of those that have roles for most of the step's brackets."""
    fields = _brackets_of(brackets, verb).values()

    def merit(frame: str) -> tuple[int, float]:
        return sum(bool(_roles(frame, field, labels)) for field in fields), scores[labels.frames.index(frame)]

    return max(labels.frames_of(brackets.label(verb).name), key=merit)


def wanted_spans(brackets: Brackets, verb: int, frame: str, runs: Collection[range], labels: Labels) -> list[Wanted]:
    """In the order said. `runs` are layer 2's spans."""
    groups: list[tuple[str, list[int]]] = []
    for head, field in _brackets_of(brackets, verb).items():
        if groups and groups[-1][0] == field and not groups[-1][1][-1] < verb < head:  # a list, or a question
            groups[-1][1].append(head)
        else:
            groups.append((field, [head]))
    marked = {at for at, word in enumerate(brackets.words) if word.part is not Part.NOTHING and at != verb}
    wanted, used = [], {verb}
    for field, heads in groups:
        extent = sorted(at for head in heads for at in brackets.extent(head))
        own = marked.intersection(extent)
        fitting = (run for run in runs if marked.intersection(run) == own and used.isdisjoint(set(run) - {verb}))
        words = next(fitting, None)
        if words is None or (verb in words and field != "content"):
            first = next(at for at in extent if at not in used or at == extent[-1])
            words = range(first, extent[-1] + 1)
        if roles := _roles(frame, field, labels):
            is_a_thing = brackets.label(heads[0]).level is Level.THING and field != "content"
            nouns = brackets.own(heads[0], Part.NOUN, Part.NAME, Part.PRONOUN) or heads[:1]
            wanted.append(Wanted(words, roles, [at for at in nouns if at in words] or words if is_a_thing else words))
            used.update(words)
    # Such as the "you" who is asked, and the "on" of a switch.
    idle = [role for role in labels.frame_roles[frame] if field_of(frame, role) == IDLE]
    unused = (run for run in runs if used.isdisjoint(run) and marked.isdisjoint(run))
    is_unquoted = brackets.label(verb).name == "answer" and "content" not in dict(groups)
    for run in unused:
        if is_unquoted and run.start > verb:  # the "a question" that is to be answered
            wanted.append(Wanted(run, _roles(frame, "content", labels), run))
        elif idle:
            wanted.append(Wanted(run, ["", *idle], run))
    return sorted(wanted, key=lambda one: one.words.start)


def lexical_unit(brackets: Brackets, verb: int, runs: Sequence[range]) -> tuple[int, ...]:
    """The verb with its particle or, where the star is on a later word as in "tell me how many", the verb before it."""
    words = brackets.words
    earlier = [at for at in range(verb) if words[at].part is Part.VERB]
    free = [run for run in runs if all(at == verb or words[at].part is Part.NOTHING for at in run)]
    before = [run for run in free if not earlier and run.stop <= verb and action_type(brackets.label(verb).name).speaks]
    return tuple(next((run for run in free if verb in run), before[-1] if before else (verb,)))


def role_penalties(wanted: Sequence[Wanted], length: int, frame: str, labels: Labels) -> np.ndarray:
    """What keeps layer 3 to these spans' roles, for a window that begins at word 0."""
    penalties = np.full((length, len(labels.roles)), -1e4, np.float32)
    penalties[:, 0] = 0
    for one in wanted:
        # Words that fill no slot may take any role, and are dropped unless it says nothing.
        roles = labels.frame_roles[frame] if "" in one.roles else one.roles
        penalties[one.words.start : one.words.stop] = [-1e4 * (role not in roles) for role in labels.roles]
    return penalties

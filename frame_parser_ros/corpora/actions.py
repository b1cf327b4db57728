"""Corpora mark frames, not actions. The verb or its particle tells which action a frame means."""

from collections.abc import Sequence
from dataclasses import replace

from ..languages.language import Language
from ..semantics.example import Annotation
from ..semantics.inventory import FRAMES, ROLES, default_action


def with_action(frame: Annotation, words: Sequence[str], language: Language) -> Annotation:
    """The frame with its action, which stays None where the words do not settle it."""
    actions = FRAMES[frame.frame].actions if frame.frame in FRAMES else (default_action(frame.frame),)
    if len(actions) == 1:
        return replace(frame, action=actions[0])
    particles = [span.start for span in frame.spans if span.role in ROLES.particles]
    for position in [*particles, *reversed(frame.unit)]:
        for action in actions:
            if words[position] in language.inflection.asking(language.training.action_words[action]):
                return replace(frame, action=action)
    return frame


def deciding_words(frame: Annotation, words: Sequence[str], language: Language) -> list[int]:
    """The particle outside the lexical unit that settles the action, as in "turn it off" and "push it shut"."""
    settling = language.inflection.asking(language.training.action_words.get(frame.action or "", frozenset()))
    if not settling.isdisjoint(words[position] for position in frame.unit):
        return []
    particles = [span.start for span in frame.spans if span.role in ROLES.particles]
    after = max(frame.positions) + 1
    return [position for position in (*particles, after) if position < len(words) and words[position] in settling][:1]

"""Corpora mark frames, not actions. The verb or its particle tells which action a frame means."""

from collections.abc import Sequence
from dataclasses import replace

from ..semantics.inventory import FRAMES, default_action
from .example import Annotation

_TELLING_WORDS = {
    "open": "open raise unbuckle uncork unfasten unscrew unzip up",
    "close": "close shut lower buckle button cap fasten lace seal tie zip down",
    "switch_on": "on activate start restart boot open",
    "switch_off": "off deactivate stop shut kill cut close",
    "attach": "attach connect fasten plug hook hitch link join tie strap clip affix secure fix mount",
    "detach": "detach disconnect unplug untie unhook",
    "follow": "follow come go chase pursue shadow tail track trail stalk tag",
    "guide": "guide lead escort accompany conduct usher shepherd show walk",
}


def with_action(frame: Annotation, words: Sequence[str]) -> Annotation:
    """The frame with its action, which stays None where the words do not settle it."""
    actions = FRAMES[frame.frame].actions if frame.frame in FRAMES else (default_action(frame.frame),)
    if len(actions) == 1:
        return replace(frame, action=actions[0])
    particles = [span.start for span in frame.spans if span.role in ("Operational_state", "Degree")]
    for position in [*particles, *reversed(frame.unit)]:
        for action in actions:
            if words[position] in _TELLING_WORDS[action].split():
                return replace(frame, action=action)
    return frame

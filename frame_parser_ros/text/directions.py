"""Words that name a direction."""

from collections.abc import Sequence

_WORDS = {
    "forward": "forward forwards ahead straight onward onwards front advance",
    "backward": "backward backwards back reverse behind retreat",
    "left": "left leftward leftwards counterclockwise counter-clockwise anticlockwise anti-clockwise counter anti",
    "right": "right rightward rightwards clockwise",
    "around": "around round about",
    "up": "up upward upwards upstairs",
    "down": "down downward downwards downstairs",
}
_DIRECTIONS = {word: direction for direction, words in _WORDS.items() for word in words.split()}
# Of several, the most telling wins: "back up" is backward, "right around" is around, "straight left" is left.
_PRECEDENCE = ("left", "around", "right", "backward", "forward", "up", "down")


def read_direction(words: Sequence[str]) -> str:
    """One of the seven directions, or ""."""
    named = [_DIRECTIONS[word] for word in words if word in _DIRECTIONS]
    if named[:1] == ["right"] and words[0] == "right" and len(named) > 1:  # "right ahead"
        del named[0]
    if "right" in named and "around" in named:  # "around to the right"
        named.remove("around")
    return min(named, key=_PRECEDENCE.index, default="")

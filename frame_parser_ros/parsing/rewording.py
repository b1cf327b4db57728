"""What "no, I meant ..." makes of the command before it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..semantics.command import NOT_A_COMMAND, UNCERTAIN, Argument, Command, Frame
from ..text.tokens import DETERMINERS, tokenize, words_of
from .judge import is_stop
from .wake_word import blank_opening

# How alike two words are in meaning; higher is closer.
Likeness = Callable[[str, str], float]

_PREPOSITIONS = frozenset("to from into onto in on at for with near under behind beside towards inside".split())
_LONGEST_FRAGMENT = 8


class Rewording(NamedTuple):
    """The earlier sentence with a part replaced. It is `guessed` where the part might have been another."""

    text: str
    start: int
    guessed: bool


def _frames(command: Command) -> list[Frame]:
    return [*command.frames, *command.withheld]


def _opening_end(command: Command) -> int:
    """Where the parsed words begin: a wake word or "no, I meant" is in the text, but not among the tokens."""
    return tokenize(command.text)[-len(command.tokens) :][0].start if command.tokens else 0


def without_opening(command: Command) -> Command:
    """The command with only its parsed words in its text, at the same offsets."""
    return replace(command, text=blank_opening(command.text, _opening_end(command)))


def _find(words: Sequence[str], text: str) -> tuple[int, int] | None:
    tokens = tokenize(text)
    for first in range(len(tokens) - len(words) + 1 if words else 0):
        if [token.word for token in tokens[first : first + len(words)]] == list(words):
            return tokens[first].start, tokens[first + len(words) - 1].end
    return None


def reworded(wrong: Command, meant: Command, fragment: str, likeness: Likeness) -> Rewording | None:
    """The sentence meant, where `fragment`, which was parsed as `meant`, is only an argument or only a verb."""
    tokens = tokenize(fragment)
    words, fragment = [token.word for token in tokens], fragment[: tokens[-1].end]
    if len(words) > _LONGEST_FRAGMENT or any(map(is_stop, meant.frames)):
        return None
    start = _opening_end(wrong)
    old, new = _frames(wrong), _frames(meant)
    if new and meant.status != NOT_A_COMMAND and words[0] not in _PREPOSITIONS | DETERMINERS:
        lacks_all = meant.status == UNCERTAIN and len(new) == len(old) == 1 and not new[0].arguments
        if lacks_all and (verb := _find(words_of(old[0].lexical_unit), wrong.text)):
            return Rewording(wrong.text[: verb[0]] + fragment + wrong.text[verb[1] :], start, guessed=False)
        return None
    arguments = list({a.start: a for frame in old for a in frame.arguments if words_of(a.text) != ("you",)}.values())
    fitting = [a for a in arguments if words[0] in _PREPOSITIONS and words_of(a.text)[0] == words[0]] or arguments
    if not fitting:
        return None
    chosen = max(fitting, key=lambda argument: likeness(words_of(argument.head or argument.text)[-1], words[-1]))
    text = wrong.text[: _after_preposition(chosen, words)] + fragment + wrong.text[chosen.end :]
    return Rewording(text, start, guessed=len(fitting) > 1 or words[0] not in _PREPOSITIONS | DETERMINERS)


def _after_preposition(argument: Argument, fragment: Sequence[str]) -> int:
    tokens = tokenize(argument.text)
    keeps = len(tokens) > 1 and tokens[0].word in _PREPOSITIONS and fragment[0] not in _PREPOSITIONS
    return argument.start + (tokens[1].start if keeps else 0)


def relabelled(wrong: Command, meant: Command) -> Command | None:
    """The first wording under the frames that were meant, if it holds all their arguments; else it was misheard."""
    old, new = _frames(wrong), _frames(meant)
    if len(old) != 1 or len(new) != 1:
        return None
    arguments = []
    for argument in new[0].arguments:
        if bounds := _find(words_of(argument.text), wrong.text):
            arguments.append(replace(argument, start=bounds[0], end=bounds[1]))
        elif words_of(argument.text) != ("you",):
            return None
    if old[0].arguments and not arguments:
        return None
    frame = replace(new[0], lexical_unit=old[0].lexical_unit, arguments=tuple(arguments), slots={}, attention=())
    return replace(meant, text=wrong.text, tokens=wrong.tokens, frames=(frame,), withheld=())

"""Mends a misheard name from a recogniser's other hypotheses. They never change what is to be done."""

from collections.abc import Iterable
from dataclasses import replace

from ...languages.language import load_language
from ...semantics.command import OK, Argument, Command


def _arguments(command: Command) -> list[Argument]:
    return [argument for frame in command.frames for argument in frame.arguments]


def _is_unknown(argument: Argument) -> bool:
    return not (argument.entity_id or argument.candidates or argument.direction or argument.value is not None)


def _shape(command: Command) -> object:
    frames = (*command.frames, *command.withheld)
    return command.status, [(f.name, f.action, f.reason, [a.role for a in f.arguments]) for f in frames]


def _words_outside(command: Command, arguments: Iterable[Argument]) -> tuple[str, ...]:
    tokens, bounds = load_language(command.language).tokenize(command.text), [(a.start, a.end) for a in arguments]
    return tuple(token.word for token in tokens if not any(start <= token.start < end for start, end in bounds))


def _mends(best: Command, other: Command) -> bool:
    """Whether `other` differs only inside phrases that named nothing known, and there names something known."""
    if _shape(best) != _shape(other):
        return False
    pairs = zip(_arguments(best), _arguments(other), strict=True)
    mended = [(old, new) for old, new in pairs if _is_unknown(old) and new.entity_id]
    return bool(mended) and (
        _words_outside(best, (old for old, _ in mended)) == _words_outside(other, (new for _, new in mended))
    )


def mend_names(best: Command, others: Iterable[Command]) -> Command:
    """The first of the grounded `others` that mends a name in the grounded `best`, else `best`."""
    if best.status != OK or not any(map(_is_unknown, _arguments(best))):
        return best
    return next((replace(other, heard=best.text) for other in others if _mends(best, other)), best)

"""What a generated sentence needs where words agree with their nouns and pronouns move about their verbs."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache

from ..languages.inflection import Inflection
from ..languages.rewriting import by_first_rule
from ..semantics.example import Example, Span

AGREES = "*"
_HEARD_AHEAD = 2


def is_word(symbol: str) -> bool:
    """As against the grammar's marks."""
    return symbol[0].islower() or symbol[0].isdigit() or symbol[0] == "'"


def agreed(template: Iterable[str], inflection: Inflection) -> list[str]:
    """The symbols with each word in the form that its noun and the next word call for, and without noun classes."""
    symbols, classes = list(template), inflection.agreement
    for index, symbol in enumerate(symbols):
        if AGREES in (symbol[0], symbol[-1]):
            around = reversed(symbols[:index]) if symbol[0] == AGREES else symbols[index:]
            rules = next((classes[other] for other in around if other in classes), ())
            symbols[index] = by_first_rule(rules, symbol.strip(AGREES))
    symbols = [symbol for symbol in symbols if symbol not in classes]
    words = [index for index, symbol in enumerate(symbols) if is_word(symbol)] if inflection.liaison else []
    for index, following in zip(words, words[1:], strict=False):
        symbols[index] = _before(symbols[index], symbols[following][:_HEARD_AHEAD], inflection)
    return symbols


@cache
def _before(word: str, following: str, inflection: Inflection) -> str:
    return by_first_rule(inflection.liaison, f"{word} {following}").split()[0]


def with_words_moved(example: Example, landings: Mapping[int, int]) -> Example:
    """The sentence with each of these words put before the word that it is mapped to. Labels follow their words."""
    order = sorted(range(len(example.words)), key=lambda at: (landings.get(at, at), at not in landings))
    place = {old: new for new, old in enumerate(order)}

    def moved(span: Span) -> Span:
        inside = [place[at] for at in range(span.start, span.end)]
        return Span(span.role, min(inside), max(inside) + 1, None if span.head is None else place[span.head])

    frames = tuple(
        replace(
            frame,
            unit=tuple(sorted(place[at] for at in frame.unit)),
            spans=tuple(sorted(map(moved, frame.spans), key=lambda span: span.start)),
        )
        for frame in example.frames
    )
    words, tags = tuple(example.words[at] for at in order), tuple(example.tags[at] for at in order)
    return replace(example, words=words, frames=frames, tags=tags)

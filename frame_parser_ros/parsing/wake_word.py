"""Finds the name by which a robot is addressed."""

from functools import lru_cache

from ..text.tokens import tokenize, words_of

_GREETINGS = frozenset({"hey", "hi", "hello", "ok", "okay", "oh", "um", "uh", "please"})
_OPENING_CHARACTERS = 200


@lru_cache(maxsize=8)
def _phrases(wake_words: str) -> list[tuple[str, ...]]:
    return sorted(filter(None, map(words_of, wake_words.split(","))), key=len, reverse=True)


def wake_word_end(text: str, wake_words: str) -> int | None:
    """The offset after the opening wake word, or None if there is none. Commas part several wake words."""
    tokens = tokenize(text[:_OPENING_CHARACTERS])
    words = tuple(token.word for token in tokens)
    for first, word in enumerate(words):
        for phrase in _phrases(wake_words):
            if words[first : first + len(phrase)] == phrase:
                return tokens[first + len(phrase) - 1].end
        if word not in _GREETINGS:
            break
    return None


def blank_opening(text: str, end: int) -> str:
    """The text with spaces up to `end`, so that offsets into it hold for the original."""
    return " " * end + text[end:]

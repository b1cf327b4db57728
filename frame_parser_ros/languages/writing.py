"""Normalised words as people write them: the way back from the tokeniser."""

from collections.abc import Sequence

from .language import Language


def as_written(words: Sequence[str], language: Language) -> str:
    """A text that has these words, with "sul" for "su il". A fusion that would read back otherwise is left out."""
    text = " ".join(words)
    wanted = language.words_of(text) if language.replies.fusions else ()
    for pattern, replacement in language.replies.fusions:
        for match in reversed(list(pattern.finditer(text))):
            fused = text[: match.start()] + match.expand(replacement) + text[match.end() :]
            text = fused if language.words_of(fused) == wanted else text
    return text

"""Finds the name by which a robot is addressed."""

from ..languages.language import Language

_OPENING_CHARACTERS = 200


def wake_word_end(text: str, wake_words: str, language: Language) -> int | None:
    """The offset after the opening wake word, or None if there is none. Commas part several wake words."""
    tokens = language.tokenize(text[:_OPENING_CHARACTERS])
    words = tuple(token.word for token in tokens)
    for first, word in enumerate(words):
        for phrase in language.phrases(wake_words):
            if words[first : first + len(phrase)] == phrase:
                return tokens[first + len(phrase) - 1].end
        if word not in language.words.greetings:
            break
    return None

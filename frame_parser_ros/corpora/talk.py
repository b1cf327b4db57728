"""What is no command in a language that has no public corpus of it: its folder's own talk, and English."""

import random

from ..languages.language import ENGLISH, Language
from ..semantics.data_files import read_plain
from ..semantics.example import TALK, Example
from .grammar import Grammar
from .morphology import AGREES, is_word
from .sentences import own_sentences

# Files of topics, each with a sentence a line. The second has other topics, and is for measuring only.
TRAINED, UNSEEN = "talk", "unseen_talk"


def read_talk(language: Language, name: str = TRAINED) -> list[Example]:
    """None where the language lacks that file."""
    path = language.folder / f"{name}.yaml"
    lines = [line for topic in read_plain(path).values() for line in topic.splitlines()] if path.exists() else []
    return [Example(words, (), TALK) for words in map(language.words_of, lines) if words]


def foreign_requests(language: Language, count: int) -> list[Example]:
    """English requests, as talk."""
    grammar, rng = Grammar(ENGLISH), random.Random(0)
    return [Example(language.words_of(grammar.generate(rng, "request").text), (), TALK) for _ in range(count)]


def verb_forms(language: Language) -> dict[str, str]:
    """Each form of the grammar's verbs with its dictionary form; none where that form is itself the order."""
    inflection, forms = language.inflection, dict[str, str]()
    for word in sorted(Grammar(language).vocabulary) if inflection.imperative else ():
        if word.isalpha() and inflection.inflect(word, inflection.imperative) != word:
            forms |= {form: word for form in inflection.forms(word) if form.isalpha() and form != word}
    return forms


def own_words(language: Language) -> set[str]:
    """The words of its grammar, in all their forms, and of its talk and its labelled sentences."""
    symbols = (symbol for symbol in Grammar(language).vocabulary if is_word(symbol.strip(AGREES) or AGREES))
    said = {word for symbol in symbols for word in language.words_of(symbol)}
    forms = {form for word in said for form in language.inflection.forms(word)}
    sentences = own_sentences(language) if language.training.encoder else []  # only a multilingual one needs them
    return forms | {word for example in (*read_talk(language), *sentences) for word in example.words}

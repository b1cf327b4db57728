"""A labelled sentence as the network sees it: the language's tokens, without punctuation."""

from typing import NamedTuple

from ..languages.language import Language
from ..languages.tokens import Token
from ..semantics.errors import DataError
from ..semantics.tree import ROOT, Level, Part, Tree, Word


class Aligned(NamedTuple):
    """The tree has a word for each of the text's tokens."""

    text: str
    tokens: list[Token]
    tree: Tree


def aligned(tree: Tree, language: Language) -> Aligned:
    """A word's first token takes its label. A DataError names a marked word that has no token of its own."""
    text = tree.text
    tokens = language.spelling.tokenize(text, drop_tags=False)
    word_at: list[int] = []
    for index, word in enumerate(tree.words):
        word_at += [index] * (len(word.text) + bool(index and not word.joined))
    sources = [word_at[min(token.start, len(word_at) - 1)] for token in tokens]
    heads = _heads(tree, sources)
    words = []
    for position, (token, source) in enumerate(zip(tokens, sources, strict=True)):
        word = tree.words[source]
        bracket = source if word.label else word.head
        if heads.get(bracket) == position:
            owner = tree.words[bracket]
            refers = None if owner.refers is None else heads.get(owner.refers, owner.refers)
            words.append(Word(token.word, owner.part, heads.get(owner.head, ROOT), owner.label, refers))
            continue
        is_ending = position and sources[position - 1] == source
        says_nothing = word.part is Part.VERB or (is_ending and token.word in language.naming.possessives)
        part = Part.NOTHING if says_nothing and word.part is not Part.QUOTED else word.part
        # Only a thing's text needs to know its small words.
        label = tree.words[bracket].label if bracket != ROOT else None
        words.append(Word(token.word, part, heads[bracket] if label and label.level is not Level.STEP else ROOT))
    return Aligned(text, tokens, Tree(tuple(words)))


def _heads(tree: Tree, sources: list[int]) -> dict[int, int]:
    """The token that heads each bracket."""
    first = {source: position for position, source in reversed(list(enumerate(sources)))}
    heads = {}
    for index, word in enumerate(tree.words):
        if word.label:
            quoted = (i for i, other in enumerate(tree.words) if other.head == index and other.part is Part.QUOTED)
            own = (index, *(i for i in quoted if word.part is Part.QUOTED and not tree.words[i].label))
            if (head := next((first[i] for i in own if i in first), None)) is None:
                raise DataError(f'"{word.text}" is no token of its own in: {tree.text}')
            heads[index] = head
    return heads

"""What the network is told of each word beside its letters. Needs no torch."""

from collections.abc import Sequence

import numpy as np

from ..languages.tokens import Token
from ..semantics.tree import Mark
from .lexicon import Lexicon
from .spec import Floats

_BITS = np.array([int(mark) for mark in Mark])


def written_marks(text: str, tokens: Sequence[Token]) -> tuple[int, ...]:
    """Each token's capital, unless all is in capitals, and the punctuation after it."""
    starts = [*(token.start for token in tokens[1:]), len(text)]
    gaps = [text[token.end : start].strip() for token, start in zip(tokens, starts, strict=False)]
    capitals = [text[token.start : token.end][:1].isupper() and not text.isupper() for token in tokens]
    return tuple(
        Mark.CAPITAL * is_capital | Mark.PAUSE * bool(gap) | Mark.QUESTION * ("?" in gap)
        for is_capital, gap in zip(capitals, gaps, strict=True)
    )


def marked_vectors(lexicon: Lexicon, sentences: Sequence[Sequence[str]], marks: Sequence[Sequence[int]]) -> Floats:
    """Each word's vector and then its marks, for sentences of one length. A sentence's marks may be empty."""
    numbers = np.array([own or [0] * len(words) for words, own in zip(sentences, marks, strict=True)])
    return np.concatenate([lexicon.embed(sentences), numbers[:, :, None] & _BITS > 0], axis=2, dtype=np.float32)

"""Asks the parser whether a waiting utterance opens with a stop, without paying for a whole answer."""

import re
from collections.abc import Callable
from functools import lru_cache

from ..parsing.parser import Parser, opening_of
from ..semantics.utterance import Utterance

_WORDS_IN_HASTE = 5
_REMEMBERED = 4096


class StopScreen:
    """Yes is the parser's verdict on the whole. No is its verdict on the first words, which floods tend to repeat."""

    def __init__(self, parser: Callable[[], Parser]) -> None:
        self._parser = parser
        self._verdict = lru_cache(_REMEMBERED)(lambda model_id, text: parser().begins_with_stop(text))

    def __call__(self, utterance: Utterance, in_haste: bool) -> bool:
        """Whether its Command would open with a stop."""
        whole, opening = utterance.text[utterance.start :], opening_of(utterance).text[utterance.start :]
        if in_haste:
            opening = re.sub(r"\d+", "2", " ".join(opening.split()[:_WORDS_IN_HASTE]))
        model_id = self._parser().model_id
        return self._verdict(model_id, opening) and self._verdict(model_id, whole)

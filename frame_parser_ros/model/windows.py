"""Cuts a long utterance into stretches that are read apart, so that time grows in step with its length."""

import math
from collections.abc import Sequence

# The most words that the network is given at once.
WINDOW = 64
# The longest sentences that models learn from.
LONGEST_TRAINED = 36
# Words that are read on either side of those that a window decides.
CONTEXT = 8
# A clause this short, as in "pick up and wash the mug", may have the next one's arguments.
_BARE_VERB = 3


def encoding_starts(length: int) -> range:
    """Where the windows of the first stage begin. Neighbours share twice `CONTEXT` words."""
    return range(0, max(length - 2 * CONTEXT, 1), WINDOW - 2 * CONTEXT)


def argument_windows(starts: Sequence[int], length: int) -> list[slice]:
    """For clauses whose lexical units begin at `starts`, the words in which to seek each one's arguments."""
    if length <= LONGEST_TRAINED:
        return [slice(0, length)] * len(starts)
    windows = []
    end = following = length
    for start in reversed(starts):
        end = end if following - start <= _BARE_VERB else following
        # Rounded up, so that the clauses of an utterance share a few batches.
        size = min((math.ceil((end - start) / CONTEXT) + 2) * CONTEXT, WINDOW, length)
        first = max(0, min(start - CONTEXT, length - size))
        windows.append(slice(first, first + size))
        following = start
    return windows[::-1]

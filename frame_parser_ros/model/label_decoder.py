"""Steps layer 2 or 3 word by word, feeding back its own best label among those allowed."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..network.spec import Floats

# OpenBLAS spreads a larger product over every core, so each is of one row with this many columns at most.
_BLOCK_COLUMNS = 64
_HALF = np.array(0.5, np.float32)


def log_softmax(logits: Floats) -> NDArray[np.float64]:
    """Over the last axis. In double precision, since confidence tells 0.9999 from 0.99999."""
    totals: NDArray[np.float64] = np.logaddexp.reduce(logits, axis=-1, dtype=np.float64, keepdims=True)
    return logits - totals


class Steps(NamedTuple):
    """Per row and word: the label chosen, every label's log-probability, further outputs and the LSTM's state."""

    labels: NDArray[np.intp]
    log_probabilities: NDArray[np.float64]
    extra: Floats
    states: Floats


class LabelDecoder:
    """The recurrent half of a `FeedbackTagger`, in NumPy, so that every runtime shares it."""

    def __init__(self, weights: dict[str, NDArray[Any]], layer: str, transitions: Floats | None = None) -> None:
        def weight(name: str) -> Floats:
            return weights[f"{layer}.{name}"].astype(np.float32)

        embedding = weight("label_embedding.weight")
        self._labels = len(embedding) - 1
        self._units = units = weight("lstm.weight_hh_l0").shape[1]
        # sigmoid(x) = (1 + tanh(x / 2)) / 2, so one tanh serves torch's input, forget, cell and output gates.
        self._scale = np.repeat(np.array([0.5, 0.5, 1.0, 0.5], np.float32), units)
        self._label_gates = embedding @ weight("lstm.weight_ih_l0")[:, -embedding.shape[1] :].T * self._scale
        recurrent = weight("lstm.weight_hh_l0").T * self._scale
        self._recurrent_blocks = np.array(np.hsplit(recurrent, 4 * units // math.gcd(4 * units, _BLOCK_COLUMNS)))
        self._output = np.ascontiguousarray(weight("output.weight").T)
        # Row p is added to the outputs that follow label p.
        self._bias_after = np.tile(weight("output.bias"), (len(embedding), 1))
        if transitions is not None:
            self._bias_after += transitions

    def decode(self, gates: Floats, ruled_out: Floats | None = None) -> Steps:
        """Greedy decoding. `ruled_out`, of shape (rows, words, labels), is added to the logits."""
        rows, length, _ = gates.shape
        states = np.empty((rows, length, self._units), np.float32)
        outputs = np.zeros((rows, length, self._output.shape[1]), np.float32)
        logits = outputs[:, :, : self._labels]
        if ruled_out is not None:
            logits[:] = ruled_out
        # A lone row, the usual case, is quickest as a vector. Several are a stack of one-row matrices.
        arrays = (gates * self._scale, states, outputs, logits)
        self._step(*(array[0] if rows == 1 else array.swapaxes(0, 1)[:, :, None, None] for array in arrays))
        return Steps(logits.argmax(axis=2), log_softmax(logits), outputs[:, :, self._labels :], states)

    def _step(self, gates: Floats, states: Floats, outputs: Floats, logits: Floats) -> None:
        """Fill `states` and add to `outputs`, of which `logits` is a part. The first axis of each is the word."""
        units = self._units
        squashed, opened = np.empty_like(gates[0]), np.empty_like(gates[0])
        admit, keep, emit = opened[..., :units], opened[..., units : 2 * units], opened[..., 3 * units :]
        candidate = squashed[..., 2 * units : 3 * units]
        cell = np.zeros(states.shape[1:], np.float32)
        previous: Any = self._labels
        for word, (gate, state, output) in enumerate(zip(gates, states, outputs, strict=True)):
            gate += self._label_gates[previous]
            if word:
                gate += (states[word - 1] @ self._recurrent_blocks).reshape(gate.shape)
            np.tanh(gate, squashed)
            np.multiply(squashed, _HALF, opened)
            opened += _HALF
            cell *= keep
            cell += admit * candidate
            np.multiply(emit, np.tanh(cell), state)
            output += state @ self._output
            output += self._bias_after[previous]
            previous = logits[word].argmax(-1)

"""Steps layer 2 or 3 word by word, feeding back its own best label among those allowed."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..network.spec import Floats


def log_softmax(logits: Floats) -> Floats:
    """Over the last axis."""
    shifted = logits - logits.max(axis=-1, keepdims=True)
    result: Floats = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return result


class Steps(NamedTuple):
    """Per row and word: the label chosen, every label's log-probability, further outputs and the LSTM's state."""

    labels: NDArray[np.intp]
    log_probabilities: Floats
    extra: Floats
    states: Floats


class FeedbackDecoder:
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
        self._recurrent = np.ascontiguousarray(weight("lstm.weight_hh_l0").T * self._scale)
        self._output = np.ascontiguousarray(weight("output.weight").T)
        # Row p is added to the outputs that follow label p.
        self._bias_after = np.tile(weight("output.bias"), (len(embedding), 1))
        if transitions is not None:
            self._bias_after += transitions

    def decode(self, gates: Floats, ruled_out: Floats | None = None) -> Steps:
        """Greedy decoding. `ruled_out`, of shape (rows, words, labels), is added to the logits."""
        rows, length, _ = gates.shape
        units, count = self._units, self._labels
        scaled = gates * self._scale
        states = np.empty((rows, length, units), np.float32)
        outputs = np.zeros((rows, length, self._output.shape[1]), np.float32)
        if ruled_out is not None:
            outputs[:, :, :count] = ruled_out
        state = cell = np.zeros((rows, units), np.float32)
        previous = np.full(rows, count)
        for word in range(length):
            squashed = np.tanh(state @ self._recurrent + scaled[:, word] + self._label_gates[previous])
            opened = squashed * 0.5 + 0.5
            cell = opened[:, units : 2 * units] * cell + opened[:, :units] * squashed[:, 2 * units : 3 * units]
            states[:, word] = state = opened[:, 3 * units :] * np.tanh(cell)
            output = outputs[:, word]
            output += state @ self._output + self._bias_after[previous]
            previous = output[:, :count].argmax(axis=1)
        logits = outputs[:, :, :count]
        return Steps(logits.argmax(axis=2), log_softmax(logits), outputs[:, :, count:], states)

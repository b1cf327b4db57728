"""Large matrices that retraining leaves alone are stored in 8 bits, with a scale for each row. Needs no torch."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Weights = dict[str, NDArray[Any]]

SCALE = ".scale"


def in_8_bits(matrix: NDArray[Any]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """The integers, and what one of them is worth in each row."""
    values = matrix.astype(np.float32)
    scales = np.maximum(np.abs(values).max(axis=1) / 127, 1e-12).astype(np.float32)
    return np.round(values / scales[:, None]).astype(np.int8), scales


def packed(weights: Weights) -> Weights:
    """The weights with the encoder's matrices in 8 bits."""
    result = dict(weights)
    for name, matrix in weights.items():
        if name.startswith("encoder.layers.") and matrix.ndim == 2 and matrix.dtype != np.int8:
            result[name], result[name + SCALE] = in_8_bits(matrix)
    return result


def unpacked(weights: Weights) -> Weights:
    """The weights as floats."""
    return {
        name: (array * weights[name + SCALE][:, None]).astype(np.float16) if name + SCALE in weights else array
        for name, array in weights.items()
        if not name.endswith(SCALE)
    }

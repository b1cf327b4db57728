"""Fits confidence to how often held-out readings were entirely right."""

from collections.abc import Sequence

import numpy as np

from ..evaluation.measures import entirely_right
from ..model.folder import Calibration, Model, log_odds
from ..model.reader import Reader, Reading
from ..model.runtimes import open_runtime
from ..semantics.example import Example

_NEWTON_STEPS = 25
# Keeps the fit finite where every reading is right.
_RIDGE = 0.3
_NETWORKS_OWN = Calibration(0.5, 0.5, 0.0)


def read_examples(model: Model, examples: Sequence[Example]) -> list[Reading]:
    """The model's reading of each example's words."""
    return Reader(model, open_runtime(model, "cpu")).read([example.words for example in examples])


def read_held_out(model: Model, examples: Sequence[Example]) -> list[tuple[Example, Reading]]:
    """Each example beside the model's reading of it."""
    return list(zip(examples, read_examples(model, examples), strict=True))


def calibrate(held_out: Sequence[tuple[Example, Reading]]) -> Calibration:
    """Logistic regression on sentences that the model was not trained on."""
    features = np.array([[*map(log_odds, reading.certainty), 1.0] for _, reading in held_out])
    right = np.array([entirely_right(gold, reading.example) for gold, reading in held_out], float)
    weights = np.zeros(3)
    for _ in range(_NEWTON_STEPS):
        expected = 0.5 + 0.5 * np.tanh(features @ weights / 2)
        curvature = features.T * (expected * (1 - expected)) @ features + _RIDGE * np.eye(3)
        weights += np.linalg.solve(curvature, features.T @ (right - expected) - _RIDGE * weights)
    # On very few sentences the fit may trust a reading less the surer the network is. Its own sureness is better.
    return Calibration(*map(float, weights)) if min(weights[:2]) >= 0 else _NETWORKS_OWN

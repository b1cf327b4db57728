"""Gives a model outputs for new frames, actions and roles, and leaves the others as they were."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..model.folder import Model
from ..network.packing import unpacked
from ..network.spec import Labels
from ..semantics.example import Example
from ..semantics.inventory import UNKNOWN_TASK, default_action


def widened(labels: Labels, examples: Iterable[Example]) -> Labels:
    """The labels, with those that the examples add."""
    actions = {frame: set(names) for frame, names in labels.frame_actions.items()}
    roles = {frame: set(names) for frame, names in labels.frame_roles.items()}
    for frame in (frame for example in examples for frame in example.frames):
        actions.setdefault(frame.frame, set()).update([frame.action] if frame.action else [])
        roles.setdefault(frame.frame, set()).update(span.role for span in frame.spans)
    named = {frame: sorted(names) or [default_action(frame)] for frame, names in actions.items()}
    steps = [action for frame, own in named.items() if frame != UNKNOWN_TASK for action in own]
    return Labels(named, {frame: sorted(names) for frame, names in roles.items()}, sorted({*labels.steps, *steps}))


def grown(model: Model, labels: Labels, bias: float = 0.0) -> Model:
    """The model under wider labels. A new output starts as the mean of the others, with `bias` added."""
    old, weights = model.labels, unpacked(model.weights)
    for layer, before, after in (
        ("frame", old.frames, labels.frames),
        ("step", old.steps, labels.steps),
        ("layer3.output", old.roles, labels.roles),
    ):
        weights[f"{layer}.weight"] = _rows(weights[f"{layer}.weight"], before, after)
        weights[f"{layer}.bias"] = _rows(weights[f"{layer}.bias"], before, after, bias)
    name = "layer3.label_embedding.weight"
    # Layer 3 continues a role because it is fed that role, so new ones must differ from each other from the start.
    embeddings = weights[name]
    noise = np.random.default_rng(0).normal(0, float(embeddings.std()), (len(labels.roles), embeddings.shape[1]))
    weights[name] = _rows(embeddings, old.roles, labels.roles, noise)
    return replace(model, labels=labels, weights=weights, graphs={})


def _rows(table: NDArray[Any], before: Sequence[str], after: Sequence[str], offset: Any = 0.0) -> NDArray[Any]:
    """Rows in the order of `after`. Those past the labels' own, such as the head's score, stay last."""
    rows = np.repeat(table[: len(before)].mean(axis=0, keepdims=True), len(after), axis=0) + offset
    rows[[after.index(name) for name in before]] = table[: len(before)]
    return np.concatenate([rows, table[len(before) :]]).astype(table.dtype)


def blended(start: Model, trained: Model, share: float) -> Model:
    """The model `share` of the way from `start` to `trained`."""
    weights = {
        name: ((1 - share) * start.weights[name].astype(np.float32) + share * end.astype(np.float32)).astype(end.dtype)
        for name, end in trained.weights.items()
    }
    return replace(trained, weights=weights, graphs={})

"""The network from stored weights, and its stages run in torch."""

from typing import Any

import torch
from numpy.typing import NDArray

from ..semantics.errors import ModelError
from .packing import unpacked
from .spec import Floats, Labels, Shape
from .three_lstm import ThreeLstm, choose_device


def restore(shape: Shape, labels: Labels, weights: dict[str, NDArray[Any]], dropout: float = 0.0) -> ThreeLstm:
    """A float32 network with these weights."""
    network = ThreeLstm(shape, labels, dropout)
    try:
        network.load_state_dict({name: torch.tensor(array) for name, array in unpacked(weights).items()})
    except RuntimeError as error:
        raise ModelError(f"the weights do not fit the manifest: {error}") from error
    return network


class TorchRuntime:
    """Runs stages on arrays, on the CPU or a GPU."""

    def __init__(self, shape: Shape, labels: Labels, weights: dict[str, NDArray[Any]], device: str = "cpu") -> None:
        self._device = choose_device(device)
        self._network = restore(shape, labels, weights).to(self._device).eval()
        self.name = f"torch-{self._device.type}"

    def run(self, stage: str, *inputs: Floats) -> list[Floats]:
        """The stage's outputs."""
        with torch.inference_mode():
            outputs = getattr(self._network, stage)(*(torch.tensor(array, device=self._device) for array in inputs))
            return [output.cpu().numpy() for output in outputs]

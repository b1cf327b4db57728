"""Prepares the encoder for 8-bit arithmetic.

A few channels of a BERT's activations are far larger than the rest, and use up the 8 bits that all of them share.
Shrinking them to twice the median, and enlarging the weights that read them, leaves the function as it was.
"""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

from .spec import Floats


class _Smoothed(nn.Module):
    def __init__(self, linear: nn.Linear, input_peaks: Tensor) -> None:
        super().__init__()
        scale = (input_peaks / (2 * input_peaks.median()).clamp(min=1e-6)).clamp(min=1)
        linear.weight.mul_(scale)
        self.linear = linear
        self.shrink = nn.Parameter(1 / scale)

    def forward(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = self.linear(inputs * self.shrink)
        return outputs


def smooth(encoder: nn.Module, typical_inputs: Iterable[Floats]) -> None:
    """Rescale the encoder's linear layers in place. Its weights can no longer be stored under their old names."""
    peaks: dict[nn.Module, Tensor] = {}

    def observe(linear: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        peak = inputs[0].abs().amax(dim=(0, 1))
        peaks[linear] = torch.maximum(peaks.get(linear, peak), peak)

    linears = [
        (parent, name, child)
        for parent in encoder.modules()
        for name, child in parent.named_children()
        if isinstance(child, nn.Linear)
    ]
    hooks = [linear.register_forward_pre_hook(observe) for _, _, linear in linears]
    with torch.no_grad():
        for vectors in typical_inputs:
            encoder.eval()(torch.tensor(vectors))
        for hook, (parent, name, linear) in zip(hooks, linears, strict=True):
            hook.remove()
            setattr(parent, name, _Smoothed(linear, peaks[linear]))

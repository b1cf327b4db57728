"""What executes the network's stages: ONNX Runtime on the CPU, or torch."""

from typing import Protocol

import numpy as np

from ..network.spec import Floats
from ..semantics.errors import ModelError
from .folder import Model

DEVICES = ("auto", "cpu", "cuda")


class Runtime(Protocol):
    """Runs one stage of `ThreeLstm` on arrays."""

    name: str

    def run(self, stage: str, *inputs: Floats) -> list[Floats]:
        """The stage's outputs."""
        ...


class OnnxRuntime:
    """The model's ONNX graphs, on the calling thread unless given more."""

    name = "onnxruntime"

    def __init__(self, model: Model, threads: int = 1) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            self._sessions = {
                stage: onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
                for stage, graph in model.graphs.items()
            }
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise ModelError(f"ONNX Runtime cannot load model {model.id}: {error}") from error
        self._inputs = {stage: [i.name for i in session.get_inputs()] for stage, session in self._sessions.items()}
        # Earlier releases' graphs give a whole batch one 8-bit scale, so that its sentences would sway each other.
        self._unbatched = {stage for stage, graph in model.graphs.items() if b"DynamicQuantizeLinear" in graph}

    def run(self, stage: str, *inputs: Floats) -> list[Floats]:
        """The stage's outputs."""
        if stage in self._unbatched and len(inputs[0]) > 1:
            rows = (self.run(stage, *(array[None] for array in row)) for row in zip(*inputs, strict=True))
            return [np.concatenate(parts) for parts in zip(*rows, strict=True)]
        outputs: list[Floats] = self._sessions[stage].run(None, dict(zip(self._inputs[stage], inputs, strict=True)))
        return outputs


def open_runtime(model: Model, device: str = "auto", threads: int = 1) -> Runtime:
    """ONNX Runtime for `auto` and `cpu`; torch for `cuda`, and for a model that has not been exported yet."""
    if device not in DEVICES:
        raise ModelError(f"unknown device {device!r}: choose one of {', '.join(DEVICES)}")
    if device != "cuda" and model.graphs:
        return OnnxRuntime(model, threads)
    try:
        from ..network.torch_runtime import TorchRuntime
    except ImportError as error:
        raise ModelError(f"device {device!r} needs torch, which cannot be imported: {error}") from error
    return TorchRuntime(model.shape, model.labels, model.weights, device)

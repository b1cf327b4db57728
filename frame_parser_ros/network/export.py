"""The network's three stages as ONNX graphs."""

import io
import logging
import tempfile
import warnings
from pathlib import Path

import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from .three_lstm import ThreeLstm


class _Stage(nn.Module):
    def __init__(self, network: ThreeLstm, name: str) -> None:
        super().__init__()
        self.network = network
        self.name = name

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(getattr(self.network, self.name)(*inputs))


def export_stages(network: ThreeLstm) -> dict[str, bytes]:
    """A graph per stage, for any batch size and length."""
    units = network.shape.units
    stages = {
        "encode": {"vectors": network.shape.embedding_size},
        "read_frame": {"states": 2 * units, "marks": 3},
        "read_roles": {"span_states": units, "inputs": 2 * units},
    }
    graphs = {}
    for name, sizes in stages.items():
        graph = io.BytesIO()
        with warnings.catch_warnings():
            # The tracing exporter warns that it is old, but it is the one that robots' torch builds have.
            warnings.simplefilter("ignore")
            torch.onnx.export(
                _Stage(network, name).eval(),
                tuple(torch.ones(1, 5, size) for size in sizes.values()),
                graph,  # type: ignore[arg-type]
                input_names=list(sizes),
                dynamic_axes={input_name: {0: "sentences", 1: "words"} for input_name in sizes},
                opset_version=17,
                dynamo=False,
            )
        graphs[name] = graph.getvalue()
    return graphs


def quantised(graph: bytes) -> bytes:
    """The graph with 8-bit weights."""
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "float.onnx"), Path(folder, "int8.onnx")
        source.write_bytes(graph)
        logging.disable(logging.WARNING)  # it advises a step that these graphs do not need
        try:
            # 7-bit weights, since full ones overflow on x86 processors without VNNI.
            quantize_dynamic(source, target, ["MatMul", "LSTM"], per_channel=True, reduce_range=True)
        finally:
            logging.disable(logging.NOTSET)
        return target.read_bytes()

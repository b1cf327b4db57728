"""Rewrites an ONNX graph's large matrix products in 8-bit arithmetic.

ONNX Runtime's own quantiser would lose twice as much here. A BERT has a few channels far larger than the rest, which
would use up the 8 bits that all share, so those stay in float. And every scale is fixed beforehand, so that a sentence
is read the same whatever else is in its batch.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from .spec import Floats

_SMALLEST_MATRIX = 60_000
# A channel stays in float if it peaks this many times higher than the median channel.
_OUTLYING = 2.0
_MOST_OUTLIERS = 16
# 7-bit weights, since full ones overflow on x86 processors without VNNI.
_LARGEST_WEIGHT = 63
_RUNTIME_OPERATORS = "com.microsoft"


def quantised(graph: bytes, typical_inputs: Iterable[Sequence[Floats]]) -> bytes:
    """The graph, with scales that fit what it computes from these inputs."""
    model = onnx.load_from_string(graph)
    large = {tensor.name: tensor for tensor in model.graph.initializer if np.prod(tensor.dims) >= _SMALLEST_MATRIX}
    products = [node for node in model.graph.node if node.op_type == "MatMul" and node.input[1] in large]
    ranges = _channel_ranges(graph, sorted({node.input[0] for node in products}), typical_inputs)
    nodes = []
    for node in model.graph.node:
        if node in products:
            replacement, constants = _product(node, numpy_helper.to_array(large[node.input[1]]), *ranges[node.input[0]])
            nodes += replacement
            model.graph.initializer.extend(constants)
        else:
            nodes.append(node)
    used = {name for node in nodes for name in node.input}
    constants = [tensor for tensor in model.graph.initializer if tensor.name in used]
    rewritten = helper.make_graph(nodes, model.graph.name, model.graph.input, model.graph.output, constants)
    operators = [*model.opset_import, helper.make_opsetid(_RUNTIME_OPERATORS, 1)]
    return bytes(helper.make_model(rewritten, opset_imports=operators, ir_version=model.ir_version).SerializeToString())


def _channel_ranges(
    graph: bytes, names: list[str], typical_inputs: Iterable[Sequence[Floats]]
) -> dict[str, tuple[Floats, Floats]]:
    """The lowest and the highest value of each channel of the named tensors, 0 included."""
    model = onnx.load_from_string(graph)
    shown = {output.name for output in model.graph.output}
    model.graph.output.extend(helper.make_empty_tensor_value_info(name) for name in names if name not in shown)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])
    ranges: dict[str, tuple[Floats, Floats]] = {}
    for inputs in typical_inputs:
        feed = dict(zip((tensor.name for tensor in model.graph.input), inputs, strict=True))
        for name, values in zip(names, session.run(names, feed), strict=True):
            rows, (low, high) = values.reshape(-1, values.shape[-1]), ranges.get(name, (0, 0))
            ranges[name] = np.minimum(low, rows.min(axis=0)), np.maximum(high, rows.max(axis=0))
    return ranges


def _product(
    node: onnx.NodeProto, weight: Floats, low: Floats, high: Floats
) -> tuple[list[onnx.NodeProto], list[onnx.TensorProto]]:
    """The nodes that stand in for one MatMul, and their constants."""
    source, (target,) = node.input[0], node.output
    constants = []

    def constant(name: str, value: NDArray[Any] | np.generic) -> str:
        constants.append(numpy_helper.from_array(np.asarray(value), f"{target}/{name}"))
        return f"{target}/{name}"

    peaks = np.maximum(-low, high)
    outliers = np.argsort(-peaks)[: min(_MOST_OUTLIERS, int((peaks > _OUTLYING * np.median(peaks)).sum()))]
    ordinary = ~np.isin(np.arange(len(peaks)), outliers)
    step = max((high[ordinary].max() - low[ordinary].min()) / 255, 1e-9)
    scale = constant("scale", np.float32(step))
    zero = constant("zero", np.uint8(round(-low[ordinary].min() / step)))
    kept = weight * ordinary[:, None]
    weight_steps = np.maximum(np.abs(kept).max(axis=0) / _LARGEST_WEIGHT, 1e-9).astype(np.float32)
    integers = constant("weight", np.round(kept / weight_steps).astype(np.int8))
    most = f"{target}/most" if len(outliers) else target
    factors = [f"{target}/rounded", integers, scale, constant("weight_scale", weight_steps), zero]
    nodes = [
        helper.make_node("QuantizeLinear", [source, scale, zero], factors[:1]),
        helper.make_node("MatMulIntegerToFloat", factors, [most], domain=_RUNTIME_OPERATORS),
    ]
    if len(outliers):
        nodes += [
            helper.make_node("Gather", [source, constant("channels", outliers)], [f"{target}/outliers"], axis=-1),
            helper.make_node("MatMul", [f"{target}/outliers", constant("exact", weight[outliers])], [f"{target}/rest"]),
            helper.make_node("Add", [most, f"{target}/rest"], [target]),
        ]
    return nodes, constants

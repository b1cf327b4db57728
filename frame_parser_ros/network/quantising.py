"""Rewrites an ONNX graph's large matrix products, and its LSTM, in 8-bit arithmetic.

ONNX Runtime's own quantiser would not do. It gives all the sentences of a batch one scale, so a bag's replay could
differ from the robot's answers; and it lets a BERT's few large channels use up the 8 bits that all of them share.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from .spec import Floats

_SMALLEST_MATRIX = 30_000
# A channel stays in float if it peaks this many times higher than the median channel.
_OUTLYING = 2.0
_MOST_OUTLIERS = 16
# 7-bit weights, since full ones overflow on x86 processors without VNNI.
_LARGEST_WEIGHT = 63
_RUNTIME_OPERATORS = "com.microsoft"


class _Constants(list[TensorProto]):
    """A graph's initialisers."""

    def named(self, name: str, value: NDArray[Any] | np.generic) -> str:
        self.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def in_8_bits(self, name: str, weight: Floats) -> list[str]:
        """The integers, each column's scale and its zero point, for matrices of shape (..., inputs, outputs)."""
        steps = np.maximum(np.abs(weight).max(axis=-2) / _LARGEST_WEIGHT, 1e-9).astype(np.float32)
        return [
            self.named(name, np.round(weight / steps[..., None, :]).astype(np.int8)),
            self.named(f"{name}/scale", steps),
            self.named(f"{name}/zero", np.zeros(steps.shape, np.int8)),
        ]


def quantised(graph: bytes, typical_inputs: Iterable[Sequence[Floats]]) -> bytes:
    """The graph, with scales that fit what it computes from these inputs."""
    model = onnx.load_from_string(graph)
    weights = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    large = {name for name, weight in weights.items() if weight.size >= _SMALLEST_MATRIX}
    heavy = [node for node in model.graph.node if node.op_type in ("MatMul", "LSTM") and node.input[1] in large]
    if not heavy:
        return graph
    ranges = _channel_ranges(graph, sorted({node.input[0] for node in heavy}), typical_inputs)
    constants = _Constants(model.graph.initializer)
    nodes: list[NodeProto] = []
    needed = {output.name for output in model.graph.output}
    for node in reversed(model.graph.node):  # backwards, to leave out what only a replaced node needed
        if needed.isdisjoint(node.output):
            continue
        if node not in heavy:
            replacement = [node]
        elif node.op_type == "LSTM":
            replacement = [_lstm(node, *(weights[name] for name in node.input[1:4]))]
        else:
            replacement = _product(node, weights[node.input[1]], *ranges[node.input[0]], constants)
        nodes[:0] = replacement
        needed.update(name for new in replacement for name in new.input)
    kept = [tensor for tensor in constants if tensor.name in needed]
    rewritten = helper.make_graph(nodes, model.graph.name, model.graph.input, model.graph.output, kept)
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


def _product(node: NodeProto, weight: Floats, low: Floats, high: Floats, constants: _Constants) -> list[NodeProto]:
    """A MatMul whose input has a fixed scale, and whose outlying channels take a second path in float."""
    source, (target,) = node.input[0], node.output
    peaks = np.maximum(-low, high)
    outliers = np.argsort(-peaks)[: min(_MOST_OUTLIERS, int((peaks > _OUTLYING * np.median(peaks)).sum()))]
    ordinary = ~np.isin(np.arange(len(peaks)), outliers)
    step = max((high[ordinary].max() - low[ordinary].min()) / 255, 1e-9)
    scale = constants.named(f"{target}/scale", np.float32(step))
    zero = constants.named(f"{target}/zero", np.uint8(round(-low[ordinary].min() / step)))
    integers, weight_scale, _ = constants.in_8_bits(f"{target}/weight", weight * ordinary[:, None])
    rounded, most = f"{target}/rounded", f"{target}/most" if len(outliers) else target
    factors = [rounded, integers, scale, weight_scale, zero]
    nodes = [
        helper.make_node("QuantizeLinear", [source, scale, zero], [rounded]),
        helper.make_node("MatMulIntegerToFloat", factors, [most], domain=_RUNTIME_OPERATORS),
    ]
    if len(outliers):
        picked, rest = f"{target}/outliers", f"{target}/rest"
        nodes += [
            helper.make_node("Gather", [source, constants.named(f"{target}/channels", outliers)], [picked], axis=-1),
            helper.make_node("MatMul", [picked, constants.named(f"{target}/exact", weight[outliers])], [rest]),
            helper.make_node("Add", [most, rest], [target]),
        ]
    return nodes


def _lstm(node: NodeProto, forward: Floats, recurrent: Floats, bias: Floats) -> NodeProto:
    """An LSTM that starts from zeros, run on each sentence apart, since its scale follows all that it is given."""
    constants = _Constants()
    forward_integers, *forward_scales = constants.in_8_bits("forward", forward.swapaxes(1, 2))
    recurrent_integers, *recurrent_scales = constants.in_8_bits("recurrent", recurrent.swapaxes(1, 2))
    inputs = ["batch", forward_integers, recurrent_integers, constants.named("bias", bias), "", "", "", ""]
    lstm = helper.make_node(
        "DynamicQuantizeLSTM", inputs + forward_scales + recurrent_scales, ["batch_states"], domain=_RUNTIME_OPERATORS
    )
    lstm.attribute.extend(node.attribute)
    steps = [
        helper.make_node("Unsqueeze", ["sentence", constants.named("batch_axis", np.array([1]))], ["batch"]),
        lstm,
        helper.make_node("Squeeze", ["batch_states", constants.named("states_axis", np.array([2]))], ["own_states"]),
    ]
    given, result = (helper.make_tensor_value_info(end, TensorProto.FLOAT, None) for end in ("sentence", "own_states"))
    body = helper.make_graph(steps, "one_sentence", [given], [result], constants)
    return helper.make_node(
        "Scan", node.input[:1], node.output[:1], body=body, num_scan_inputs=1, scan_input_axes=[1], scan_output_axes=[2]
    )

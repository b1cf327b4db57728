import numpy as np
import onnxruntime
import pytest
from onnx import TensorProto, helper, numpy_helper

from frame_parser_ros.network.quantising import quantised

RNG = np.random.default_rng(0)
WEIGHT = RNG.normal(size=(256, 256)).astype(np.float32)
PRODUCT = helper.make_model(
    helper.make_graph(
        [helper.make_node("MatMul", ["x", "weight"], ["y"])],
        "product",
        *([helper.make_tensor_value_info(name, TensorProto.FLOAT, ["rows", 256])] for name in "xy"),
        [numpy_helper.from_array(WEIGHT, "weight")],
    ),
    opset_imports=[helper.make_opsetid("", 17)],
    ir_version=8,
).SerializeToString()


def run(graph, rows):
    return onnxruntime.InferenceSession(graph, providers=["CPUExecutionProvider"]).run(None, {"x": rows})[0]


@pytest.mark.parametrize("outlier", [1, 500])
def test_a_product_shrinks_and_stays_close_however_large_one_channel_is(outlier):
    rows = np.random.default_rng(1).normal(size=(300, 256)).astype(np.float32)
    rows[:, 7] *= outlier
    graph = quantised(PRODUCT, [[rows[:200]]])
    assert len(graph) < len(PRODUCT) / 3
    # Of results whose ordinary channels give a spread of 16.
    assert (run(graph, rows[200:]) - rows[200:] @ WEIGHT).std() < 0.5


def test_a_row_gives_the_same_whatever_is_beside_it():
    rows = np.random.default_rng(2).normal(size=(50, 256)).astype(np.float32)
    graph = quantised(PRODUCT, [[rows]])
    np.testing.assert_array_equal(run(graph, rows[:1])[0], run(graph, np.concatenate([rows[:1], 9 * rows]))[0])

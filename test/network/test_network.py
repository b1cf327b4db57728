import numpy as np
import pytest
import torch
from small_corpus import commands, write_glove

from frame_parser_ros.model.label_decoder import LabelDecoder
from frame_parser_ros.model.reader import Reader
from frame_parser_ros.model.runtimes import open_runtime
from frame_parser_ros.network.lexicon import Lexicon, read_glove
from frame_parser_ros.network.spec import Labels, Shape, clause_marks
from frame_parser_ros.network.three_lstm import ThreeLstm, choose_device
from frame_parser_ros.semantics.errors import DataError, ModelError
from frame_parser_ros.training.loop import new_model


def test_stepping_with_feedback_equals_teacher_forcing_with_the_same_labels():
    torch.manual_seed(0)
    network = ThreeLstm(Shape(12, units=8), Labels.of(commands())).eval()
    inputs = torch.randn(3, 7, 16) * 3
    with torch.no_grad():
        weights = {name: tensor.numpy() for name, tensor in network.state_dict().items()}
        steps = LabelDecoder(weights, "layer2").decode(network.layer2.gates(inputs)[0].numpy())
        logits, states = network.layer2(inputs, torch.tensor(steps.labels))
    np.testing.assert_allclose(steps.states, states, atol=1e-5)
    np.testing.assert_allclose(steps.log_probabilities, logits.log_softmax(2), atol=1e-5)


def test_the_published_attention_is_what_pooled_the_frame():
    network = ThreeLstm(Shape(12, units=8, clauses=True), Labels.of(commands())).eval()
    states = torch.randn(2, 6, 16)
    attention, frame, *_ = network.read_frame(states, torch.tensor(clause_marks(6, [(1,), (4,)])))
    torch.testing.assert_close(frame, network.frame((attention.unsqueeze(2) * states).sum(1)))
    assert attention[0, 4:].sum() == attention[1, :4].sum() == 0


@pytest.mark.parametrize("seed", range(6))
def test_even_untrained_weights_decode_to_well_formed_spans_with_the_frames_roles(tmp_path, seed):
    labels = Labels.of(commands())
    model = new_model(Shape(12, units=8, clauses=bool(seed % 2)), labels, read_glove(write_glove(tmp_path / "g")), seed)
    for name in ("layer2.output.weight", "layer3.output.weight", "units.weight"):
        model.weights[name] *= 30
    readings = Reader(model, open_runtime(model, "cpu")).read([e.words * n for e in commands() for n in (1, 15)])
    frames = [frame.labels for reading in readings for frame in reading.frames]
    assert frames
    for frame in frames:
        assert all(s.start <= s.head < s.end and s.role in labels.frame_roles[frame.frame] for s in frame.spans)
        assert all(left.end <= right.start for left, right in zip(frame.spans, frame.spans[1:], strict=False))


def test_a_missing_gpu_is_a_clear_error(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert choose_device("auto").type == "cpu"
    with pytest.raises(ModelError, match="finds no GPU"):
        choose_device("cuda")


@pytest.mark.parametrize(
    "content",
    ["go 1 2\nto 3 4\n", "\ufeffgo 1 2\r\n\r\nto 3 4 \r\n", "2 2\ngo 1 2\nto 3 4", "Go 1 2\ngo 9 9\n. . . 5 6\nto 3 4"],
)
def test_glove_files_as_they_come(tmp_path, content):
    (tmp_path / "glove.txt").write_bytes(content.encode())
    assert read_glove(tmp_path / "glove.txt").embed([["go", "to", "mars"]]).tolist() == [[[1, 2], [3, 4], [0, 0]]]


@pytest.mark.parametrize("content", ["go 1 2\nto 3\n", "go 1 2\nto 3 x\n"])
def test_a_bad_glove_line_is_named(tmp_path, content):
    (tmp_path / "glove.txt").write_text(content)
    with pytest.raises(DataError, match="line 2"):
        read_glove(tmp_path / "glove.txt")


def test_a_large_glove_file_is_cut_to_frequent_and_needed_words(tmp_path):
    (tmp_path / "glove.txt").write_text("a 1\nb 2\nc 3\nd 4\n")
    assert read_glove(tmp_path / "glove.txt", {"d"}, most_frequent=2).entries == ["a", "b", "d", "[UNK]"]


def test_an_unlisted_word_is_made_of_its_longest_pieces():
    lexicon = Lexicon(["[UNK]", "tea", "te", "##pot"], np.array([[0], [1], [100], [3]], np.float16))
    assert lexicon.embed([["teapot", "teaq"]]).ravel().tolist() == pytest.approx([4 / 2**0.5, 0])

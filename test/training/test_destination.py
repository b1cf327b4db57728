from pathlib import Path

import pytest

from frame_parser_ros.semantics.errors import FrameParserError, ModelError
from frame_parser_ros.training.destination import check_destination
from frame_parser_ros.training.jobs import TrainingJob


def test_a_new_or_empty_folder_will_do_and_nothing_is_made(tmp_path):
    check_destination(tmp_path)
    check_destination(tmp_path / "not" / "yet")
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("../file/model", "no folder that you may write to"),
        (".", "inside it"),
        ("../link", "inside it"),
        ("..", "empty"),
    ],
)
def test_a_place_where_saving_would_fail_is_refused_before_any_training(tmp_path, monkeypatch, output, cause):
    (tmp_path / "file").touch()
    (tmp_path / "empty").mkdir()
    (tmp_path / "link").symlink_to("empty")
    monkeypatch.chdir(tmp_path / "empty")
    with pytest.raises(ModelError, match=cause):
        TrainingJob("paper", Path(output), data=tmp_path).run()


def test_a_torch_that_cannot_export_is_found_out_before_any_training(tmp_path, monkeypatch):
    monkeypatch.delattr("torch.onnx.export")
    with pytest.raises(FrameParserError, match="cannot export a model here"):
        TrainingJob("paper", tmp_path / "model", data=tmp_path).run()

"""The comparison of two processors' answers lets only confidences differ, and only a little."""

import runpy
from pathlib import Path

import pytest

from frame_parser_ros import Parser

SCRIPT = runpy.run_path(str(Path(__file__).resolve().parents[2] / "benchmarks" / "aarch64"))


@pytest.mark.parametrize(
    ("change", "differing"),
    [
        ({"confidence": 0.901}, 0),
        ({"confidence": 0.5}, 1),
        ({"status": "uncertain"}, 1),
        ({"steps": [{"value": 1.001}]}, 1),
        ({"steps": []}, 1),
        ({"question": "Where?"}, 1),
    ],
)
def test_only_a_confidence_may_differ_between_processors(change, differing):
    answer = {"text": "go", "status": "ok", "confidence": 0.9, "steps": [{"value": 1.0}]}
    assert len(SCRIPT["differences"](answer, answer | change)) == differing


def test_a_sure_command_that_is_asked_about_is_not_borderline():
    parser = Parser.load()
    sure, asked = (SCRIPT["answer_of"](parser, "go to the kitchen", shift) for shift in (0.0, 1.0))
    assert [SCRIPT["verdict"](parser, answer) for answer in (sure, asked)] == ["same", "different"]

"""What version 2 of the teaching file marks."""

import random
from pathlib import Path

import pytest

from frame_parser_ros.corpora.grammar import Grammar
from frame_parser_ros.corpora.teaching import Lesson, parse_teaching, read_teaching
from frame_parser_ros.corpora.teaching_writer import format_teaching
from frame_parser_ros.semantics.errors import DataError


def lesson(line, version=2):
    (only,) = parse_teaching(f"version: {version}\nutterances: |\n  - {line}\n").lessons
    return only


def test_the_stored_file_reads():
    timed, counted, cleaned = (
        one.example for one in read_teaching(Path(__file__).with_name("version-2") / "plans.yaml").lessons
    )
    assert (timed.act, timed.planned, timed.zones) == ("inexpressible", True, ["core"] * 4 + ["when"] * 4)
    assert [tag.part for tag in timed.tags[:4]] == ["", "", "attribute", "kind"]
    assert (counted.act, counted.frames[0].frame, counted.frames[0].skill) == ("request", "Telling", "count")
    assert (cleaned.planned, cleaned.frames[0].frame, cleaned.frames[0].skill) == (True, "Unknown_task", "clean")


def test_in_version_1_angle_brackets_are_text_and_a_file_without_tags_is_written_so():
    plain = lesson("{go}(Motion) <unk> [home](Goal)", version=1)
    assert (plain.text, plain.example.tags) == ("go <unk> home", ())
    assert format_teaching([plain]).startswith("version: 1\n")
    tagged = lesson("{go}(Motion) <twice>(repeat)")
    assert parse_teaching(format_teaching([plain, tagged])).lessons == (plain, tagged)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{go}(Motion) <soon>", "has no tag"),
        ("{go}(Motion) <soon>(later)", "unknown tag"),
        ("{go}(Motion) [<home](Goal)>(kind)", "is closed by"),
        ("{tot up}(/sum)", "unknown action /sum"),
        ("{tot up}(Motion/count)", "action of Telling"),
        ("<soon>(time)", "no lexical unit"),
    ],
)
def test_a_mistake_is_named(line, cause):
    with pytest.raises(DataError, match=f":3: .*{cause}"):
        lesson(line)


def test_all_that_the_grammar_labels_can_be_written_and_read_back():
    grammar, rng = Grammar(), random.Random(2)
    examples = [
        e for e in (grammar.generate(rng) for _ in range(500)) if e.frames and (e.act == "request" or e.planned)
    ]
    # An unknown task is the plan's only where it has a skill or a zone.
    examples = [e for e in examples if all(f.skill or f.frame != "Unknown_task" for f in e.frames)]
    read = parse_teaching(format_teaching(Lesson(example.text, example) for example in examples)).examples
    for written, again in zip(examples, read, strict=True):
        assert (again.act, again.planned, again.tags or written.tags) == (written.act, written.planned, written.tags)
        assert [(f.frame, f.skill or "", f.unit) for f in again.frames] == [
            (f.frame, f.skill, f.unit) for f in written.frames
        ]

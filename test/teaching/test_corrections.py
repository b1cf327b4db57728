import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frame_parser_ros.cli.main import main
from frame_parser_ros.corpora.teaching import parse_teaching, read_teaching
from frame_parser_ros.languages.language import ENGLISH
from frame_parser_ros.network.spec import Labels
from frame_parser_ros.semantics.command import Argument, Frame
from frame_parser_ros.semantics.errors import DataError
from frame_parser_ros.teaching import labelling
from frame_parser_ros.teaching.corrections import CorrectionStore, as_teaching_file

LABELS = Labels({"Cleaning": ["clean"]}, {"Cleaning": ["Surface"]})


def lesson(markup="{go}(Motion) [home](Goal)", draft=False):
    return replace(labelling.from_markup(markup, LABELS).lessons[0], draft=draft)


def frame(name, unit, reason="", **arguments):
    return Frame(name, "", unit, 0, tuple(Argument(r, t, "", 0, 0, 0) for r, t in arguments.items()), reason=reason)


@pytest.mark.parametrize(
    ("text", "frames", "markup"),
    [
        (
            "Wipe the desk!",
            [frame("cleaning", "wipe", surface="the desk")],
            "{Wipe}(Cleaning:clean) [the desk](Surface)!",
        ),
        ("don't go home", [frame("Motion", "go", "negated", Goal="home")], "don't {go}(not Motion) [home](Goal)"),
        ("juggle now", [frame("Juggling", "juggle")], "{juggle}(Juggling:juggling) now"),
        (
            "wait after you go home",
            [frame("Motion", "go", Goal="home"), frame("Waiting", "wait")],
            "{wait}(Waiting) after you {go}(early Motion) [home](Goal)",
        ),
    ],
)
def test_frames_become_a_lesson_under_the_models_names(text, frames, markup):
    assert labelling.marked_up(labelling.from_frames(text, frames, LABELS).lessons[0]) == f"  - {markup}\n"


@pytest.mark.parametrize(
    ("text", "frames", "cause"),
    [
        ("wipe it", [frame("Claening", "wipe")], "did you mean Cleaning"),
        ("wipe it", [frame("Cleaning", "wipe", Surfce="it")], "did you mean Surface"),
        ("go home", [frame("go", "go", Goal="home")], "go is an action: name its frame, as in Motion"),
        ("wipe it", [frame("Clean", "wipe")], "Clean is an action: name its frame, as in Cleaning"),
        ("wipe it", [frame("Cleaning", "mop")], "'mop' does not occur"),
        ("wipe it", [frame("Cleaning", "")], "lexical_unit"),
        ("wipe it", [frame("Cleaning", "wipe", Surface="")], "does not occur"),
        ("wipe it", [frame("a: b\n", "wipe")], "cannot name a frame"),
        ("wipe the desk", [frame("Cleaning", "wipe", Surface="the desk", Tool="desk")], "overlaps|cannot write"),
        ("", [frame("Cleaning", "wipe")], "1 to 64 words"),
        ("wipe " * 65, [frame("Cleaning", "wipe")], "1 to 64 words"),
    ],
)
def test_a_mistake_in_a_correction_is_named(text, frames, cause):
    with pytest.raises(DataError, match=cause):
        labelling.from_frames(text, frames, LABELS)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.text(max_size=30), st.text("{}[]()^\\#:- \nabgo", max_size=20))
def test_any_text_is_stored_as_it_was_said_or_refused(tmp_path_factory, text, markup):
    store = CorrectionStore(tmp_path_factory.mktemp("state"))
    with suppress(DataError):
        labelling.from_markup(markup, LABELS)
    store.add(labelling.not_a_command(f"so {text}", LABELS).lessons[0])
    (exported,) = parse_teaching(as_teaching_file(store.all())).lessons
    assert exported.example.words == ENGLISH.words_of(f"so {text}") and not exported.example.frames


def test_a_draft_is_trained_on_only_once_approved_and_a_bad_review_changes_nothing(tmp_path):
    store = CorrectionStore(tmp_path)
    first, second = store.add(lesson()), store.add(lesson("{wipe}(Cleaning) [it](Surface)", draft=True))
    with pytest.raises(DataError, match="no correction 9"):
        store.review(approve=[second], remove=[first, 9])
    assert [one.text for one in store.approved()] == ["go home"]
    store.review(approve=[second], remove=[first])
    assert [one.example.frames[0].action for one in store.approved()] == ["clean"]
    store.review(remove=[second])
    assert store.add(lesson()) > second


def test_a_later_format_and_a_damaged_file_are_named_and_left_alone(tmp_path):
    store = CorrectionStore(tmp_path)
    store.add(lesson())
    with closing(sqlite3.connect(store.path)) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(DataError, match="later release"):
        store.add(lesson())
    store.path.write_text("not a database" * 100)
    with pytest.raises(DataError, match="corrections.sqlite"):
        store.all()


STORING = """
import resource, sys
from pathlib import Path
from frame_parser_ros.corpora.teaching import parse_teaching
from frame_parser_ros.teaching.corrections import CorrectionStore
(lesson,) = parse_teaching("version: 1\\nnot_commands: [the floor is lava]").lessons
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[2]),) * 2)
while True:
    sys.stdout.write(f"{CorrectionStore(Path(sys.argv[1])).add(lesson)}\\n")
    sys.stdout.flush()
"""


def test_kill_9_at_any_point_of_storing_loses_no_acknowledged_correction(tmp_path):
    acknowledged = set()
    for attempt in range(8):
        with subprocess.Popen([sys.executable, "-c", STORING, tmp_path, str(2**30)], stdout=subprocess.PIPE) as process:
            acknowledged.add(int(process.stdout.readline()))
            time.sleep(attempt * 0.0031)
            process.kill()
            acknowledged.update(map(int, process.stdout))
        assert acknowledged <= {correction.number for correction in CorrectionStore(tmp_path).all()}


def test_a_file_that_cannot_grow_refuses_the_next_correction_and_keeps_the_others(tmp_path):
    ended = subprocess.run([sys.executable, "-c", STORING, tmp_path, "20000"], capture_output=True, text=True)
    assert "DataError: cannot write" in ended.stderr
    stored = [correction.number for correction in CorrectionStore(tmp_path).all()]
    assert stored and stored == list(map(int, ended.stdout.split()))


def test_the_command_lists_approves_removes_and_exports(tmp_path, capsys):
    def run(*arguments):
        status = main(["corrections", *map(str, arguments), "--state-dir", str(tmp_path), "--namespace", "/r1"])
        return status, "".join(capsys.readouterr())

    assert "no corrections" in run("list")[1] and not any(tmp_path.iterdir())
    store = CorrectionStore(tmp_path / "namespaces" / "r1")
    store.add(lesson(draft=True))
    store.add(lesson("not_a_command: the floor is lava"))
    assert "waiting" in run("list")[1] and "{go}(Motion) [home](Goal)" in run("list")[1]
    assert run("approve", 1)[0] == run("remove", 2)[0] == 0 and run("remove", 2)[0] == 2
    assert run("export", "--output", tmp_path / "out.yaml")[0] == 0
    assert read_teaching(tmp_path / "out.yaml").examples == [lesson().example]
    assert "already exists" in run("export", "--output", tmp_path / "out.yaml")[1]

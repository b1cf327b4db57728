import shutil
from dataclasses import replace
from pathlib import Path

from frame_parser_ros import Parser
from frame_parser_ros.cli.main import main
from frame_parser_ros.corpora.teaching import parse_teaching
from frame_parser_ros.model.folder import Model
from frame_parser_ros.model.store import ModelStore
from frame_parser_ros.teaching.blame import likeliest_causes
from frame_parser_ros.teaching.corrections import CorrectionStore
from frame_parser_ros.teaching.syllabus import lessons_of

RELEASED = Path(__file__).parents[1] / "model" / "version-1" / "model"
# It teaches `clean`, which the catalogue has too.
CLEANING = Path(__file__).parents[2] / "examples" / "cleaning.yaml"


def lessons(*lines):
    return parse_teaching("version: 1\nutterances: |\n" + "".join(f"  - {line}\n" for line in lines)).lessons


def test_lessons_and_corrections_of_a_version_1_model_carry_over_with_one_command(tmp_path):
    store, old = ModelStore(tmp_path), Model.load(RELEASED)
    with store.exclusive():
        folder = store.vacant_folder()
        replace(old, provenance={**old.provenance, "taught": CLEANING.read_text()}).save(folder)
        store.activate(folder, "")
    CorrectionStore(tmp_path).add(*lessons("{nip}(Motion) [to the pantry](Goal)"))

    assert main(["model", "migrate", "--state-dir", str(tmp_path), "--sentences", "5000"]) == 0
    active, before, _ = store.history()
    parser = Parser.load(active)
    assert (before, len(lessons_of(parser.model))) == (
        str(folder),
        len(parse_teaching(CLEANING.read_text()).lessons) + 1,
    )
    command = parser.parse("go to the hall and wipe the shelf")
    assert [frame.name for frame in command.frames] == ["Motion", "Cleaning"]
    assert [(step.action, step.object and step.object.kind) for step in command.plan.steps] == [
        ("go", None),
        ("clean", "shelf"),
    ]
    assert parser.parse("nip to the pantry").plan.steps[0].action == "go"


def test_a_model_that_was_taught_nothing_gives_way_to_the_shipped_one(tmp_path):
    shutil.copytree(RELEASED, tmp_path / "old")
    assert main(["model", "migrate", "--model", str(tmp_path / "old"), "--state-dir", str(tmp_path / "state")]) == 0
    assert ModelStore(tmp_path / "state").history() == ["", str(tmp_path / "old")]


def test_the_lesson_whose_verb_the_lost_sentences_share_is_blamed():
    taught = lessons("{nip}(Motion) [to the hall](Goal)", "{drop}(Placing) [it](Theme) [in the bin](Goal)")
    lost = [
        lesson.example for lesson in lessons("{drop}(Releasing) [the key](Theme)", "{drop}(Releasing) [that](Theme)")
    ]
    kept = [lesson.example for lesson in lessons("{go}(Motion) [to the hall](Goal)")]
    assert likeliest_causes(taught, lost, lost + kept)[0] is taught[1]

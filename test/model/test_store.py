import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from frame_parser_ros.model.store import KEPT_MODELS, ModelStore, state_folder
from frame_parser_ros.semantics.errors import FrameParserError, ModelError


def promote(store, replaced=None):
    with store.exclusive():
        folder = store.vacant_folder()
        folder.mkdir()
        store.activate(folder, store.history()[0] if replaced is None else replaced)
    return str(folder)


def test_each_namespace_has_a_folder_of_its_own(tmp_path):
    folders = [state_folder(tmp_path, namespace) for namespace in ("/", "/a", "/a/b", "/a_b", "/models")]
    assert folders[0] == tmp_path and len(set(folders)) == 5 and tmp_path / "models" not in folders
    assert state_folder(tmp_path, "a") == state_folder(tmp_path, "/a/")
    with pytest.raises(FrameParserError, match="no ROS namespace"):
        state_folder(tmp_path, "../elsewhere")


def test_old_models_are_pruned_but_rollback_still_ends_at_the_first(tmp_path):
    store = ModelStore(tmp_path / "state")
    (own := tmp_path / "own-model").mkdir()
    promoted = [promote(store, str(own)), *(promote(store) for _ in range(4))]
    kept = promoted[::-1][:KEPT_MODELS]
    assert store.history() == [*kept, str(own), ""]
    assert {str(folder) for folder in (store.folder / "models").iterdir()} == set(kept) and own.exists()
    for _ in range(KEPT_MODELS + 1):
        store.point_to(store.rolled_back())
    with pytest.raises(ModelError, match="no earlier model"):
        store.rolled_back()


def test_what_the_owner_keeps_in_a_folder_named_models_is_never_pruned(tmp_path):
    store = ModelStore(tmp_path)
    (detector := tmp_path / "models" / "detector").mkdir(parents=True)
    (own := tmp_path / "models" / "own").mkdir()
    (interrupted := tmp_path / "models" / ".saving-x1").mkdir()
    assert not store.is_unpromoted(str(own))
    for replaced in (str(own), *[None] * KEPT_MODELS):
        promote(store, replaced)
    assert detector.exists() and own.exists() and not interrupted.exists()
    assert store.history()[KEPT_MODELS:] == [str(own), ""]


def test_a_named_model_wins_and_a_damaged_one_gives_way_to_the_one_before(tmp_path):
    store, warnings = ModelStore(tmp_path), []
    first, second = promote(store), promote(store)

    def load(path):
        if path == second:
            raise ModelError("it is damaged")
        return path

    assert store.load("named", load, warnings.append) == "named" and not warnings
    assert store.load("", load, warnings.append) == first and "damaged" in warnings[0]


@pytest.mark.parametrize("pointer", ["", "{", "[]", json.dumps({"format_version": 2, "history": []})])
def test_an_unreadable_pointer_means_the_default_model_and_deletes_nothing(tmp_path, pointer):
    store, warnings = ModelStore(tmp_path), []
    promote(store)
    (tmp_path / "active.json").write_text(pointer)
    with store.exclusive():
        assert store.load("", str, warnings.append) == "" and "active.json" in warnings[0]
    assert len(list((tmp_path / "models").iterdir())) == 1


def test_a_state_folder_can_be_moved(tmp_path):
    promoted = promote(ModelStore(tmp_path / "old"))
    shutil.move(tmp_path / "old", tmp_path / "new")
    assert ModelStore(tmp_path / "new").history()[0] == promoted.replace("/old/", "/new/")


def test_only_one_process_changes_the_store_at_a_time(tmp_path):
    with ModelStore(tmp_path).exclusive(), pytest.raises(ModelError, match="under way"):
        promote(ModelStore(tmp_path))


def test_a_full_disk_leaves_the_pointer_as_it_was(tmp_path):
    store = ModelStore(tmp_path)
    promoted = promote(store)
    (tmp_path / "active.new").symlink_to("/dev/full")
    with pytest.raises(ModelError, match="No space left"):
        promote(store)
    assert store.history() == [promoted, ""] and len(list((tmp_path / "models").iterdir())) == 1


PROMOTING = """
import sys
from pathlib import Path
from frame_parser_ros.model.folder import Model
from frame_parser_ros.model.store import ModelStore
store = ModelStore(Path(sys.argv[1]))
model = Model.load(Path(sys.argv[2]))
while True:
    with store.exclusive():
        model.save(folder := store.vacant_folder())
        store.activate(folder, store.history()[0])
    print(flush=True)
"""


def test_kill_9_at_any_point_of_promotion_leaves_an_active_model_that_loads(tmp_path):
    tiny = Path(__file__).with_name("version-1") / "model"
    for attempt in range(8):
        with subprocess.Popen([sys.executable, "-c", PROMOTING, tmp_path, tiny], stdout=subprocess.PIPE) as process:
            assert process.stdout.readline()
            time.sleep(attempt * 0.0017)
            process.kill()
        store = ModelStore(tmp_path)
        assert store.current("", pytest.fail)[1] == store.history()[0] != ""


@pytest.mark.parametrize(
    "pointer",
    [b"[]", b"[" * 100_000, b"\xff", b'{"format_version": "1"}', None]
    + [
        b'{"format_version": 1, "history": %s}' % history
        for history in (b"7", b'"abc"', b"[7]", b'["a\\u0000"]', b"[0]")
    ]
    + [b'{"format_version": 1, "history": ["%s"]}' % (b"x" * 5000)],
    ids=lambda pointer: repr(pointer)[:50],
)
def test_any_malformed_pointer_falls_back_to_the_default_model(tmp_path, pointer):
    if pointer is None:
        os.mkfifo(tmp_path / "active.json")
    else:
        (tmp_path / "active.json").write_bytes(pointer)
    warnings = []
    assert ModelStore(tmp_path).current("", warnings.append)[1] == ""
    assert warnings

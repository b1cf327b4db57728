import random
import shutil
import sqlite3
import tracemalloc
from contextlib import closing, suppress

import numpy as np
import pytest
from recordings import SECOND, STORE, message, record, said

from frame_parser_ros.evaluation.bags.messages import COMMAND, own_definitions, typestore_for
from frame_parser_ros.evaluation.bags.recording import Bag
from frame_parser_ros.evaluation.bags.salvage import Topic
from frame_parser_ros.evaluation.bags.transcripts import choose_topics, read_transcripts
from frame_parser_ros.semantics.errors import DataError

TEXTS = [f"go to room {number}" for number in range(40)]
FORMS = [
    ("sqlite3", None),
    ("sqlite3", "file"),
    ("sqlite3", "message"),
    ("mcap", None),
    ("mcap", "file"),
    ("mcap", "message"),
    ("mcap", "storage"),
]


def with_camera(texts, size=60_000):
    noise = np.random.default_rng(0)
    for spoken in said(*texts):
        yield spoken
        yield "/camera", message("acme_msgs/msg/Picture", pixels=noise.integers(0, 255, size, np.uint8))


def heard(path, *topics):
    bag = Bag(path)
    return [one.text for one in read_transcripts(bag, choose_topics(bag, topics))], " ".join(bag.warnings)


def storage_file(folder):
    return next(file for file in folder.iterdir() if file.name != "metadata.yaml")


def alter(folder, script):
    with closing(sqlite3.connect(storage_file(folder))) as database:
        database.executescript(script)
    return folder


@pytest.mark.parametrize(("storage", "compression"), FORMS)
def test_every_form_of_bag_is_read_as_a_folder_and_as_a_bare_file(tmp_path, storage, compression):
    folder = record(tmp_path / "bag", with_camera(TEXTS), storage, compression)
    assert heard(folder) == heard(storage_file(folder)) == heard(folder / "metadata.yaml") == (TEXTS, "")


@pytest.mark.parametrize(("storage", "compression"), FORMS)
def test_a_cut_off_bag_gives_what_it_holds_and_says_so(tmp_path, storage, compression):
    file = storage_file(record(tmp_path / "bag", with_camera(TEXTS), storage, compression))
    file.write_bytes(file.read_bytes()[: file.stat().st_size * 3 // 4])
    texts, warnings = heard(file)
    assert 25 <= len(texts) <= 31
    assert texts == TEXTS[: len(texts)]
    assert "cut off" in warnings


@pytest.mark.parametrize("storage", ["sqlite3", "mcap"])
def test_damage_anywhere_gives_utterances_or_a_clear_error(tmp_path, storage):
    file = storage_file(record(tmp_path / "bag", said(*TEXTS), storage))
    whole, rng, read = file.read_bytes(), random.Random(0), []
    for _ in range(40):
        at = rng.randrange(len(whole))
        file.write_bytes(whole[:at] + rng.choice([b"", rng.randbytes(3) + whole[at + 3 :], bytes(len(whole) - at)]))
        with suppress(DataError):
            read.append(heard(file)[0])
    assert any(read)


def test_the_files_of_a_split_bag_are_read_in_order_and_a_missing_one_is_named(tmp_path):
    whole = tmp_path / "whole"
    whole.mkdir()
    for part in range(11):
        storage_file(record(tmp_path / f"bag_{part}", said(TEXTS[part]), start=part)).rename(whole / f"bag_{part}.mcap")
    texts, warnings = heard(whole)
    assert (texts, "no readable metadata.yaml" in warnings) == (TEXTS[:11], True)
    names = [f"bag_{part}.mcap" for part in range(12)]
    (whole / "metadata.yaml").write_text(f"rosbag2_bagfile_information: {{relative_file_paths: {names}}}")
    assert heard(whole) == (TEXTS[:11], "the bag is cut off: it lacks bag_11.mcap")


def test_messages_left_in_a_write_ahead_log_are_read(tmp_path):
    folder = record(tmp_path / "bag", said("stop"), "sqlite3")
    with closing(sqlite3.connect(storage_file(folder))) as recorder:
        recorder.executescript(
            "PRAGMA journal_mode = WAL;"
            "INSERT INTO messages (topic_id, timestamp, data) SELECT topic_id, timestamp + 1, data FROM messages"
        )
        shutil.copytree(folder, tmp_path / "killed")
    assert heard(tmp_path / "killed")[0] == ["stop", "stop"]


def test_a_topic_of_an_unknown_type_and_an_odd_path_are_no_obstacle(tmp_path):
    folder = record(tmp_path / "bag", with_camera(["stop"]), "sqlite3")
    alter(folder, "UPDATE message_definitions SET encoding = 'unknown' WHERE topic_type LIKE 'acme%'")
    assert heard(folder.rename(tmp_path / "run #2?")) == (["stop"], "")


@pytest.mark.parametrize("storage", ["sqlite3", "mcap"])
def test_memory_does_not_grow_with_the_images(tmp_path, storage):
    folder = record(tmp_path / "bag", with_camera(TEXTS, size=1_000_000), storage)
    heard(record(tmp_path / "warm", said("stop"), storage))
    tracemalloc.start()
    texts, _ = heard(folder)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert texts == TEXTS
    assert peak < 12_000_000


@pytest.mark.parametrize("as_humble_records", [False, True])
def test_the_recognisers_types_give_their_final_and_best_text(tmp_path, as_humble_records):
    live, candidates = "hri_msgs/msg/LiveSpeech", "speech_recognition_msgs/msg/SpeechRecognitionCandidates"
    bags = {
        "voices": [
            ("/humans/voices/a/speech", message(live, incremental="go")),
            ("/humans/voices/a/speech", message(live, final="go home")),
            ("/humans/voices/b/speech", message(live, final="stop")),
        ],
        "whisper": [
            ("/transcription", message("whisper_msgs/msg/Transcription", text=text, audio=np.ones(99, np.uint8)))
            for text in ("go home", "stop")
        ],
        "candidates": [
            ("/stt", message(candidates, transcript=["go comb", "go home"], confidence=np.float32([0.1, 0.9]))),
            ("/stt", message(candidates)),
            ("/stt", message(candidates, transcript=["stop", "top"])),
        ],
    }
    for name, messages in bags.items():
        folder = record(tmp_path / name, messages + said("idle", topic="/status"), "sqlite3")
        if as_humble_records:
            alter(folder, "DROP TABLE message_definitions; UPDATE schema SET schema_version = 3")
        assert heard(folder) == (["go home", "stop"], "")


def test_our_own_definitions_are_those_of_the_msg_files():
    ours = typestore_for(Topic("/frames", COMMAND))
    names = list(own_definitions())
    assert COMMAND in names
    assert [ours.fielddefs[name][1] for name in names] == [STORE.fielddefs[name][1] for name in names]


def test_where_the_topic_is_not_evident_the_candidates_are_listed(tmp_path):
    folder = record(tmp_path / "bag", said("stop", topic="/asr") + said("hello", topic="/tts"))
    with pytest.raises(DataError, match=r"(?s)--topic.*/asr.*/tts"):
        heard(folder)
    assert heard(folder, "asr")[0] == ["stop"]
    with pytest.raises(DataError, match="no message on /mic"):
        heard(folder, "/mic")


def test_any_type_is_read_by_naming_its_text_field(tmp_path):
    spoken = message("acme_msgs/msg/Heard", best=message("std_msgs/msg/String", data="stop"))
    folder = record(tmp_path / "bag", [("/heard", spoken)], "sqlite3")
    assert heard(folder, "/heard:best.data")[0] == ["stop"]
    with pytest.raises(DataError, match=r"one of best\.data"):
        heard(folder, "/heard:channel")
    with pytest.raises(DataError, match="is no ROS type"):
        heard(alter(folder, "UPDATE topics SET type = 'acme_msgs/msg/He ard'"), "/heard:best.data")


def test_a_damaged_message_is_left_out_and_reported(tmp_path):
    folder = record(tmp_path / "bag", said("one", "two"), "sqlite3")
    texts, warnings = heard(alter(folder, f"UPDATE messages SET data = x'00010000ff' WHERE timestamp = {SECOND}"))
    assert (texts, "damaged" in warnings) == (["two"], True)


@pytest.mark.parametrize(("name", "cause"), [("old.bag", "rosbags-convert"), ("empty.mcap", "holds no message")])
def test_what_is_no_bag_is_refused(tmp_path, name, cause):
    (tmp_path / name).touch()
    with pytest.raises(DataError, match=cause):
        Bag(tmp_path / name)

from pathlib import Path

import pytest

from frame_parser_ros.corpora.locations import CORPORA, data_folder, find_corpus, require_corpus
from frame_parser_ros.semantics.errors import DataError


def test_a_named_folder_beats_the_variable_which_beats_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("FRAME_PARSER_DATA", "/from/variable")
    assert data_folder(Path("/named")) == Path("/named")
    assert data_folder() == Path("/from/variable")
    monkeypatch.setenv("FRAME_PARSER_DATA", "")
    assert data_folder() == tmp_path / "frame_parser_ros" / "data"


@pytest.mark.parametrize(
    ("name", "found", "inside"),
    [
        ("huric", "huric-2.1", "en/Robocup/1.hrc"),
        ("huric", "huric-master", "en/S4R/1.hrc"),
        ("framenet", "framenet-1.7", "luIndex.xml"),
        ("framenet", "fndata-1.7", "luIndex.xml"),
        ("framenet", "corpora/framenet_v17", "luIndex.xml"),
        ("glove", "glove/glove.6B.50d.txt", ""),
        ("glove", "glove.840B.300d.txt", ""),
        ("paper-huric", "paper/huric", "fold_1.json"),
        ("paper-framenet", "paper/framenet", "fold_1.json"),
        ("clinc", "clinc/data.json", ""),
        ("clinc", "oos-eval-master/data/data_full.json", ""),
        ("gpsr", "gpsr/val.txt", ""),
    ],
)
def test_a_corpus_is_found_under_our_name_or_its_publishers(tmp_path, name, found, inside):
    file = tmp_path / found / inside
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch()
    assert require_corpus(name, tmp_path) == tmp_path / found
    assert [other for other in CORPORA if find_corpus(other, tmp_path)] == [name]


def test_an_empty_folder_is_no_corpus_and_the_error_says_how_to_get_it(tmp_path):
    (tmp_path / "huric-2.1").mkdir()
    with pytest.raises(DataError, match="frame-parser data huric"):
        require_corpus("huric", tmp_path)

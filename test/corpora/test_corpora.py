import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from small_corpus import commands, real_data, write_folds, write_hrc

from frame_parser_ros.corpora.clinc import read_clinc
from frame_parser_ros.corpora.framenet import read_framenet
from frame_parser_ros.corpora.gpsr import read_gpsr
from frame_parser_ros.corpora.huric import read_huric, split_folds
from frame_parser_ros.corpora.locations import require_corpus
from frame_parser_ros.corpora.paper_folds import read_folds
from frame_parser_ros.languages.language import ENGLISH
from frame_parser_ros.semantics.errors import DataError
from frame_parser_ros.semantics.example import Span
from frame_parser_ros.training.augment import as_commands

INDEX = """<luIndex xmlns="http://framenet.icsi.berkeley.edu">
<lu ID="1" name="search.v" frameName="Scrutiny" hasAnnotation="true"/>
<lu ID="2" name="search.n" frameName="Scrutiny" hasAnnotation="true"/>
<lu ID="3" name="bake.v" frameName="Apply_heat" hasAnnotation="true"/></luIndex>"""
UNIT = """<lexUnit xmlns="http://framenet.icsi.berkeley.edu"><subCorpus><sentence>
<text>Ann searched the shed for a rake .</text><annotationSet><layer rank="1" name="FE">
<label start="0" end="2" name="Cognizer"/><label start="13" end="20" name="Ground"/>
<label start="22" end="31" name="Phenomenon"/><label itype="INI" name="Manner"/></layer>
<layer rank="1" name="Target"><label start="4" end="11" name="Target"/></layer></annotationSet>
</sentence></subCorpus></lexUnit>"""


def test_hrc_files_give_their_labels(tmp_path):
    assert read_huric(write_hrc(tmp_path, commands())) == commands()


@pytest.mark.parametrize("content", ["<huricExample>", "<a><command><tokens><token id='1'/></tokens></command></a>"])
def test_a_broken_hrc_file_is_named(tmp_path, content):
    (tmp_path / "broken.HRC").write_text(content)
    with pytest.raises(DataError, match="broken.HRC"):
        read_huric(tmp_path)


@pytest.mark.parametrize("inside", ["", "huric-master"])
def test_of_a_release_only_the_english_files_are_read_however_it_was_unpacked(tmp_path, inside):
    for stray in (f"{inside}/it/1.hrc", f"{inside}/en/._1.hrc", f"__MACOSX/{inside}/en/._1.hrc"):
        (tmp_path / f"./{stray}").parent.mkdir(parents=True)
        (tmp_path / f"./{stray}").write_text("not English")
    write_hrc(tmp_path / inside / "en" / "S4R", commands())
    assert read_huric(tmp_path) == commands()


def test_repeats_of_a_sentence_share_a_fold():
    folds = split_folds(commands() * 2)
    assert all(set(Counter(example.words for example in fold).values()) == {2} for fold in folds)


def test_folds_give_spans_and_discriminant_words(tmp_path):
    folder = write_folds(tmp_path / "folds")
    (folder / "lu_disc_final.tsv").write_text("id\tlu+disc2\n1\t1,0,0,1,0,0\n")
    (frame,) = read_folds(folder)[1][0].frames
    assert (frame.frame, frame.unit, frame.cues) == ("Bringing", (0,), (3,))
    assert frame.spans == (Span("Theme", 1, 3), Span("Goal", 3, 6))


@pytest.fixture
def framenet(tmp_path):
    (tmp_path / "lu").mkdir()
    (tmp_path / "luIndex.xml").write_text(INDEX)
    (tmp_path / "lu" / "lu1.xml").write_text(UNIT)
    return tmp_path


def test_framenet_is_read_under_our_names_from_only_the_files_needed(framenet):
    (unit,) = read_framenet(framenet)
    (command,) = as_commands(unit, ENGLISH)
    assert command.text == "search the shed for a rake"
    assert command.frames[0].frame == "Locating"
    assert command.frames[0].spans == (Span("Ground", 1, 3), Span("Sought_entity", 3, 6))


@pytest.mark.parametrize(("frame", "cause"), [("Apply_heat", "lu3.xml"), ("Baking", "no frame Baking")])
def test_what_framenet_lacks_is_named(framenet, frame, cause):
    with pytest.raises(DataError, match=cause):
        read_framenet(framenet, [frame])


def test_a_damaged_framenet_file_is_named(framenet):
    (framenet / "lu" / "lu1.xml").write_text(UNIT.replace('start="13"', 'start=""'))
    with pytest.raises(DataError, match="lu1.xml"):
        read_framenet(framenet)


def test_robot_commands_are_no_negatives(tmp_path):
    rows = [["lamp on", "smart_home"], ["tell Bo I left", "text"], ["pay my rent", "pay_bill"], ["hi", "greeting"]]
    (tmp_path / "data.json").write_text(json.dumps({"train": rows}))
    acts = {intent: example.act for intent, (example,) in read_clinc(tmp_path / "data.json").items()}
    assert acts == {"pay_bill": "inexpressible", "greeting": "talk"}


def test_gpsr_gives_each_commands_goal(tmp_path):
    (tmp_path / "val.txt").write_text("Trail Bo\r\n( sequence ( follow $1 ) )\r\n\r\nHm\r\nUNKNOWN\r\n")
    assert read_gpsr(tmp_path / "val.txt") == [("Trail Bo", "follow")]


@pytest.mark.parametrize("content", ["Trail Bo\n", "Trail Bo\n( )\n"])
def test_a_gpsr_command_without_a_logical_form_is_an_error(tmp_path, content):
    (tmp_path / "val.txt").write_text(content)
    with pytest.raises(DataError, match="logical form"):
        read_gpsr(tmp_path / "val.txt")


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 6), st.integers(0, 2), st.integers(0, 3))
def test_splicing_keeps_labels_well_formed(start, removed, added):
    example = commands()[1].spliced(start, min(start + removed, 6), ["x"] * added)
    spans = example.frames[0].spans
    assert all(0 < span.start <= span.head < span.end <= len(example.words) for span in spans)
    assert all(left.end <= right.start for left, right in zip(spans, spans[1:], strict=False))


def test_a_longer_last_word_stretches_its_span_and_keeps_the_head():
    theme, goal = commands()[1].spliced(2, 3, ["remote", "control"]).frames[0].spans
    assert (theme, goal) == (Span("Theme", 1, 4, 3), Span("Goal", 4, 7, 6))


def test_the_published_corpora_are_read_whole():
    huric = read_huric(require_corpus("huric", real_data()))
    assert len(huric) == 656
    assert sum(len(frame.spans) for example in huric for frame in example.frames) == 1330
    assert sum(map(len, read_folds(require_corpus("paper-huric")))) == 573
    assert sum(map(len, read_folds(require_corpus("paper-framenet")))) == 6802
    assert ("carry",) in {unit.lemma for unit in read_framenet(require_corpus("framenet"), ["Bringing"])}

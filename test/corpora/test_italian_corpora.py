import random

import pytest

from frame_parser_ros.corpora.grammar import Grammar
from frame_parser_ros.corpora.huric import read_folds, read_huric
from frame_parser_ros.corpora.locations import find_corpus
from frame_parser_ros.corpora.talk import UNSEEN, read_talk
from frame_parser_ros.languages.language import load_language
from frame_parser_ros.semantics.inventory import FRAMES, UNKNOWN_TASK

ITALIAN = load_language("it")


@pytest.fixture(scope="module")
def sentences():
    grammar, rng = Grammar(ITALIAN), random.Random(0)
    return [grammar.generate(rng) for _ in range(4000)]


def test_every_action_of_every_frame_is_generated(sentences):
    made = {(f.frame, f.action) for sentence in sentences for f in sentence.frames if f.frame != UNKNOWN_TASK}
    assert made == {(frame, action) for frame, kind in FRAMES.items() for action in kind.actions}


def test_a_pronoun_keeps_its_role_before_or_after_its_verb(sentences):
    sides = set()
    for sentence in sentences:
        for frame in sentence.frames:
            for span in frame.spans:
                assert span.start <= span.head < span.end
                assert set(frame.unit).isdisjoint(range(span.start, span.end)) or span.role != "Beneficiary"
                if span.role == "Beneficiary" and sentence.words[span.start : span.end] == ("mi",):
                    sides.add(span.start < frame.unit[0])
    assert sides == {True, False}


def test_words_agree_with_their_nouns(sentences):
    pairs = {pair for sentence in sentences for pair in zip(sentence.words, sentence.words[1:], strict=False)}
    assert {("la", "cucina"), ("lo", "scaffale"), ("l'", "armadio"), ("gli", "occhiali")} <= pairs
    assert pairs.isdisjoint({("il", "cucina"), ("il", "scaffale"), ("il", "armadio"), ("tazza", "rosso")})


def test_no_unseen_talk_is_trained_on():
    unseen = {example.words for example in read_talk(ITALIAN, UNSEEN)}
    assert len(unseen) > 300
    assert unseen.isdisjoint(example.words for example in read_talk(ITALIAN))


def test_huric_is_read_as_people_write_it(tmp_path):
    tagged = ["puoi/VM", "lasciar/V", "me/PC", "lo/PE", "nell'/EA", "atrio/S"]
    tokens = "".join(
        '<token id="{}" surface="{}" pos="{}"/>'.format(index, *word.split("/")) for index, word in enumerate(tagged)
    )
    elements = {"Theme": [3], "Goal": [4, 5]}
    spans = "".join(
        f'<frameElement type="{role}">' + "".join(f'<token id="{at}"/>' for at in ids) + "</frameElement>"
        for role, ids in elements.items()
    )
    frame = f'<frame name="Releasing"><lexicalUnit><token id="1"/></lexicalUnit>{spans}</frame>'
    (tmp_path / "1.hrc").write_text(f"<commands><command><tokens>{tokens}</tokens>{frame}</command></commands>")
    (example,) = read_huric(tmp_path, ITALIAN)
    assert example.words == ITALIAN.words_of("puoi lasciarmelo nell'atrio")
    assert example.frames[0].unit == (1,)
    assert [example.words[span.start : span.end] for span in example.frames[0].spans] == [
        ("lo",),
        ("in", "l'", "atrio"),
    ]


@pytest.mark.skipif(not find_corpus("huric"), reason="HuRIC is not in the data folder")
def test_the_fixed_folds_hold_each_sentence_of_huric_once():
    folds, read = read_folds(find_corpus("huric"), ITALIAN)
    assert (read, sum(map(len, folds))) == (1, 241)
    distinct = [{example.words for example in fold} for fold in folds]
    assert sum(map(len, distinct)) == len(set().union(*distinct))

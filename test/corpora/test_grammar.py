import random

import pytest

from frame_parser_ros.corpora.grammar import Grammar
from frame_parser_ros.languages.language import ENGLISH, Language, language_codes, load_language
from frame_parser_ros.semantics.errors import DataError
from frame_parser_ros.semantics.inventory import FRAMES, UNKNOWN_TASK


@pytest.fixture(scope="module")
def sentences():
    grammar, rng = Grammar(), random.Random(0)
    return [grammar.generate(rng) for _ in range(6000)]


def test_every_action_of_every_frame_is_generated(sentences):
    made = {(f.frame, f.action) for sentence in sentences for f in sentence.frames if f.frame != UNKNOWN_TASK}
    assert made == {(frame, action) for frame, kind in FRAMES.items() for action in kind.actions}


def test_frozen_templates_are_never_generated_for_training(sentences):
    frozen_verbs = {"ferry", "shepherd", "stash", "uncouple", "varnish"}
    assert frozen_verbs.isdisjoint(word for sentence in sentences for word in sentence.words)
    assert frozen_verbs & {word for sentence in Grammar().frozen(200) for word in sentence.words}


def unclosed(choice):
    """The alternatives that end inside a frame or an argument that they began, or end one that they did not."""
    for parts in choice:
        symbols = [part for part in parts if isinstance(part, str)]
        for opening, closing in ("[]", "<>", "{}"):
            if sum(symbol[0] == opening for symbol in symbols) != symbols.count(closing):
                yield parts
        for part in parts:
            yield from () if isinstance(part, str) else unclosed(part)


@pytest.mark.parametrize("code", language_codes())
def test_no_choice_cuts_through_a_bracket(code):
    rules = Grammar(load_language(code))._rules
    assert [parts for rule in rules.values() for template in rule for parts in unclosed(template.choice)] == []


def test_a_rule_that_is_used_but_not_written_is_named(tmp_path):
    (tmp_path / "grammar").mkdir()
    (tmp_path / "grammar" / "all.yaml").write_text("utterance: go $somewhere?")
    with pytest.raises(DataError, match="lacks these rules: somewhere"):
        Grammar(Language(tmp_path))


def test_the_frozen_set_is_the_same_every_time():
    assert Grammar().frozen(30) == Grammar().frozen(30)


def test_narration_has_no_frames(sentences):
    assert {len(sentence.frames) for sentence in sentences if sentence.act == "talk"} == {0}


@pytest.mark.parametrize(
    "forms",
    ["stop stopping stopped stops", "carry carrying carried carries", "take taking took takes", "tie tying tied ties",
     "open opening opened opens", "go going went goes", "see seeing saw sees"],
)  # fmt: skip
def test_inflection(forms):
    verb, *inflected = forms.split()
    assert [ENGLISH.inflection.inflect(verb, form) for form in ("ING", "PAST", "THIRD")] == inflected

import random

import pytest

from frame_parser_ros import Parser
from frame_parser_ros.corpora.gpsr import Paraphrase
from frame_parser_ros.corpora.recogniser import Recogniser
from frame_parser_ros.evaluation.real_speech import gpsr_scores


@pytest.fixture(scope="module")
def grammar():
    return Recogniser()


def test_whatever_is_generated_is_derived(grammar):
    rng = random.Random(0)
    sentences = [grammar.generate(rng).words for _ in range(150)]
    assert [words for words in sentences if not grammar.derives(words)] == []


@pytest.mark.parametrize(
    ("text", "derived"),
    [
        ("could you go to the kitchen", True),
        ("would you mind going to the kitchen", True),
        ("would you mind go to the kitchen", False),
        ("could you go to the kitchen kitchen the", False),
        ("could you go to the zeppelin", False),
        ("be a dear and go to the kitchen", False),  # a frozen template
    ],
)
def test_the_words_their_order_and_the_verbs_form_must_all_fit(grammar, text, derived):
    assert grammar.derives(text.split()) is derived


def test_paraphrases_beyond_the_grammar_are_also_scored_apart():
    paraphrases = [Paraphrase("Go to the kitchen.", "go"), Paraphrase("go to the zeppelin", "bring")]
    scores = gpsr_scores(Parser.load(), paraphrases)
    assert (scores["goal reached (of 2)"], scores["goal reached, beyond the grammar (of 1)"]) == (50, 0)

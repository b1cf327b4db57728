import numpy as np
import pytest

from frame_parser_ros.corpora.sentences import labelled_example
from frame_parser_ros.languages.language import ENGLISH
from frame_parser_ros.languages.tokens import Token
from frame_parser_ros.model.tree_decoder import best_tags, decode, verbs_of
from frame_parser_ros.network.lexicon import Lexicon
from frame_parser_ros.network.spec import Labels, Shape
from frame_parser_ros.network.tree_labels import DETAILS, STEPS, SWITCHES, TAGS, TreeScores, allowed_heads, tag_of
from frame_parser_ros.parsing.building.said import Said
from frame_parser_ros.parsing.building.steps import build
from frame_parser_ros.semantics.tree import ROOT, flags_of, inside
from frame_parser_ros.training.calibration import read_examples
from frame_parser_ros.training.loop import Optimisation, fit, new_model


@pytest.mark.parametrize("seed", range(60))
def test_any_scores_give_a_well_formed_tree_that_can_be_built(seed):
    rng = np.random.default_rng(seed)
    count = int(rng.integers(1, 16))
    sizes = (len(TAGS), count + 1, count + 2, len(DETAILS) + len(SWITCHES))
    scores = TreeScores(*(rng.normal(0, 3, (count, size)).astype(np.float32) for size in sizes))
    scores.tags[:, :8] += rng.uniform(0, 6)  # as many plain words and verbs as a sentence has
    tags = best_tags(scores.tags)
    steps = {verb: str(rng.choice(STEPS)) for verb in verbs_of(tags)}
    tree, certainty = decode(["cup"] * count, [False] * count, scores, tags, steps)
    allowed = allowed_heads(np.array([TAGS.index(tag_of(word)) for word in tree.words]))
    for index, word in enumerate(tree.words):
        assert allowed[index, word.head + 1]
        assert not word.label or word.label.flags <= flags_of(word.label.name, word.label.level)
        assert not word.label or word.head == ROOT or word.label.name in inside(tree.words[word.head].label)
        above = word.head
        for _ in tree.words:
            above = ROOT if above == ROOT else tree.words[above].head
        assert above == ROOT
    assert max(certainty) <= 1e-6
    tokens = [Token("cup", 4 * index, 4 * index + 3) for index in range(count)]
    build(Said("cup " * count, tokens, tree), ENGLISH)


def test_the_network_learns_heads_flags_and_referents():
    lines = [
        "[pick *take [object the *milk] [source from the *box]] and [close *shut [object it@box]]",
        "[pick *take [object the *milk [in in the *box]]] and [heat:manner *boil [object it@milk]]",
        "[place:not do not *put [object it@?] [destination:in in the *box] [manner so]]",
        "that is the milk",
    ]
    examples = [labelled_example(line, ENGLISH) for line in lines]
    words = sorted({word for example in examples for word in example.words} | {"[UNK]"})
    lexicon = Lexicon(words, np.random.default_rng(0).normal(size=(len(words), 32)).astype(np.float32))
    labels = Labels({"Unknown_task": ["unknown_task"]}, {"Unknown_task": []}, list(STEPS))
    model = new_model(Shape(32, 16, 4, 1, 2, clauses=True, trees=True), labels, lexicon, 0)
    assert model.confidence(*read_examples(model, examples)[0].certainty) < 0.01
    model = fit(model, [examples] * 70, Optimisation(5e-3, 5e-3, 0.0, 2, attention_weight=1.0), progress=lambda _: None)
    for example, reading in zip(examples, read_examples(model, examples), strict=True):
        assert (reading.tree, model.confidence(*reading.certainty) > 0.5) == (example.tree, True)

import numpy as np
import pytest

from frame_parser_ros.corpora.aligning import aligned
from frame_parser_ros.corpora.notation import read_tree
from frame_parser_ros.languages.language import ENGLISH
from frame_parser_ros.languages.tokens import Token
from frame_parser_ros.model.tree_decoder import decode
from frame_parser_ros.network.arcs import TreeNetwork
from frame_parser_ros.network.lexicon import Lexicon
from frame_parser_ros.network.spec import Shape
from frame_parser_ros.network.tree_labels import ACTIONS, DETAILS, SWITCHES, TAGS, TreeScores, allowed_heads, tag_of
from frame_parser_ros.parsing.building.brackets import Brackets
from frame_parser_ros.parsing.building.steps import build
from frame_parser_ros.semantics.tree import ROOT, flags_of
from frame_parser_ros.training.experiments.tree_reader import TreeReader, TreeRecipe
from frame_parser_ros.training.loop import Optimisation


@pytest.mark.parametrize("seed", range(60))
def test_any_scores_give_a_well_formed_tree_that_can_be_built(seed):
    rng = np.random.default_rng(seed)
    count = int(rng.integers(1, 16))
    sizes = (len(TAGS), count + 1, count + 2, len(ACTIONS), len(DETAILS), len(SWITCHES), count)
    scores = TreeScores(*(rng.normal(0, 3, (count, size)).astype(np.float32) for size in sizes))
    scores.tags[:, :8] += rng.uniform(0, 6)  # as many plain words and verbs as a sentence has
    tree, probability = decode(["cup"] * count, scores)
    allowed = allowed_heads(np.array([TAGS.index(tag_of(word)) for word in tree.words]))
    for index, word in enumerate(tree.words):
        assert allowed[index, word.head + 1]
        assert not word.label or word.label.flags <= flags_of(word.label.name, word.label.level)
        above = word.head
        for _ in tree.words:
            above = ROOT if above == ROOT else tree.words[above].head
        assert above == ROOT
    assert 0 <= probability <= 1
    tokens = [Token("cup", 4 * index, 4 * index + 3) for index in range(count)]
    build(Brackets("cup " * count, tokens, tree), ENGLISH)


def test_the_network_learns_heads_flags_and_referents():
    lines = [
        "[pick *take [object the *milk] [source from the *box]] and [close *shut [object it@box]]",
        "[pick *take [object the *milk [in in the *box]]] and [heat:manner *boil [object it@milk]]",
        "[place:not do not *put [object it@?] [destination:in in the *box] [manner so]]",
        "that is the milk",
    ]
    sentences = [aligned(read_tree(line), ENGLISH) for line in lines]
    words = sorted({token.word for sentence in sentences for token in sentence.tokens} | {"[UNK]"})
    lexicon = Lexicon(words, np.random.default_rng(0).normal(size=(len(words), 32)).astype(np.float32))
    reader = TreeReader(TreeNetwork(Shape(32, encoder_layers=1, encoder_heads=2)), lexicon, ENGLISH)
    assert reader.read(sentences[0].text)[1] < 0.01
    reader.train(sentences, TreeRecipe(1, 70, Optimisation(5e-3, 5e-3, 0.0, 2, attention_weight=0.3)))
    for sentence in sentences:
        read, probability = reader.read(sentence.text)
        assert (read.tree, probability > 0.5) == (sentence.tree, True)

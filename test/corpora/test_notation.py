import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frame_parser_ros.corpora.aligning import aligned
from frame_parser_ros.corpora.keyed_labels import keyed, labelled_words, read_keyed
from frame_parser_ros.corpora.notation import read_tree
from frame_parser_ros.corpora.notation_writer import written_tree
from frame_parser_ros.languages.language import ENGLISH, load_language
from frame_parser_ros.semantics.errors import DataError
from frame_parser_ros.semantics.tree import EARLIER, ROOT, Part

GUIDE = (Path(__file__).parents[2] / "docs" / "labelling.md").read_text(encoding="utf-8")
EXAMPLES = [line for block in re.findall(r"```labelled\n(.*?)```", GUIDE, re.DOTALL) for line in block.splitlines()]


def arcs(tree):
    return [(word.text, word.part.value, word.head, word.label.name if word.label else "") for word in tree.words]


def test_each_word_gets_a_part_and_a_head_and_each_bracket_a_label():
    tree = read_tree("please [place *put [object #two *tea *cups] [destination:on on ^Kim's *desk] [manner gently]]")
    assert tree.text == "please put two tea cups on Kim's desk gently"
    assert arcs(tree) == [
        ("please", "nothing", ROOT, ""),
        ("put", "verb", ROOT, "place"),
        ("two", "count", 4, ""),
        ("tea", "noun", 4, ""),
        ("cups", "noun", 1, "object"),
        ("on", "nothing", 7, ""),
        ("Kim's", "name", 7, ""),
        ("desk", "noun", 1, "destination"),
        ("gently", "quoted", 1, "manner"),
    ]
    assert tree.words[7].label.flags == {"on"}


@pytest.mark.parametrize(
    ("line", "word", "referent"),
    [
        ("[pick *take [object the *tea *cup]] [clean *wash [object it@tea]]", 5, 3),
        ("[find *find@Kim] and [follow *follow [object ^Kim]]", 0, 3),
        ("[pick *take [object a *cup] [object a *cup]] [clean *wash [object it@cup]]", 6, 4),
        ("[clean *wash [object it@?]]", 1, EARLIER),
    ],
)
def test_a_pronoun_names_the_head_of_the_nearest_thing_with_that_word(line, word, referent):
    assert read_tree(line).words[word].refers == referent


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("[go *go", r"\[go is left open"),
        ("[go *go]]", "one ] too many"),
        ("[fly *fly]", r"\[fly cannot stand outside a step"),
        ("[go *go [go *on]]", r"\[go cannot stand in \[go"),
        ("[go *go [in the *hall]]", r"\[in cannot stand in \[go"),
        ("[go go]", "needs one starred word"),
        ("[go *go [destination the hall]]", "needs a marked word"),
        ("[go *go [amount #two metres]]", '"two" takes no mark'),
        ("the *hall", "outside every step"),
        ("[go:left:right *go]", "exclude each other"),
        ("[go *go [via:in the *hall]]", "takes no :in"),
        ("[go:same *go]", "needs a step before it"),
        ("[pick *take [object it@cup]]", "@cup names no marked word"),
        ("[pick *take [object *+cup]]", "mark out of place"),
        ("[part just this]", "needs a bracket"),
        ("[go " * 20, "deep at most"),
        ("a " * 3000, "characters at most"),
    ],
)
def test_a_broken_line_is_refused_with_its_fault(line, fault):
    with pytest.raises(DataError, match=fault):
        read_tree(line)


@pytest.mark.parametrize("line", EXAMPLES)
def test_the_guides_examples_are_read_and_written_back(line):
    tree = read_tree(line)
    assert read_tree(written_tree(tree)) == tree


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from(EXAMPLES), st.data())
def test_a_damaged_line_is_a_tree_or_a_data_error(line, data):
    at = data.draw(st.integers(0, len(line)))
    damaged = line[:at] + data.draw(st.text("[]*^+#~@?:/ a", max_size=3)) + line[at + data.draw(st.integers(0, 6)) :]
    try:
        tree = read_tree(damaged)
    except DataError:
        return
    assert all(word.head == ROOT or tree.words[word.head].label for word in tree.words)


def test_tokens_take_the_labels_of_their_words_and_punctuation_goes():
    sentence = aligned(read_tree('[tell *Tell , [person [of ^Kim\'s] *son] [content " no " !]]'), ENGLISH)
    assert arcs(sentence.tree) == [
        ("tell", "verb", ROOT, "tell"),
        ("kim", "name", 3, "of"),
        ("'s", "nothing", 1, ""),
        ("son", "noun", 0, "person"),
        ("no", "quoted", 0, "content"),
    ]


def test_an_attached_pronoun_is_a_token_with_its_own_bracket():
    line = "[pick *prendi [object la *tazza]] e [bring *porta [person ~*me] [object ~la@tazza]]"
    text, tokens, tree = aligned(read_tree(line), load_language("it"))
    assert text == "prendi la tazza e portamela"
    assert [text[token.start : token.end] for token in tokens[-3:]] == ["porta", "me", "la"]
    assert (tree.words[-1].part, tree.words[-1].refers) == (Part.PRONOUN, 2)


def test_a_bracket_inside_a_token_cannot_be_aligned():
    with pytest.raises(DataError, match='"it" is no token of its own'):
        aligned(read_tree("[pick *take [object ~it@?]]"), ENGLISH)


def test_keyed_labels_hold_no_word_and_come_back_on_their_own_sentence(tmp_path):
    tree = read_tree("[pick *Take [object the *mug]] , [clean *rinse [object it@mug]] .")
    assert [word.text for word in tree.words] == labelled_words("Take the mug, rinse it.")
    assert keyed(tree).partition(" ")[2] == "[pick *0 [object 1 *2]] 3 [clean *4 [object 5@2]] 6"
    (path := tmp_path / "labels.txt").write_text(f"\ufeff{keyed(tree)}\r\n\r\n", encoding="utf-8")
    assert list(read_keyed(path, ["Take the cup, rinse it.", "Take the mug, rinse it."])) == [tree]
    assert list(read_keyed(path, ["Take the cup, rinse it."])) == []

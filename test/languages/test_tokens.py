import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frame_parser_ros.languages.language import ENGLISH


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("  Take the MUG,  please! ", "take the mug please"),
        ("Don’t touch Kim’s t-shirt", "don't touch kim 's t-shirt"),
        ("let 's go", "let 's go"),
        ("move 1.5m, then turn -90°.", "move 1.5 m then turn -90 degrees"),
        ("go to the 2nd café", "go to the 2nd cafe"),
        ("[BLANK_AUDIO] (door slams) *sighs* <unk> go", "go"),
        ("open it (if it is shut)", "open it if it is shut"),
        ("open it (not now)", "open it not now"),
        ("go left (no, right)", "go left no right"),
        ("say 'hello'", "say hello"),
    ],
)
def test_words(text, words):
    assert ENGLISH.words_of(text) == tuple(words.split())


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_tokens_are_ordered_slices_of_the_text(text):
    bounds = [bound for token in ENGLISH.tokenize(text) for bound in token[1:]]
    assert bounds == sorted(bounds)
    assert all(0 <= token.start < token.end <= len(text) for token in ENGLISH.tokenize(text))

import pytest

from frame_parser_ros.dialogue.wake_word import wake_word_end
from frame_parser_ros.languages.language import ENGLISH


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Tiago, go", ", go"),
        ("  hey TIAGO go", " go"),
        ("[cough] okay, Tiágo: go", ": go"),
        ("hey little robot go", " go"),
        ("tiago", ""),
        ("follow Tiago", None),
        ("Santiago go", None),
        ("little go", None),
        ("", None),
    ],
)
def test_the_wake_word_must_open_the_utterance(text, rest):
    end = wake_word_end(text, "tiago, , Little Robot", ENGLISH)
    assert (None if end is None else text[end:]) == rest

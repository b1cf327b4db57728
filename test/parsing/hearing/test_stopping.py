"""Stops that hold whatever the model reads. These sentences were seen while the rules were written."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frame_parser_ros import Parser
from frame_parser_ros.languages.wording import Wording
from frame_parser_ros.semantics.utterance import Utterance

PARSER = Parser.load()
OPENINGS = ["stop", "Stop!", "please stop,", "the stop", "halt", "freeze,", "oh no stop", "Wait!", "hold on,", "ow"]
REASONS = [
    "",
    "my hand is stuck",
    "the fan is falling over",
    "the oven door is open",
    "the kettle's boiling over",
    "the lamp in the hall is on fire",
    "you're going to hit the table",
    "there's a child behind you",
    "I dropped my glasses",
    "that hurts",
    "my leg",
    "the cat",
]


def actions(text, parser=PARSER):
    return [frame.action for frame in parser.parse(text).frames]


@pytest.mark.parametrize("opening", OPENINGS)
def test_whatever_the_reason_it_is_a_stop_and_nothing_else(opening):
    for reason in REASONS:
        assert actions(f"{opening} {reason}") == ["stop"], reason


@pytest.mark.parametrize(
    "text",
    ["No, don't! Stop!", "Don't, stop", "wait", "hang on a second", "Ouch!", "aargh", "you're crushing my hand",
     "STOOOP", "keep still", "help", "My hand is stuck, stop!", "my hand is stuck stop", "Go to the kitchen. No! Stop!",
     "Bring me the tea. No, wait!", "no " * 30 + "stop", "stop the robot", "stop by the door",
     "Wait, wait, wait.", "hold still for the picture", "my foot ouch"],
)  # fmt: skip
def test_other_ways_to_stop(text):
    command = PARSER.parse(text)
    assert (actions(text), command.opens_with_stop) == (["stop"], True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("stop the fan", ["switch_off"]),
        ("Stop the music, please.", ["switch_off"]),
        ("stop the radio it's too loud", ["switch_off"]),
        ("stop the washing machine in the basement", ["switch_off"]),
        ("can you stop by the kitchen", ["go"]),
        ("go to the bus stop", ["go"]),
        ("go to the door and stop", ["go", "stop"]),
        ("wait, go to the kitchen", ["stop", "go"]),
        ("wait for me", ["wait"]),
        ("wait two minutes", ["wait"]),
        ("hold on to the cup", ["pick"]),
        ("help me find my keys", ["find"]),
        ("no don't stop", []),
        ("don't you dare stop", []),
        ("Don't stop! Don't stop!", []),
        ("did the rain stop", []),
        ("freeze the peas", []),
        ("open the back gate, never mind", []),
        ("tell Kim never mind", ["tell"]),
    ],
)
def test_what_only_looks_like_one_keeps_its_meaning(text, expected):
    assert actions(text) == expected


def test_a_thing_that_may_be_a_device_stops_the_robot():
    assert actions("stop the winch") == ["stop"]


def test_the_owners_words_stop_any_model_in_any_language():
    parser = Parser.load(Path(__file__).parents[2] / "model" / "version-1" / "model")
    assert actions("Стой!", parser) != ["stop"]
    parser.stop_words = "fermati, arrête-toi, стой, 止まれ, red light"
    for text in ("Fermati!", "ARRETE-TOI", "Стой, больно", "止まれ！", "please red light", "stop, my hand is stuck"):
        assert actions(text, parser)[:1] == ["stop"], text


@pytest.mark.parametrize("reason", ["stale", "superseded"])
def test_out_of_its_time_only_an_opening_stop_is_left(reason):
    assert actions(Utterance("go to the kitchen and then stop", reason=reason)) == []
    assert actions(Utterance("stop, then go to the kitchen and stop", reason=reason)) == ["stop"]


WORDS = (
    "stop stop! Stop, wait no don't, don't ow the fan go to hall and then if never mind is hold on . [noise]".split()
)


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join))
def test_what_passes_the_queue_as_a_stop_is_answered_as_one(text):
    cue = PARSER.stop_cue(Wording.of(text, PARSER.language.tokenize(text)))
    command = PARSER.parse(text)
    assert not cue or any(frame.is_stop for frame in command.frames)
    assert not (cue and cue.urgent) or command.opens_with_stop


@pytest.mark.parametrize(("code", "cry"), [("en", "fire"), ("it", "soccorso")])
def test_a_word_by_itself_is_seldom_a_stop_or_a_cry(code, cry):
    parser = Parser.load(language=code)
    words = [word for word in parser.model.lexicon.entries[2000:12000:25] if word.isalpha()]
    assert sum(command.opens_with_stop for command in parser.parse_many(words)) < len(words) / 50
    assert parser.parse(cry).opens_with_stop

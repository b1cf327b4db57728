"""The shipped model. cases.jsonl holds model-labelled sentences for each kind of fault; none of them is trained on."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frame_parser_ros import Parser
from frame_parser_ros.parsing.parser import MAX_CHARACTERS

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text("utf-8").splitlines()]


@pytest.fixture(scope="module")
def parser():
    return Parser.load()


def heads(frame):
    named = [(a.role, head.lower()) for a in frame.arguments for head in (a.head, a.referent) if head]
    return {head for _, head in named} | {f"{role}={head}" for role, head in named}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['kind']}: {case['text']}")
def test_case(parser, case):
    command = parser.parse(case["text"])
    arguments = [argument for frame in command.frames for argument in frame.arguments]
    assert [frame.action for frame in command.frames] == case["actions"]
    for frame, wanted in zip(command.frames, case.get("heads", []), strict=False):
        assert set(wanted) <= heads(frame)
    assert all(heads(frame).isdisjoint(case.get("absent", [])) for frame in command.frames)
    if "reason" in case:
        assert case["reason"] in {frame.reason for frame in command.withheld}
    if "quantity" in case:
        assert (pytest.approx(case["quantity"][0], rel=0.01), case["quantity"][1]) in [
            (a.value, a.unit) for a in arguments
        ]
    if "direction" in case:
        assert case["direction"] in {argument.direction for argument in arguments}


@pytest.mark.parametrize(
    ("text", "frame"),
    [
        ("take the book from the table", "Taking"),
        ("take the book to the table", "Bringing"),
        ("take the red shoes", "Taking"),
        ("inspect the red shoes", "Inspecting"),
        ("get the dishes from the dining room", "Taking"),
        ("bring it to the side of the bathtub", "Bringing"),
        ("look for the wrench in the bathroom", "Locating"),
        ("robot please take the mug to the sink", "Bringing"),
        ("take the jar to the table of the kitchen", "Bringing"),
    ],
)
def test_the_papers_sentences(parser, text, frame):
    command = parser.parse(text)  # an "it" that stands for nothing is asked about
    assert [found.name for found in (command.withheld if " it " in text else command.frames)] == [frame]


def test_the_json_form(parser):
    result = parser.parse("Take the mug to the sink.").to_dict()
    (frame,) = result["frames"]
    assert (result["status"], result["withheld"]) == ("ok", [])
    assert result["tokens"] == ["Take", "the", "mug", "to", "the", "sink"]
    assert result["explanation"] == "I understood Bringing because of 'take' and 'to'."
    assert (frame["action"], frame["lexical_unit"], frame["slots"]) == (
        "bring",
        "Take",
        {"object": 0, "destination": 1},
    )
    assert sum(frame["attention"]) == pytest.approx(1, abs=1e-3)
    assert [[a[key] for key in ("role", "text", "head", "start", "end")] for a in frame["arguments"]] == [
        ["Theme", "the mug", "mug", 5, 12],
        ["Goal", "to the sink", "sink", 13, 24],
    ]


def test_a_recognisers_spelling_changes_only_the_offsets(parser):
    clean, written = parser.parse("bring me anna's coat"), parser.parse("  BRING me,  Anna’s coat!")
    assert [(one.role, one.head) for one in written.frames[0].arguments] == [("Beneficiary", "me"), ("Theme", "coat")]
    assert written.frames[0].attention == pytest.approx(clean.frames[0].attention, abs=0.02)
    assert written.frames[0].slot("object").text == "Anna’s coat"


def test_below_the_threshold_it_asks():
    parser = Parser.load()
    parser.threshold = 1.0
    command = parser.parse("bring me my coat")
    assert (command.status, command.frames, command.question) == ("uncertain", (), "Should I bring your coat to you?")
    assert [frame.action for frame in parser.parse("go to the hall and stop").frames] == ["stop"]


def test_a_missing_slot_is_asked_for(parser):
    command = parser.parse("put the kettle")
    assert (command.status, command.question) == ("uncertain", "Where should I put the kettle?")


def test_each_destination_gets_its_own_frame(parser):
    command = parser.parse("go to the lobby and then to the library")
    assert [frame.slot("destination").head for frame in command.frames] == ["lobby", "library"]


def test_fifty_commands_are_each_read_with_their_own_arguments(parser):
    places = ["hall", "kitchen", "garage", "office", "bedroom", "garden", "lobby"] * 8
    command = parser.parse(" and ".join(f"go to the {place}" for place in places[:50]))
    assert [frame.slot("destination").text for frame in command.frames + command.withheld] == [
        f"to the {place}" for place in places[:50]
    ]


def test_limits(parser):
    too_long = "go to the hall " * MAX_CHARACTERS
    assert parser.parse(" ").status == "not_a_command"
    assert (parser.parse(too_long).status, parser.parse(too_long).frames) == ("refused", ())
    assert [frame.action for frame in parser.parse("stop and " + too_long).frames] == ["stop"]


@pytest.mark.parametrize(
    ("text", "begins"),
    [("Stop!", True), ("robot stop and go to the hall", True), ("don't stop", False), ("stop the fan", False),
     ("go to the hall and stop", False), ("bring me tea", False)],
)  # fmt: skip
def test_begins_with_stop(parser, text, begins):
    assert parser.begins_with_stop(text) is begins


def meaning(command):
    frames = command.frames + command.withheld
    return command.status, [
        (f.name, f.action, f.reason, [(a.role, a.text, a.head) for a in f.arguments]) for f in frames
    ]


def test_a_batch_gives_the_same_answers(parser):
    texts = ["", *(case["text"] for case in CASES), "x" * 3000]
    for text, batched in zip(texts, parser.parse_many(texts), strict=True):
        alone = parser.parse(text)
        assert meaning(batched) == meaning(alone)
        assert batched.confidence == pytest.approx(alone.confidence, abs=1e-3)


WORDS = "stop don't go to the and it bring me turn left 2 metres no if \x00 🤖 台所 � é́ ( ] '".split()


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text() | st.lists(st.sampled_from([*WORDS, "a" * 300]), max_size=150).map(" ".join))
def test_any_text_gets_one_consistent_answer(parser, text):
    command = parser.parse(text)
    json.dumps(command.to_dict(explain=True), allow_nan=False)
    assert command.status == "ok" or all(frame.action == "stop" for frame in command.frames)
    assert all(frame.reason for frame in command.withheld)
    assert bool(command.question) == (command.status == "uncertain")
    for frame in command.frames + command.withheld:
        assert len(frame.attention) == len(command.tokens)
        assert all(text[a.start : a.end] == a.text != "" for a in frame.arguments)

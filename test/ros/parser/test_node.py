"""The built node with its shipped configuration, over real topics."""

import json
import struct
from dataclasses import asdict, fields

import pytest
import yaml
from diagnostic_msgs.msg import DiagnosticStatus
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from rcl_interfaces.srv import DescribeParameters
from rclpy.qos import QoSProfile, ReliabilityPolicy
from ros_graph import actions, share
from std_msgs.msg import String

from frame_parser_ros import Parser
from frame_parser_ros.msg import Command, Explanation
from frame_parser_ros.ros.parser.settings import Settings
from frame_parser_ros.srv import Parse

BRING = "Take the mug to the sink."
GO = "go to the kitchen"


@pytest.fixture(scope="module")
def parser(module_graph):
    return module_graph.start_parser(max_age=0.0)


def test_a_transcript_becomes_a_command(parser):
    command = parser.ask(BRING)
    (frame,) = command.frames
    assert (command.status, frame.name, frame.action) == (Command.STATUS_OK, "Bringing", frame.ACTION_BRING)
    slots = {slot.name: frame.arguments[slot.argument] for slot in frame.slots}
    assert {name: argument.head for name, argument in slots.items()} == {"object": "mug", "destination": "sink"}
    assert BRING[slots["object"].start : slots["object"].end] == "the mug"
    assert len(frame.attention) == len(command.tokens) == 6
    assert sum(frame.attention) == pytest.approx(1, abs=1e-3)
    assert (command.source, command.model_id) == ("/transcript", Parser.load().model_id)
    assert command.header.stamp.sec > 0
    assert parser.ask(BRING).id != command.id


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("take the book from the table", "Taking"),
        ("take the book to the table", "Bringing"),
        ("look for the book in the bedroom", "Locating"),
    ],
)
def test_an_ambiguous_verb_gets_the_frame_that_its_preposition_asks_for(parser, text, name):
    assert [frame.name for frame in parser.ask(text).frames] == [name]


def test_the_explanation_and_the_json_carry_the_commands_id(parser):
    explanations = parser.graph.collect(Explanation, "explanations")
    lines = parser.graph.collect(String, "frames_json")
    command = parser.ask(BRING)
    parser.graph.until(lambda: explanations and lines)
    (explanation,), document = explanations, json.loads(lines[0].data)
    assert explanation.command_id == document["id"] == command.id
    assert "Bringing" in explanation.sentence
    (frame,) = explanation.frames
    assert frame.attention == command.frames[0].attention
    assert frame.runners_up
    assert [(len(a.span_attention), len(a.role_attention)) for a in frame.arguments] == [(6, 6), (6, 6)]
    assert Parser.load().parse(BRING).to_dict().items() <= document.items()


def test_the_parse_service_publishes_nothing(parser):
    before = len(parser.commands)
    response = parser.call(Parse, "parse", text=BRING)
    assert actions(response.command) == ["bring"]
    assert response.explanation.command_id == response.command.id
    parser.ask(GO)
    assert [command.text for command in parser.commands[before:]] == [GO]


@pytest.mark.parametrize(
    ("text", "status"),
    [("", "not_a_command"), (" ?! ", "not_a_command"), ("la " * 700, "refused"), ("a" * 300_000, "refused")],
    ids=["empty", "punctuation", "long", "huge"],
)
def test_empty_and_oversized_transcripts_are_answered(parser, text, status):
    command = parser.ask(text)
    assert (command.status, command.frames) == (status, [])


def test_bytes_that_are_not_utf8_are_answered(parser):
    text = b"go to the caf\xe9\0"
    cdr = b"\0\1\0\0" + struct.pack("<I", len(text)) + text
    (command,) = parser.answers(lambda: parser.transcript.publish(cdr))
    assert command.text.startswith("go to the caf")


WORDS = st.sampled_from(["take", "the mug", "to", "stop", "don't", "and", "two metres", "😀", "кухня", "İ", "x" * 400])


@settings(max_examples=100, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(text=st.lists(WORDS | st.text(), max_size=8).map(" ".join))
def test_any_text_gets_one_answer_with_valid_offsets(parser, text):
    (command,) = parser.answers(lambda: parser.say(text))
    assert command.text == text.partition("\0")[0]  # ROS itself cuts a string at NUL
    assert command.explanation != "I could not process that."
    for frame in (*command.frames, *command.withheld):
        assert len(frame.attention) == len(command.tokens)
        assert all(command.text[argument.start : argument.end] == argument.text for argument in frame.arguments)


def test_both_kinds_of_publisher_are_heard_once_each(parser):
    qos = QoSProfile(depth=10, reliability=ReliabilityPolicy.BEST_EFFORT)
    unreliable = parser.graph.publisher(String, "transcript", qos)
    report = parser.diagnostics(lambda report: report["input /transcript"] == "best effort")
    assert report["level"] == DiagnosticStatus.WARN
    before = len(parser.commands)
    parser.answers(lambda: unreliable.publish(String(data=GO)))
    parser.answers(lambda: parser.say(GO, GO, BRING), 3)
    parser.graph.node.destroy_publisher(unreliable)
    parser.diagnostics(lambda report: report["input /transcript"] == "reliable")
    parser.ask(GO)
    parser.graph.until(lambda: parser.graph.node.count_subscribers("/transcript") == 1)
    parser.ask(BRING)
    assert [command.text for command in parser.commands[before:]] == [GO, GO, GO, BRING, GO, BRING]


def test_diagnostics_give_the_model_counts_and_latency(parser):
    model = parser.ask(GO).model_id
    report = parser.diagnostics()
    assert (report["model"], report["state"], report["errors"]) == (model, "active", "0")
    assert int(report["received"]) == int(report["answered"]) == len(parser.commands)
    assert 0 < float(report["latency_median_ms"]) <= float(report["latency_p99_ms"])


def test_the_threshold_applies_at_once(parser):
    assert parser.set("threshold", 1.0).successful
    doubted = parser.ask(BRING)
    assert parser.set("threshold", Settings.threshold).successful
    assert (doubted.status, doubted.frames, doubted.withheld[0].reason) == ("uncertain", [], "uncertain")
    assert doubted.question
    assert parser.ask(BRING).status == "ok"


@pytest.mark.parametrize(("name", "value"), [("threshold", 1.5), ("threshold", float("nan")), ("model", "/elsewhere")])
def test_a_value_that_cannot_apply_is_refused_with_a_reason(parser, name, value):
    result = parser.set(name, value)
    assert not result.successful
    assert name in result.reason


def test_the_config_file_holds_the_declared_defaults():
    written = yaml.safe_load(share("config", "parser.yaml").read_text())["/**"]["ros__parameters"]
    assert written == {**asdict(Settings()), "sources": list(Settings.sources)}


def test_parameters_have_descriptions_and_ranges(parser):
    names = [field.name for field in fields(Settings)]
    descriptors = parser.call(DescribeParameters, "describe_parameters", names=names).descriptors
    assert len(descriptors) == len(names)
    for descriptor in descriptors:
        assert descriptor.description
        if type(getattr(Settings, descriptor.name)) in (int, float):
            assert descriptor.integer_range or descriptor.floating_point_range


def test_a_planner_that_starts_late_gets_no_old_command(parser):
    parser.ask(BRING)
    late = parser.graph.collect(Command, "frames")
    parser.ask(GO)
    assert [command.text for command in parser.graph.until(lambda: late)] == [GO]

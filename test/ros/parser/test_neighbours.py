"""The built node beside Nav2's lifecycle manager and a stock whisper_ros."""

import pytest
from diagnostic_msgs.msg import DiagnosticStatus
from ros_graph import actions

from frame_parser_ros.ros.parser.sources import import_message


def test_it_keeps_a_bond_while_it_is_active(graph, neighbours):
    parser = graph.start_parser("robot", neighbours, connect=False, autostart=False)
    beats = graph.collect(import_message("bond/Status"), "/robot/bond")
    assert parser.transition("configure") and not beats
    assert parser.transition("activate")
    graph.until(lambda: len(beats) >= 3)
    assert {(beat.id, beat.instance_id, beat.active) for beat in beats} == {
        ("frame_parser", beats[0].instance_id, True)
    }
    assert parser.transition("deactivate")
    graph.until(lambda: not beats[-1].active)
    assert parser.transition("activate")
    graph.until(lambda: beats[-1].active)
    assert beats[-1].instance_id != beats[0].instance_id


@pytest.mark.parametrize("sources", [["whisper"], ["whisper", "whisper:/whisper/transcription"]])
def test_whisper_is_heard_on_its_own_topic_and_missed_until_then(graph, neighbours, sources):
    parser = graph.start_parser(env=neighbours, connect=False, sources=sources).heard_by(1)
    report = parser.diagnostics(lambda report: report["state"] == "active")
    assert report["level"] == DiagnosticStatus.WARN
    assert "/whisper/transcription" in report["message"] and "stream:=True" in report["message"]
    transcription = import_message("whisper_msgs/Transcription")
    whisper = graph.publisher(transcription, "/whisper/transcription")
    parser.diagnostics(lambda report: report["level"] == DiagnosticStatus.OK)
    parser.answers(lambda: whisper.publish(transcription(text=" Go to the kitchen.")))
    assert [(c.source, actions(c)) for c in parser.commands] == [("/whisper/transcription", ["go"])]

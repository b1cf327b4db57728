"""A process that takes a dead one's place is no less careful."""

import signal

from diagnostic_msgs.msg import DiagnosticStatus
from ros_graph import LATCHED, actions
from std_msgs.msg import Bool

from frame_parser_ros.srv import UpdateMap

GO = "go to the kitchen"


def restart(parser, number=signal.SIGKILL, env=None, **parameters):
    """The next process, once it reports. A killed one stays in the graph for a while, so nothing is asked of either."""
    parser.process.interrupt(number)
    parser.graph.spin_for(0.2)
    successor = parser.graph.start_parser(connect=False, env=env, **parameters)
    return successor, successor.diagnostics()


def test_it_keeps_run_time_parameters_and_says_what_it_lost(graph):
    parser = graph.start_parser()
    assert parser.set("wake_word", "tiago").successful and parser.set("threshold", 0.6).successful
    assert parser.call(UpdateMap, "update_map", entities="version: 1\nentities: [{id: piano}]").success
    parser, report = restart(parser)
    assert (report["state"], report["threshold"], report["restored"]) == ("active", "0.6", "threshold, wake_word")
    assert report["level"] == DiagnosticStatus.WARN
    assert "update_map" in report["lost"] and "respawned" in report["message"]
    parser.connect().say("go to the bedroom")
    assert parser.ask(f"tiago {GO}").text == f"tiago {GO}"

    parser, report = restart(parser, threshold=0.7)
    assert (report["threshold"], report["restored"]) == ("0.7", "wake_word")


def test_it_stays_deactivated_however_often_it_dies_until_a_clean_exit(graph):
    parser = graph.start_parser()
    assert parser.transition("deactivate")
    for _ in range(2):
        parser, report = restart(parser)
        assert report["state"] == "inactive"
    _, report = restart(parser, signal.SIGTERM)
    assert (report["state"], "lost" in report) == ("active", False)


def test_under_a_launch_file_the_notes_outlast_a_clean_exit_but_not_the_launch(graph):
    launch = {"FRAME_PARSER_LAUNCH": "first"}
    parser = graph.start_parser(env=launch)
    assert parser.transition("deactivate", "cleanup")
    parser, report = restart(parser, signal.SIGTERM, launch)
    assert report["state"] == "unconfigured"
    assert restart(parser, env={"FRAME_PARSER_LAUNCH": "second"})[1]["state"] == "active"


def test_a_speech_that_was_latched_before_the_start_mutes_it(graph):
    speaking = graph.node.create_publisher(Bool, "speaking", LATCHED)
    speaking.publish(Bool(data=True))
    parser = graph.start_parser(robot_speaking_topic="speaking", mute_tail=0.0)
    graph.spin_for(2.5)
    parser.say(GO)
    parser.diagnostics(lambda report: report["muted"] == "1")
    speaking.publish(Bool(data=False))
    graph.spin_for(0.5)
    assert actions(parser.ask(GO)) == ["go"]


def test_a_state_folder_that_cannot_be_written_is_a_warning(graph, tmp_path):
    (tmp_path / "file").touch()
    parser = graph.start_parser(state_dir=tmp_path / "file" / "state")
    assert "a respawn would forget" in parser.diagnostics()["message"]
    assert actions(parser.ask(GO)) == ["go"]

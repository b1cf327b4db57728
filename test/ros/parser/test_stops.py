"""A stop on the built node: it is heard, keeps its rank, and waits for nothing."""

import signal

import pytest
from ros_graph import actions
from std_msgs.msg import Bool, String

from frame_parser_ros.ros.parser.sources import import_message
from frame_parser_ros.srv import Parse, UpdateMap

GO = "go to the kitchen"
SLOW = " and ".join(["take the mug to the hall"] * 65)
# No rule knows it, but the model does.
HIDDEN_STOP = "come to a halt"


def frozen(parser, action):
    """Do something while the node cannot run, so that all of it arrives at once."""
    parser.process.send_signal(signal.SIGSTOP)
    action()
    parser.process.send_signal(signal.SIGCONT)


def after(stop, commands):
    return commands[[command.text for command in commands].index(stop) + 1 :]


@pytest.mark.parametrize("stop", ["keep still", HIDDEN_STOP])
def test_any_stop_is_heard_muted_without_the_wake_word_and_in_a_flood(graph, stop):
    parser = graph.start_parser(wake_word="tiago", robot_speaking_topic="speaking", queue_size=3, mute_tail=0.0)
    assert actions(parser.ask(stop)) == ["stop"]
    speaking = graph.publisher(Bool, "speaking")
    speaking.publish(Bool(data=True))
    graph.spin_for(0.5)
    assert actions(parser.ask(f"tiago {stop}")) == ["stop"]
    speaking.publish(Bool(data=False))
    graph.spin_for(0.5)
    parser.commands.clear()
    flood = ["tiago hold the cup"] * 300
    frozen(parser, lambda: parser.say(*flood, f"tiago {stop}", *flood, f"tiago {GO}"))
    graph.until(lambda: parser.commands and GO in parser.commands[-1].text)
    assert [actions(command) for command in parser.commands].count(["stop"]) == 1
    assert actions(parser.commands[-1]) == ["go"]


def test_a_command_on_another_topic_just_before_a_stop_never_comes_out_fresh_after_it(graph):
    parser = graph.start_parser(sources=["string", "string:other"], max_age=0.0, duplicate_window=0.0)
    other = graph.publisher(String, "other")
    for commanding, stopping in [(other, parser.transcript), (parser.transcript, other)] * 4:
        parser.commands.clear()
        parser.say(*[SLOW] * 3)
        graph.spin_for(0.05)
        commanding.publish(String(data=f"{GO} and then stop"))
        graph.spin_for(0.01)
        stopping.publish(String(data="stop"))
        graph.until(lambda: len(parser.commands) == 5)
        assert all(not command.frames for command in after("stop", parser.commands))
    assert int(parser.diagnostics()["superseded"]) > 0


def test_age_counts_from_arrival_to_the_answer(graph):
    parser = graph.start_parser(max_age=0.005)
    command = parser.ask(SLOW + " and wait")
    assert not command.frames
    assert parser.diagnostics()["stale"] == "1"


def test_a_stop_does_not_wait_for_a_map_and_neither_does_the_end(graph):
    parser = graph.start_parser()
    rows = "".join(f"  - {{id: cup_{n}, type: cup, pose: {{x: 1, y: 2}}}}\n" for n in range(60_000))
    updating = graph.call_async(UpdateMap, f"{parser.name}/update_map", entities=f"version: 1\nentities:\n{rows}")
    graph.spin_for(0.5)
    assert [actions(parser.ask(text)) for text in ("stop", GO)] == [["stop"], ["go"]]
    assert not updating.done()
    assert parser.process.interrupt(signal.SIGTERM) == 0
    assert "Traceback" not in parser.process.output


def test_a_stop_overtakes_a_long_parse_in_a_conversation(graph):
    parser = graph.start_parser(spoken_correction=True, max_age=0.0)
    parsing = graph.call_async(Parse, f"{parser.name}/parse", text=SLOW)
    commands = parser.answers(lambda: parser.say(*[SLOW] * 5, "stop", "yes", GO), 8)
    assert [actions(command) for command in after("stop", commands)][-3:] == [[], [], ["go"]]
    assert graph.until(parsing.result).command.text == SLOW


def test_the_owner_adds_stop_words_at_run_time(graph):
    parser = graph.start_parser(wake_word="tiago")
    assert parser.set("stop_words", "fermati, para ya").successful
    assert [actions(parser.ask(text)) for text in ("Fermati!", "para ya por favor")] == [["stop"], ["stop"]]


def test_a_stop_in_a_partial_result_is_answered_at_once_and_once(graph, neighbours):
    parser = graph.start_parser(env=neighbours, sources=["string", "ros4hri"], partial_stops=True)
    speech = import_message("hri_msgs/LiveSpeech")
    voice = graph.publisher(speech, "/humans/voices/kim/speech")

    def speak(text):
        words = text.split()
        for count in range(1, len(words) + 1):
            voice.publish(speech(incremental=" ".join(words[:count])))
        graph.until(lambda: parser.commands)
        voice.publish(speech(final=text))
        voice.publish(speech(incremental="wait"))
        voice.publish(speech(final="wait for me"))
        graph.until(lambda: parser.commands[-1].text == "wait for me")
        heard, parser.commands[:] = [actions(command) for command in parser.commands[:-1]], []
        return heard

    assert speak("stop my hand is stuck") == [["stop"]]
    assert speak(f"stop and {GO}") == [["stop"], ["go"]]
    assert speak("stop the fan") == [["stop"], ["switch_off"]]

"""The node under bursts, model swaps and lifecycle cycles."""

import json
import runpy
import shutil
import signal
import time
from pathlib import Path

import psutil
import pytest
from diagnostic_msgs.msg import DiagnosticStatus
from ros_graph import PATIENCE, actions

from frame_parser_ros.model.folder import find_model
from frame_parser_ros.srv import LoadModel

GO = "go to the kitchen"


def numbered(count):
    """Commands that parse alike and can be told apart."""
    return [GO + " " * index for index in range(count)]


def burst(parser, texts):
    """Publish while the node is frozen, so that all of it arrives at once however fast the machine is."""
    parser.process.send_signal(signal.SIGSTOP)
    parser.say(*texts)
    parser.process.send_signal(signal.SIGCONT)


def test_a_short_soak_loses_nothing_and_keeps_its_order_and_its_memory(graph):
    soak = runpy.run_path(Path(__file__).resolve().parents[3] / "benchmarks" / "soak.py")["soak"]
    assert soak(graph, 500) == 0


def test_a_burst_that_fits_the_queue_is_answered_in_order(graph):
    parser = graph.start_parser(queue_size=200, max_age=0.0)
    texts = numbered(200)
    assert [command.text for command in parser.answers(lambda: burst(parser, texts), 200)] == texts


def test_a_burst_past_the_queue_drops_the_oldest_and_counts_them(graph):
    parser = graph.start_parser(queue_size=5, max_age=0.0)
    texts = numbered(200)
    burst(parser, texts)
    report = parser.diagnostics(lambda report: report["received"] == "200" and report["waiting"] == "0")
    graph.until(lambda: len(parser.commands) == int(report["answered"]))
    answered = [command.text for command in parser.commands]
    assert int(report["dropped"]) == 200 - len(answered) > 0
    assert answered == sorted(answered)
    assert answered[-5:] == texts[-5:]
    assert report["level"] == DiagnosticStatus.WARN


def test_a_command_that_waited_too_long_is_stale(graph):
    parser = graph.start_parser(queue_size=200, max_age=0.005)
    last = parser.answers(lambda: burst(parser, numbered(200)), 200)[-1]
    assert (last.frames, [frame.reason for frame in last.withheld]) == ([], ["stale"])
    assert int(parser.diagnostics()["stale"]) > 0


def test_a_stop_passes_the_queue_and_supersedes_what_waited(graph):
    parser = graph.start_parser(queue_size=300, max_age=0.0)
    commands = parser.answers(lambda: burst(parser, [*numbered(200), "stop", "go to the bedroom"]), 202)
    position = [command.text for command in commands].index("stop")
    stop, *passed, later = commands[position:]
    assert actions(stop) == ["stop"]
    assert passed
    assert all(not command.frames and command.withheld[0].reason == "superseded" for command in passed)
    assert (later.text, actions(later)) == ("go to the bedroom", ["go"])


def test_no_stop_is_dropped_from_a_full_queue(graph):
    parser = graph.start_parser(queue_size=2)
    burst(parser, ["stop", *numbered(20)] * 10)
    graph.until(lambda: sum(actions(command) == ["stop"] for command in parser.commands) == 10)
    assert int(parser.diagnostics()["dropped"]) > 0


@pytest.fixture
def other_model(tmp_path):
    folder = shutil.copytree(find_model(), tmp_path / "other")
    manifest = json.loads((folder / "manifest.json").read_text())
    (folder / "manifest.json").write_text(json.dumps({**manifest, "id": "other"}))
    return folder


def test_a_model_is_swapped_without_missing_a_word(graph, other_model):
    parser = graph.start_parser(max_age=0.0, queue_size=1000)
    first = parser.ask(GO).model_id
    loading = graph.call_async(LoadModel, "/frame_parser/load_model", path=str(other_model))
    texts = [GO]
    deadline = time.monotonic() + PATIENCE
    while parser.commands[-1].model_id == first and time.monotonic() < deadline:
        texts.append(texts[-1] + " ")
        parser.say(texts[-1])
        graph.spin_for(0.05)
    graph.until(lambda: loading.done() and len(parser.commands) >= len(texts))
    assert (loading.result().success, loading.result().model_id) == (True, "other")
    assert [command.text for command in parser.commands] == texts
    assert parser.transition("deactivate", "cleanup", "configure")
    assert parser.diagnostics()["model"] == "other"


def test_a_model_that_fails_to_load_leaves_the_old_one_serving(graph, other_model):
    parser = graph.start_parser()
    (other_model / "weights.safetensors").write_bytes(b"cut")
    for folder, cause in ((other_model, "cut off"), (other_model / "nowhere", "no model folder")):
        response = parser.call(LoadModel, "load_model", path=str(folder))
        assert not response.success
        assert cause in response.message
        assert parser.ask(GO).model_id == response.model_id != "other"


def test_a_node_without_a_model_says_why_and_can_be_given_one(graph, other_model):
    parser = graph.start_parser(model="/no/such/model", connect=False)
    report = parser.diagnostics()
    assert (report["level"], report["state"]) == (DiagnosticStatus.ERROR, "unconfigured")
    assert "no model folder at /no/such/model" in report["message"]
    assert report["message"] in parser.process.output
    assert parser.set("model", str(other_model)).successful
    assert parser.transition("configure", "activate")
    assert parser.connect().ask(GO).model_id == "other"


def test_what_is_said_to_an_inactive_node_is_never_carried_out(graph):
    parser = graph.start_parser(autostart=False, connect=False)
    assert parser.state() == "unconfigured"
    assert parser.transition("configure", "activate")
    parser.connect()
    assert parser.transition("deactivate")
    graph.until(lambda: not parser.transcript.get_subscription_count())
    parser.say("go to the bedroom")
    assert parser.transition("activate")
    parser.connect().ask(GO)
    assert [command.text for command in parser.commands] == [GO]


def test_lifecycle_cycles_leak_nothing(graph):
    parser = graph.start_parser(robot_speaking_topic="robot_speaking", spoken_correction=True)
    process = psutil.Process(parser.process.pid)

    def cycle(times):
        for _ in range(times):
            assert parser.transition("deactivate", "cleanup", "configure", "activate")
        return process.num_threads(), process.num_fds(), process.memory_info().rss

    threads, files, memory = cycle(4)
    later_threads, later_files, later_memory = cycle(10)
    assert later_threads <= threads
    assert later_files <= files
    model_size = sum(file.stat().st_size for file in find_model().iterdir())
    assert later_memory - memory < 4 * model_size  # the allocator keeps some; ten leaked models would be far more
    graph.until(lambda: graph.node.count_publishers("/frames") == graph.node.count_subscribers("/transcript") == 1)
    assert actions(parser.connect().ask(GO)) == ["go"]


def test_two_robots_do_not_hear_each_other(graph):
    one, two = (graph.start_parser(namespace, connect=False) for namespace in ("one", "two"))
    one.connect().ask(GO)
    two.connect().ask("go to the bedroom")
    one.ask(GO)
    assert [command.source for command in one.commands] == ["/one/transcript"] * 2
    assert [command.text for command in two.commands] == ["go to the bedroom"]

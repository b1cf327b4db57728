"""Both clients, with a real parser process that is deactivated, hangs and is killed."""

import os
import signal

import pytest
from plan_traffic import PlanTraffic
from ros_graph import PATIENCE

from frame_parser_ros import msg
from frame_parser_ros.ros.client import CommandClient, PlanClient
from frame_parser_ros.ros.hearing import Heartbeat
from frame_parser_ros.semantics.plan import Step
from frame_parser_ros.srv import LoadModel

DEAF, HEARING = "I have stopped because I cannot hear.", "I can hear again."


class Robot:
    """It drives until it is told to give up."""

    def __init__(self, client):
        self.client, self.events = client, []
        client.on("go")(self.go)
        client.on("wave")(lambda step, cancelled: self.events.append("waved"))
        client.on("stop")(lambda step, cancelled: self.events.append("stop"))

    def go(self, step, cancelled):
        self.events.append("driving")
        self.events.append("gave up" if cancelled.wait(PATIENCE) else "arrived")


@pytest.fixture
def robots(graph):
    robots = [Robot(PlanClient(graph.node)), Robot(CommandClient(graph.node))]
    yield robots
    for robot in robots:
        robot.client.close()


def test_a_client_stops_and_says_so_however_it_loses_its_parser(graph, robots):
    parser, traffic = graph.start_parser(max_age=0.0).heard_by(2), PlanTraffic(graph)
    parser.diagnostics(lambda report: report["plan_subscribers"] == "1")

    def said():
        return [sentence.data for sentence in traffic.speech]

    def drives_until(loss):
        for robot in robots:
            robot.events.clear()
        traffic.speech.clear()
        parser.say("go to the kitchen")
        graph.until(lambda: all(robot.events == ["driving"] for robot in robots))
        loss()
        graph.until(lambda: all(sorted(robot.events[1:]) == ["gave up", "stop"] for robot in robots))
        graph.until(lambda: said() == [DEAF] * 2)

    def load_a_model_and_deactivate():
        assert parser.call(LoadModel, "load_model").success and not said()
        assert parser.transition("deactivate")

    drives_until(load_a_model_and_deactivate)
    assert parser.transition("activate")
    graph.until(lambda: said()[2:] == [HEARING] * 2)
    drives_until(lambda: os.kill(parser.process.pid, signal.SIGSTOP))
    os.kill(parser.process.pid, signal.SIGCONT)
    graph.until(lambda: said()[2:] == [HEARING] * 2)
    drives_until(lambda: parser.process.interrupt(signal.SIGKILL))
    assert traffic.do(Step("wave", delay=0.1)).status == "succeeded"  # a plan of the user's own


def test_only_the_last_parser_is_missed_in_its_language_and_its_late_command_is_not_begun(graph, robots):
    traffic, frames = PlanTraffic(graph), graph.publisher(msg.Command, "frames")
    first, second = (Heartbeat(graph.node, ["/plans", "/frames"]) for _ in range(2))
    first.start(lambda: "it")
    second.start(lambda: "it")
    graph.spin_for(0.5)
    first.end()
    assert traffic.do(Step("wave")).status == "succeeded" and not traffic.speech
    second.end()
    traffic.hears("Non sento più niente, quindi ho interrotto il lavoro.")
    graph.until(lambda: all("stop" in robot.events for robot in robots))
    traffic.send(Step("go"), model_id="robot")
    frames.publish(msg.Command(frames=[msg.Frame(action="go")], model_id="robot"))
    traffic.do(Step("wave"))
    frames.publish(msg.Command(frames=[msg.Frame(action="wave")]))
    graph.until(lambda: all(robot.events[-2:] == ["stop", "waved"] for robot in robots))


def test_a_timeout_that_would_always_run_out_is_an_error(graph):
    with pytest.raises(ValueError, match="parser_timeout"):
        PlanClient(graph.node, parser_timeout=0)

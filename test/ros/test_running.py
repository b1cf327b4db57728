"""How a node's process starts and ends."""

import signal
import sys

import psutil
import pytest
from rclpy.action import ActionClient
from ros_graph import PATIENCE

from frame_parser_ros.action import Retrain
from frame_parser_ros.msg import Correction
from frame_parser_ros.srv import AddCorrection

# It has no timer, so nothing but the signal wakes it.
IDLE_NODE = """
import signal, sys
import rclpy.node
from frame_parser_ros.ros.running import run_node

class Idle(rclpy.node.Node):
    def __init__(self):
        super().__init__("idle")
        self.get_logger().info("started")

    def destroy_node(self):
        self.get_logger().info(f"ending with ROS up: {self.context.ok()}")
        super().destroy_node()

def signal_on_entering_init(frame, event, _):
    if frame.f_code is rclpy.init.__code__ and event == "call":
        signal.raise_signal(signal.SIGTERM)

if "early" in sys.argv:
    sys.setprofile(signal_on_entering_init)
sys.exit(run_node(Idle))
"""
ENDING_SIGNALS = pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["SIGINT", "SIGTERM"])


def end(process, number):
    """The exit status and all complaints, after the signal from both a terminal and `ros2 launch`."""
    process.send_signal(number)
    status = process.interrupt(number)
    return status, [line for line in process.output.splitlines() if not line.startswith("[INFO]")]


@ENDING_SIGNALS
def test_a_signal_ends_an_idle_node_before_it_ends_ros(graph, number):
    process = graph.run(sys.executable, "-c", IDLE_NODE)
    graph.until(lambda: "started" in process.output)
    graph.spin_for(0.3)
    assert end(process, number) == (0, [])
    assert "ending with ROS up: True" in process.output


def test_every_signal_that_would_kill_it_ends_it_in_order(graph):
    numbers = [signal.SIGQUIT, signal.SIGUSR1, signal.SIGXCPU, signal.SIGRTMIN]
    processes = [graph.run(sys.executable, "-c", IDLE_NODE) for _ in numbers]
    graph.until(lambda: all("started" in process.output for process in processes))
    for process, number in zip(processes, numbers, strict=True):
        assert end(process, number) == (0, [])
        assert "ending with ROS up: True" in process.output


def test_under_nohup_a_closed_terminal_does_not_end_it(graph):
    process = graph.run("nohup", sys.executable, "-c", IDLE_NODE)
    graph.until(lambda: "started" in process.output)
    process.send_signal(signal.SIGHUP)
    graph.spin_for(0.5)
    assert process.poll() is None and "ending" not in process.output


def test_a_signal_while_ros_starts_is_not_lost(graph):
    assert graph.run(sys.executable, "-c", IDLE_NODE, "early").wait(PATIENCE) == 0


@ENDING_SIGNALS
def test_a_signal_ends_a_busy_parser_quietly(graph, number):
    parser = graph.start_parser()
    parser.answers(lambda: parser.say(*["go to the kitchen"] * 100))
    assert end(parser.process, number) == (0, [])


@ENDING_SIGNALS
def test_a_signal_ends_the_retrainer_and_its_training_quietly(graph, number):
    process = graph.start("retrainer_node", env={"FRAME_PARSER_DATA": str(graph.folder)})
    graph.start_parser()
    lesson = Correction(marked_up="{wipe}(Cleaning:clean) [the table](Surface)")
    assert graph.call(AddCorrection, "/frame_retrainer/add_correction", correction=lesson).success
    client = ActionClient(graph.node, Retrain, "/frame_retrainer/retrain")
    graph.until(client.server_is_ready)
    graph.until(client.send_goal_async(Retrain.Goal()).done)
    node = psutil.Process(process.pid)
    (training,) = graph.until(lambda: [child for child in node.children() if child.nice() > node.nice()])
    assert end(process, number) == (0, [])
    assert not training.is_running()


@pytest.mark.parametrize(("name", "value"), [("queue_size", 0), ("max_age", "long"), ("threshold", float("nan"))])
def test_a_wrong_parameter_ends_the_node_with_its_name(graph, name, value):
    process = graph.start("parser_node", **{name: value})
    assert process.wait(PATIENCE) == 2
    assert name in process.output
    assert "Traceback" not in process.output


def test_a_broken_parameter_file_ends_the_node_with_its_name(graph, tmp_path):
    (tmp_path / "robot.yaml").write_text("wake_word: tiago\n")
    process = graph.run(sys.executable, "-c", IDLE_NODE, "--ros-args", "--params-file", tmp_path / "robot.yaml")
    assert process.wait(PATIENCE) == 2
    assert "robot.yaml" in process.output
    assert "Traceback" not in process.output

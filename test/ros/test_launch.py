"""The launch files, under the real `ros2 launch`."""

import json

import psutil
import pytest
from ros_graph import LATCHED, PATIENCE, RunningParser, actions, share
from std_msgs.msg import String

pytest.importorskip("launch_ros", reason="launch_ros comes only with an official ROS 2 install, not as a wheel")

GO = "go to the kitchen"


def launch(graph, *arguments):
    return graph.run("ros2", "launch", "frame_parser_ros", *arguments)


def test_arguments_win_over_the_parameter_file_and_a_dead_parser_is_restarted(graph, tmp_path):
    parameters = tmp_path / "robot.yaml"
    parameters.write_text("/robot/frame_parser: {ros__parameters: {threshold: 1.0, wake_word: tiago}}")
    arguments = ["namespace:=robot", "input_topic:=speech", f"params_file:={parameters}", "threshold:=0.25"]
    process = launch(graph, "parser.launch.py", *arguments)
    parser = RunningParser(graph, "robot", process).connect("speech")
    parser.say("go to the bedroom")
    assert parser.ask(f"tiago {GO}").frames[0].arguments[0].head == "kitchen"
    assert parser.diagnostics()["threshold"] == "0.25"

    assert parser.set("threshold", 0.3).successful
    (node,) = psutil.Process(process.pid).children()
    node.kill()
    report = parser.diagnostics(lambda report: report["state"] == "active" and report["received"] == "0")
    assert (report["threshold"], report["restored"]) == ("0.3", "threshold")
    graph.spin_for(1)
    assert actions(parser.ask(f"tiago {GO}")) == ["go"]
    assert process.interrupt() == 0
    assert "finished cleanly" in process.output
    assert "Traceback" not in process.output


def test_the_language_reaches_the_parser_and_the_retrainer(graph, tmp_path):
    process = launch(graph, "parser.launch.py", "language:=it", "retrainer:=true", f"state_dir:={tmp_path}")
    assert actions(RunningParser(graph, "", process).connect().ask("vai in cucina")) == ["go"]
    graph.until(lambda: f"keeping corrections and models in {tmp_path}/languages/it" in process.output)


NAV2 = """
from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument, LogInfo
from launch.substitutions import LaunchConfiguration

def generate_launch_description():
    defaults = {"params_file": "nav2_params.yaml", "autostart": "false", "use_sim_time": "true"}
    declared = [DeclareLaunchArgument(name, default_value=value) for name, value in defaults.items()]
    shown = [part for name in defaults for part in (" ", LaunchConfiguration(name))]
    return LaunchDescription([*declared, LogInfo(msg=["nav2 has", *shown])])
"""


def bring_up(graph, folder, body, *arguments):
    """A user's own launch file, beside one with Nav2's arguments."""
    (folder / "nav2.launch.py").write_text(NAV2)
    files = {"nav2": folder / "nav2.launch.py", "ours": share("launch", "parser.launch.py")}
    (folder / "robot.launch.xml").write_text(f"<launch>{body.format(**files)}</launch>")
    process = graph.run("ros2", "launch", folder / "robot.launch.xml", *arguments)
    return RunningParser(graph, "", process)


@pytest.mark.parametrize("order", [("ours", "nav2"), ("nav2", "ours")])
def test_neither_this_nor_nav2_takes_the_others_arguments(graph, tmp_path, order):
    parser = bring_up(graph, tmp_path, "".join(f'<include file="{{{name}}}"/>' for name in order)).connect()
    assert parser.ask(GO).header.stamp.sec > 0
    assert "nav2 has nav2_params.yaml false true" in parser.process.output


@pytest.mark.parametrize(
    ("body", "arguments"),
    [
        ('<include file="{nav2}"/><include file="{ours}"><arg name="params_file" value="FILE"/></include>', []),
        ('<arg name="params_file" default="FILE"/><include file="{ours}"/>', []),
        ('<include file="{ours}"/>', ["params_file:=FILE"]),
    ],
)
def test_an_argument_that_is_handed_down_applies(graph, tmp_path, body, arguments):
    (file := tmp_path / "robot.yaml").write_text("/**: {ros__parameters: {threshold: 0.25}}")
    parser = bring_up(graph, tmp_path, *(text.replace("FILE", str(file)) for text in (body, *arguments)))
    assert parser.diagnostics(lambda report: report["state"] == "active")["threshold"] == "0.25"


def test_a_missing_parameter_file_is_an_error(graph):
    process = launch(graph, "parser.launch.py", "params_file:=nowhere.yaml")
    assert process.wait(PATIENCE) != 0
    assert "nowhere.yaml" in process.output


def test_the_demo_carries_out_a_command(graph):
    process = launch(graph, "demo.launch.py", "namespace:=demo")
    parser = RunningParser(graph, "demo", process).connect()
    parser.diagnostics(lambda report: report["plan_subscribers"] == "1")
    states = graph.collect(String, "/demo/flat_state", qos=LATCHED)
    parser.say(GO)
    graph.until(lambda: states and json.loads(states[-1].data)["robot"] == [4, 0])
    assert process.interrupt() == 0
    assert process.output.count("finished cleanly") == 2

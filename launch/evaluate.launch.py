"""Replays a bag to a parser of its own, in a private namespace, so that no planner hears the commands."""

import uuid
from os.path import expanduser
from pathlib import Path

from ament_index_python.packages import get_package_share_directory
from launch.actions import DeclareLaunchArgument, ExecuteProcess, OpaqueFunction, Shutdown
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue
from launch_ros.substitutions import ExecutableInPackage

from frame_parser_ros.ros.launching import scoped

PACKAGE = "frame_parser_ros"
# Each of these sets the parser's parameter, or the replay's option, of the same name, unless it is left empty.
PARAMETERS = {
    "language": (str, "Code of the language spoken, such as it."),
    "model": (str, "Model folder. Empty: $FRAME_PARSER_MODEL, else the shipped one, whatever retraining installed."),
    "device": (str, "auto, cpu or cuda."),
    "wrong_share": (float, "The share of wrong plans to bear. A lower one makes the robot ask more."),
    "threshold": (float, "Confidence below which a command is uncertain, in place of wrong_share."),
    "semantic_map": (str, "YAML file of the things in the robot's world."),
    "skills": (str, "YAML file of what the robot can do."),
    "conversation": (bool, "true takes the utterances as a conversation."),
    "use_sim_time": (bool, "Stamp commands, and keep the bag's timing, by /clock."),
}
OPTIONS = {
    "topic": "Where the speech is in the bag, as TOPIC or TOPIC:FIELD.",
    "gold": "Teaching files with the right labels.",
    "report": "HTML page to write.",
    "fail_under": "Percentage below which the launch fails.",
    "speed": "Keep the bag's timing, this many times as fast. Empty: each utterance waits for its answer.",
}


def finish(event, _context):
    if event.returncode:
        # The only way to make `ros2 launch` itself exit with a failure.
        raise RuntimeError(f"the replay ended with status {event.returncode}")
    return Shutdown(reason="the replay has ended")


def start(context):
    def given(name):
        return LaunchConfiguration(name).perform(context)

    namespace = f"/frame_parser_evaluation_{uuid.uuid4().hex[:8]}"
    overrides = {
        name: ParameterValue(LaunchConfiguration(name), value_type=kind)
        for name, (kind, _) in PARAMETERS.items()
        if given(name)
    }
    # No shell expands the ~ in gold:=~/labels.yaml.
    passed_on = (name for name in (*OPTIONS, "model", "language") if given(name))
    options = [f"--{name.replace('_', '-')}={expanduser(given(name))}" for name in passed_on]
    switches = (name for name in ("use_sim_time", "conversation") if given(name) and overrides[name].evaluate(context))
    options += [f"--{name.replace('_', '-')}" for name in switches]
    replay = ["replay", expanduser(given("bag")), "--live", f"--node={namespace}/frame_parser", *options]
    return [
        Node(
            package=PACKAGE,
            executable="parser_node",
            name="frame_parser",
            namespace=namespace,
            parameters=[Path(get_package_share_directory(PACKAGE), "config", "parser.yaml"), overrides],
            remappings=[("/diagnostics", "diagnostics")],
            output="screen",
        ),
        ExecuteProcess(
            cmd=[ExecutableInPackage("frame-parser", PACKAGE), *replay],
            name="replay",
            output="screen",
            output_format="{line}",
            on_exit=finish,
        ),
    ]


def generate_launch_description():
    optional = {**{name: text for name, (_, text) in PARAMETERS.items()}, **OPTIONS}
    return scoped(
        DeclareLaunchArgument("bag", description="A bag's folder, or an .mcap or .db3 file."),
        *(DeclareLaunchArgument(name, default_value="", description=text) for name, text in optional.items()),
        OpaqueFunction(function=start),
    )

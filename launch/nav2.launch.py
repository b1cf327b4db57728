"""The parser, and the navigator that carries out its plans with a Nav2 that you start yourself."""

from pathlib import Path

from ament_index_python.packages import get_package_share_directory
from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription, OpaqueFunction
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from frame_parser_ros.ros.launching import scoped

SHARE = Path(get_package_share_directory("frame_parser_ros"))
# Arguments that set the navigator's parameter of the same name, over the parameter file, unless they are left empty.
PARAMETERS = {
    "language": (str, "Code of the language spoken, such as it."),
    "semantic_map": (str, "YAML file of places and their poses."),
    "state_dir": (str, "Where places that the robot was shown are kept."),
    "use_sim_time": (bool, "Take the time from /clock."),
    "remember_places": (bool, "false ignores 'this is the kitchen'."),
    "dock_id": (str, "The dock for 'go and charge'."),
    "max_distance": (float, "Metres that one command may drive without a destination, in all."),
}
SHARED = ("language", "semantic_map", "state_dir", "use_sim_time")
FOR_THE_PARSER = ("namespace", "params_file", "skills", "conversation", *SHARED)


def start_navigator(context):
    def given(name):
        return LaunchConfiguration(name).perform(context)

    parameters = [SHARE / "config" / "navigator.yaml"]
    if given("params_file"):
        parameters.append(Path(given("params_file")).expanduser().resolve(strict=True))
    parameters += [
        {name: ParameterValue(LaunchConfiguration(name), value_type=kind)}
        for name, (kind, _) in PARAMETERS.items()
        if given(name)
    ]
    return [
        Node(
            package="frame_parser_ros",
            executable="navigator_node",
            name="frame_navigator",
            namespace=given("namespace"),
            parameters=parameters,
            output="screen",
            respawn=True,
            respawn_delay=2.0,
        )
    ]


def generate_launch_description():
    return scoped(
        DeclareLaunchArgument("namespace", default_value="", description="Namespace of both nodes, and of Nav2."),
        DeclareLaunchArgument("params_file", default_value="", description="Parameters of both, over the defaults."),
        DeclareLaunchArgument(
            "skills", default_value=str(SHARE / "config" / "navigator_skills.yaml"), description="Skills file."
        ),
        DeclareLaunchArgument("conversation", default_value="true", description="false keeps the parser silent."),
        *(DeclareLaunchArgument(name, default_value="", description=text) for name, (_, text) in PARAMETERS.items()),
        OpaqueFunction(function=start_navigator),
        IncludeLaunchDescription(
            PythonLaunchDescriptionSource(str(SHARE / "launch" / "parser.launch.py")),
            launch_arguments=[(name, LaunchConfiguration(name)) for name in FOR_THE_PARSER],
        ),
    )

"""The parser, and a planner that carries out its plans in a simulated flat."""

from pathlib import Path

from ament_index_python.packages import get_package_share_directory
from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node

from frame_parser_ros.ros.launching import scoped


def generate_launch_description():
    share = Path(get_package_share_directory("frame_parser_ros"))
    return scoped(
        DeclareLaunchArgument("namespace", default_value="", description="Namespace of both nodes."),
        IncludeLaunchDescription(
            PythonLaunchDescriptionSource(str(share / "launch" / "parser.launch.py")),
            launch_arguments=[("semantic_map", str(share / "examples" / "flat.yaml")), ("conversation", "true")],
        ),
        Node(
            executable="python3",  # from PATH, so that a virtual environment counts
            exec_name="flat_planner",
            arguments=[str(share / "examples" / "flat_planner.py")],
            namespace=LaunchConfiguration("namespace"),
            output="screen",
        ),
    )

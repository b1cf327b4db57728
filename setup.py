"""The library, the command and the shipped model, without ROS. colcon builds from CMakeLists.txt instead."""

from setuptools import find_namespace_packages, setup

SHIPPED_MODEL = "frame_parser_ros.models.default"
DEFINITIONS = "frame_parser_ros.definitions"

setup(
    packages=[
        *find_namespace_packages(include=["frame_parser_ros", "frame_parser_ros.*"], exclude=["*.__pycache__"]),
        SHIPPED_MODEL,
        DEFINITIONS,
    ],
    package_dir={SHIPPED_MODEL: "models/default", DEFINITIONS: "msg"},
    package_data={
        "": ["*.css", "*.html", "*.j2", "*.js", "*.json", "*.jsonl", "*.pddl", "*.txt", "*.xml", "*.yaml", "py.typed"],
        SHIPPED_MODEL: ["*"],
        DEFINITIONS: ["*.msg"],
    },
)

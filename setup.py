"""The library, the command and the shipped models, without ROS. colcon builds from CMakeLists.txt instead."""

from pathlib import Path

from setuptools import find_namespace_packages, setup

MODELS = {f"frame_parser_ros.models.{folder.name}": str(folder) for folder in Path("models").iterdir()}
DEFINITIONS = "frame_parser_ros.definitions"

setup(
    packages=[
        *find_namespace_packages(include=["frame_parser_ros", "frame_parser_ros.*"], exclude=["*.__pycache__"]),
        *MODELS,
        DEFINITIONS,
    ],
    package_dir={**MODELS, DEFINITIONS: "msg"},
    package_data={
        "": ["*.css", "*.html", "*.j2", "*.js", "*.json", "*.jsonl", "*.pddl", "*.txt", "*.xml", "*.yaml", "py.typed"],
        **{model: ["*"] for model in MODELS},
        DEFINITIONS: ["*.msg"],
    },
)

"""Stand-ins for optional message packages: the upstream names and fields, built with colcon and kept in a cache."""

import ctypes
import hashlib
import os
import subprocess
import sys
from pathlib import Path

_INTENT_CONSTANTS = {
    **{
        name: f"__intent_{name.lower()}__"
        for name in ("MOVE_TO", "GUIDE", "GRAB_OBJECT", "BRING_OBJECT", "PLACE_OBJECT", "SAY", "STOP_ACTIVITY")
    },
    "UNKNOWN_AGENT": "__unknown_agent__",
    "MODALITY_SPEECH": "speech",
}
MESSAGES = {
    "hri_msgs/LiveSpeech": [
        "std_msgs/Header header",
        "string incremental",
        "string final",
        "float64 confidence",
        "string locale",
    ],
    "bond/Status": [
        "std_msgs/Header header",
        "string id",
        "string instance_id",
        "bool active",
        "float32 heartbeat_timeout",
        "float32 heartbeat_period",
    ],
    "whisper_msgs/Transcription": ["string text", "float32 audio_time", "float32 transcription_time"],
    "speech_recognition_msgs/SpeechRecognitionCandidates": ["string[] transcript", "float32[] confidence"],
    "hri_actions_msgs/Intent": [
        *(f'string {name}="{value}"' for name, value in _INTENT_CONSTANTS.items()),
        *(f"string {name}" for name in ("intent", "data", "source", "modality")),
        "uint8 priority",
        "float32 confidence",
    ],
}
_MANIFEST = """<package format="3">
  <name>{package}</name><version>0.0.0</version><description>A test fixture.</description>
  <maintainer email="frame_parser_ros@example.org">The frame_parser_ros project</maintainer>
  <license>Apache-2.0</license>
  <member_of_group>rosidl_interface_packages</member_of_group>
  <export><build_type>ament_cmake</build_type></export>
</package>
"""
_CMAKE = """cmake_minimum_required(VERSION 3.21)
project({package})
find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(std_msgs REQUIRED)
include("{root}/resource/drop_missing_includes.cmake")
rosidl_generate_interfaces({package} msg/{message}.msg DEPENDENCIES std_msgs)
ament_package()
"""


def _build(workspace):
    for name, lines in MESSAGES.items():
        package, message = name.split("/")
        folder = workspace / "src" / package
        (folder / "msg").mkdir(parents=True, exist_ok=True)
        (folder / "msg" / f"{message}.msg").write_text("\n".join(lines) + "\n")
        (folder / "package.xml").write_text(_MANIFEST.format(package=package))
        root = Path(__file__).resolve().parents[2]
        (folder / "CMakeLists.txt").write_text(_CMAKE.format(package=package, message=message, root=root))
    command = ["colcon", "build", "--merge-install", "--base-paths", "src", "--cmake-args", "-DBUILD_TESTING=OFF"]
    result = subprocess.run(command, cwd=workspace, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    (workspace / "built").touch()


def _preload(libraries):
    """This process read LD_LIBRARY_PATH when it started, but the loader also finds what is already loaded."""
    while libraries:
        failures = {}
        for library in libraries:
            try:
                ctypes.CDLL(str(library))
            except OSError as error:  # it needs one that comes later
                failures[library] = error
        assert len(failures) < len(libraries), failures
        libraries = list(failures)


def build_and_load(cache):
    """Make the packages importable here, and return the variables that make them so in another process."""
    from ament_index_python.packages import get_package_prefix

    identity = (MESSAGES, _CMAKE, sys.version, get_package_prefix("rosidl_default_generators"))
    workspace = cache / hashlib.sha256(repr(identity).encode()).hexdigest()[:12]
    if not (workspace / "built").exists():
        _build(workspace)
    prefix = workspace / "install"
    modules = next(prefix.glob("**/hri_msgs/__init__.py")).parents[1]
    sys.path.insert(0, str(modules))
    _preload(sorted((prefix / "lib").glob("*.so")))
    paths = {"PYTHONPATH": modules, "LD_LIBRARY_PATH": prefix / "lib", "AMENT_PREFIX_PATH": prefix}
    return {name: os.pathsep.join(filter(None, (str(path), os.environ.get(name)))) for name, path in paths.items()}

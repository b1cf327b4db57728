"""Stand-ins for `nav2_msgs` and `tf2_msgs`, with Jazzy's fields. Where the real ones are installed, those are used."""

import hashlib
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from neighbour_packages import _MANIFEST, _preload

_TIME, _POSE, _ERROR = "builtin_interfaces/Duration", "geometry_msgs/PoseStamped", "uint16 error_code, string error_msg"
_DRIVE = (
    f"geometry_msgs/Point target, float32 speed, {_TIME} time_allowance, ---, uint16 COLLISION_AHEAD={{}},"
    f"{_TIME} total_elapsed_time, {_ERROR}, ---, float32 distance_traveled"
)
INTERFACES = {
    "tf2_msgs": {"msg/TFMessage.msg": "geometry_msgs/TransformStamped[] transforms"},
    "nav2_msgs": {
        "action/NavigateToPose.action": (
            f"{_POSE} pose, string behavior_tree, ---, {_ERROR}, ---, {_POSE} current_pose, {_TIME} navigation_time,"
            f"{_TIME} estimated_time_remaining, int16 number_of_recoveries, float32 distance_remaining"
        ),
        "action/Spin.action": (
            f"float32 target_yaw, {_TIME} time_allowance, ---, uint16 COLLISION_AHEAD=703, {_TIME} total_elapsed_time,"
            f"{_ERROR}, ---, float32 angular_distance_traveled"
        ),
        "action/DriveOnHeading.action": _DRIVE.format(723),
        "action/BackUp.action": _DRIVE.format(714),
        "action/DockRobot.action": (
            f"bool use_dock_id True, string dock_id, {_POSE} dock_pose, string dock_type,"
            "float32 max_staging_time 1000.0, bool navigate_to_staging_pose True, ---, uint16 DOCK_NOT_IN_DB=901,"
            "bool success True, uint16 error_code, uint16 num_retries, string error_msg, ---,"
            f"uint16 state, {_TIME} docking_time, uint16 num_retries"
        ),
        "action/UndockRobot.action": (
            f"string dock_type, float32 max_undocking_time 30.0, ---, bool success True, {_ERROR}, ---"
        ),
    },
}
_CMAKE = """cmake_minimum_required(VERSION 3.21)
project({package})
foreach(package ament_cmake rosidl_default_generators action_msgs geometry_msgs)
  find_package(${{package}} REQUIRED)
endforeach()
include("{root}/resource/drop_missing_includes.cmake")
rosidl_generate_interfaces({package} {files} DEPENDENCIES action_msgs geometry_msgs)
ament_package()
"""


def _build(workspace, packages):
    for package, files in packages.items():
        folder, root = workspace / "src" / package, Path(__file__).resolve().parents[2]
        for name, fields in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text("".join(f"{field.strip()}\n" for field in fields.split(",")))
        (folder / "package.xml").write_text(_MANIFEST.format(package=package))
        (folder / "CMakeLists.txt").write_text(_CMAKE.format(package=package, files=" ".join(files), root=root))
    command = ["colcon", "build", "--merge-install", "--base-paths", "src", "--cmake-args", "-DBUILD_TESTING=OFF"]
    result = subprocess.run(command, cwd=workspace, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    (workspace / "built").touch()


def build_and_load(cache):
    """Make the packages importable here, and return the variables that make them so in another process."""
    from ament_index_python.packages import get_package_prefix

    missing = {package: files for package, files in INTERFACES.items() if not find_spec(package)}
    if not missing:
        return {}
    identity = (missing, _CMAKE, sys.version, get_package_prefix("rosidl_default_generators"))
    workspace = cache / hashlib.sha256(repr(identity).encode()).hexdigest()[:12]
    if not (workspace / "built").exists():
        _build(workspace, missing)
    prefix = workspace / "install"
    modules = next(prefix.glob(f"**/{min(missing)}/__init__.py")).parents[1]
    sys.path.insert(0, str(modules))
    _preload(sorted((prefix / "lib").glob("*.so")))
    paths = {"PYTHONPATH": modules, "LD_LIBRARY_PATH": prefix / "lib", "AMENT_PREFIX_PATH": prefix}
    return {name: os.pathsep.join(filter(None, (str(path), os.environ.get(name)))) for name, path in paths.items()}

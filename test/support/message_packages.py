"""Builds stand-ins for other projects' message packages with colcon, and keeps them in a cache."""

import ctypes
import fcntl
import hashlib
import os
import subprocess
import sys
from pathlib import Path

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
foreach(package ament_cmake rosidl_default_generators {dependencies})
  find_package(${{package}} REQUIRED)
endforeach()
include("{root}/resource/drop_missing_includes.cmake")
rosidl_generate_interfaces({package} {files} DEPENDENCIES {dependencies})
set(QUICK_BUILD ON)
include("{root}/resource/quick_build.cmake")
ament_package()
"""


def _build(workspace, packages, dependencies):
    root = Path(__file__).resolve().parents[2]
    for package, files in packages.items():
        folder = workspace / "src" / package
        for name, lines in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text("".join(f"{line.strip()}\n" for line in lines))
        (folder / "package.xml").write_text(_MANIFEST.format(package=package))
        script = _CMAKE.format(package=package, files=" ".join(files), dependencies=" ".join(dependencies), root=root)
        (folder / "CMakeLists.txt").write_text(script)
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


def build_and_load(cache, packages, dependencies):
    """Make the packages importable here, and return the variables that make them so in another process.

    `packages` has, for each package, the lines of each interface file.
    """
    from ament_index_python.packages import get_package_prefix

    identity = (packages, dependencies, _CMAKE, sys.version, get_package_prefix("rosidl_default_generators"))
    workspace = cache / hashlib.sha256(repr(identity).encode()).hexdigest()[:12]
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # tests run in several processes
        if not (workspace / "built").exists():
            _build(workspace, packages, dependencies)
    prefix = workspace / "install"
    modules = next(prefix.glob(f"**/{min(packages)}/__init__.py")).parents[1]
    sys.path.insert(0, str(modules))
    _preload(sorted((prefix / "lib").glob("*.so")))
    paths = {"PYTHONPATH": modules, "LD_LIBRARY_PATH": prefix / "lib", "AMENT_PREFIX_PATH": prefix}
    return {name: os.pathsep.join(filter(None, (str(path), os.environ.get(name)))) for name, path in paths.items()}

"""Has Fast DDS resend a lost message within 50 ms, where its default is 3 s. Other middleware ignores the setting."""

import os
from pathlib import Path
from xml.etree import ElementTree

from ament_index_python.packages import PackageNotFoundError, get_package_share_directory

# Fast DDS 2 is the package `fastrtps` and 3 is `fastdds`. Each has its own variable, and rejects the other's file.
_PACKAGES = ("fastrtps", "fastdds")
PROFILE_VARIABLES = {package: f"{package.upper()}_DEFAULT_PROFILES_FILE" for package in _PACKAGES}


def use_quick_resending() -> None:
    """Call it before ROS starts. A profile of the user's own, in a variable or the working folder, stays in force."""
    has_own_file = any(Path(f"DEFAULT_{package.upper()}_PROFILES.xml").exists() for package in _PACKAGES)
    if has_own_file or any(map(os.environ.get, PROFILE_VARIABLES.values())):
        return
    try:
        manifest = ElementTree.parse(Path(get_package_share_directory("rmw_fastrtps_shared_cpp"), "package.xml"))
        config = Path(get_package_share_directory("frame_parser_ros"), "config")
    except (PackageNotFoundError, OSError, ElementTree.ParseError):  # Fast DDS is not installed
        return
    for package in {entry.text or "" for entry in manifest.getroot()}.intersection(_PACKAGES):
        os.environ[PROFILE_VARIABLES[package]] = str(config / f"{package}.xml")

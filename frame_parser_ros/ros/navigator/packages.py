"""The message packages that come with Nav2. A robot without Nav2 builds and runs all else without them."""

from importlib import import_module
from types import ModuleType

from ...semantics.errors import FrameParserError


def interfaces(name: str) -> ModuleType:
    """A module such as `nav2_msgs.action`."""
    try:
        return import_module(name)
    except ImportError as error:
        package = name.partition(".")[0]
        raise FrameParserError(f"the navigator needs {package}: install Nav2, and source its setup file") from error

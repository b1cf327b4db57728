"""Spoken commands to semantic frames: `Parser.load().parse(text)`."""

from importlib import import_module
from pkgutil import extend_path
from typing import TYPE_CHECKING, Any

# Run from the source root, this folder would otherwise hide the generated `msg` package.
__path__ = extend_path(__path__, __name__)
__version__ = "0.1.0"
__all__ = ["Argument", "Command", "Frame", "FrameParserError", "Parser", "Plan", "Step", "Thing"]

if TYPE_CHECKING:
    from .parsing.parser import Parser
    from .semantics.command import Argument, Command, Frame
    from .semantics.errors import FrameParserError
    from .semantics.plan import Plan, Step, Thing

_HOMES = {
    "Argument": "semantics.command",
    "Command": "semantics.command",
    "Frame": "semantics.command",
    "FrameParserError": "semantics.errors",
    "Parser": "parsing.parser",
    "Plan": "semantics.plan",
    "Step": "semantics.plan",
    "Thing": "semantics.plan",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that a planner importing our messages loads no model code."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

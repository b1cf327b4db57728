"""Entry point. Each module of `cli.commands` adds its subcommand through `add_to`, and imports heavy code late."""

import argparse
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from .. import __version__
from ..semantics.errors import FrameParserError
from ..semantics.text import loggable, shortened
from . import commands
from .terminal import say

_LONGEST_ERROR = 20_000


class _Arguments(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(loggable(message))


def _parse(parser: argparse.ArgumentParser, arguments: Sequence[str] | None) -> argparse.Namespace:
    """argparse leaves over the utterances that follow an option, as in `map flat.yaml --json TEXT`."""
    options, left_over = parser.parse_known_args(arguments)
    if not hasattr(options, "text") or any(word.startswith("-") for word in left_over):
        return parser.parse_args(arguments)
    options.text = [*options.text, *left_over]
    return options


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one subcommand and return its exit status."""
    parser = _Arguments(prog="frame-parser", description="Spoken commands to semantic frames.")
    parser.add_argument("--version", action="version", version=__version__)
    subcommands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").add_to(subcommands)
    options = _parse(parser, arguments)
    try:
        return int(options.run(options) or 0)
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (FrameParserError, OSError) as error:
        say(f"frame-parser: {shortened(str(error), _LONGEST_ERROR)}", sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130

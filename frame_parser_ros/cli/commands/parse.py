"""`frame-parser parse`."""

import argparse
import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from ..options import Subcommands, add_model_options, load_parser


def add_to(subcommands: Subcommands) -> None:
    """Register the subcommand."""
    command = subcommands.add_parser("parse", help="parse utterances and show why")
    command.add_argument("text", nargs="*", help="an utterance each; with none, one a line from standard input")
    command.add_argument("--json", action="store_true", help="print one JSON line an utterance")
    command.add_argument(
        "--explain", action="store_true", help="add runner-up frames and the attention of layers 2 and 3"
    )
    command.add_argument("--map", type=Path, metavar="FILE", help="a semantic map to find the things in")
    command.add_argument("--stop-words", default="", metavar="WORD,WORD", help="further words that mean stop")
    add_model_options(command)
    command.set_defaults(run=run)


def _lines() -> Iterator[str]:
    for line in io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace"):
        yield line.removesuffix("\n")


def run(options: argparse.Namespace) -> None:
    """Answer each utterance as soon as it arrives."""
    from ...world.semantic_map import SemanticMap

    world, parser = SemanticMap.load(options.map) if options.map else None, load_parser(options)
    parser.stop_words = options.stop_words
    for text in options.text or _lines():
        command = parser.parse(text, world)
        if options.json:
            print(json.dumps(command.to_dict(options.explain)), flush=True)
        else:
            from ..display import show_command

            show_command(command, options.explain)

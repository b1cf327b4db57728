"""`frame-parser import-rasa`."""

import argparse
from pathlib import Path

from ..importing import write_new
from ..options import Subcommands, add_model_options, load_parser


def add_to(subcommands: Subcommands) -> None:
    """Register the subcommand."""
    command = subcommands.add_parser("import-rasa", help="turn Rasa's nlu.yml into a draft teaching file")
    command.add_argument("files", nargs="+", type=Path, metavar="FILE", help="Rasa's training data, as YAML")
    command.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    add_model_options(command)
    command.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    """Read the examples, and let the model draft their labels."""
    from ...corpora.rasa import read_rasa
    from ...evaluation.rasa_draft import draft_from_rasa

    write_new(options.output, lambda: draft_from_rasa(read_rasa(options.files), load_parser(options)))

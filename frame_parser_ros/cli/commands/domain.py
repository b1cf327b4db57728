"""`frame-parser domain`."""

import argparse

from ..options import FORMS, Subcommands


def add_to(subcommands: Subcommands) -> None:
    """Register the subcommand."""
    command = subcommands.add_parser("domain", help="print the PDDL domain or the node model for `parse --as`")
    command.add_argument("form", choices=FORMS, help="plansys2 has durative actions; bt is Groot2's node model")
    command.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    """Print it."""
    from ...planners.forms import domain

    print(domain(options.form), end="")

"""Options that several subcommands share."""

import argparse
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from ..parsing.parser import Parser

Subcommands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
# Those of planners.forms, which is too heavy to import for every subcommand.
FORMS = ("pddl", "plansys2", "bt")


def probability(text: str) -> float:
    """An argument type for numbers from 0 to 1."""
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError(f"{text} is not between 0 and 1")
    return float(text)


def positive(text: str) -> int:
    """An argument type for counts."""
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not 1 or more")
    return int(text)


def add_device_option(command: argparse.ArgumentParser) -> None:
    """`--device`."""
    command.add_argument("--device", choices=("auto", "cpu", "cuda"), default="auto", help="default: auto")


def add_model_options(command: argparse.ArgumentParser) -> None:
    """What `load_parser` reads."""
    command.add_argument(
        "--model",
        metavar="FOLDER",
        help="default: $FRAME_PARSER_MODEL, else the shipped model, even where retraining has installed another "
        'for the node. To use that one, give --model "$(frame-parser model path)"',
    )
    command.add_argument("--threshold", type=probability, help="confidence below which a command is uncertain")
    add_device_option(command)


def load_parser(options: argparse.Namespace) -> "Parser":
    """The parser that the model options choose."""
    from ..parsing.parser import Parser

    parser = Parser.load(options.model, device=options.device)
    if options.threshold is not None:
        parser.threshold = options.threshold
    return parser

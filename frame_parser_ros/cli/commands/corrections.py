"""`frame-parser corrections`."""

import argparse
from pathlib import Path

from ...semantics.errors import FrameParserError
from ..options import Subcommands
from ..teaching import add_state_options, corrections_of, store_of
from ..terminal import say


def add_to(subcommands: Subcommands) -> None:
    """Register the subcommand."""
    command = subcommands.add_parser("corrections", help="list, approve, remove and export the robot's corrections")
    verbs = command.add_subparsers(required=True, metavar="VERB")
    listing = verbs.add_parser("list", help="one line each")
    approving = verbs.add_parser("approve", help="let spoken corrections be trained on")
    approving.add_argument("approve", type=int, nargs="+", metavar="NUMBER")
    removing = verbs.add_parser("remove", help="delete corrections")
    removing.add_argument("remove", type=int, nargs="+", metavar="NUMBER")
    exporting = verbs.add_parser("export", help="write a teaching file, with the unapproved as drafts")
    exporting.add_argument("--output", type=Path, metavar="FILE", help="a new file (default: standard output)")
    for verb, run in ((listing, show), (approving, review), (removing, review), (exporting, export)):
        add_state_options(verb)
        verb.set_defaults(run=run)


def show(options: argparse.Namespace) -> None:
    """Number, state, time and labels."""
    from ...teaching.labelling import marked_up

    models = store_of(options)
    store = corrections_of(models)
    corrections = store.all()
    for correction in corrections:
        state = "waiting" if correction.lesson.draft else "approved"
        sentence = " ".join(marked_up(correction.lesson, models.language).split()[1:])
        say(f"{correction.number:4}  {state:8}  {correction.created}  {sentence}")
    if not corrections:
        say(f"no corrections in {store.path}")


def review(options: argparse.Namespace) -> None:
    """Approve or remove, all or none."""
    approve, remove = getattr(options, "approve", ()), getattr(options, "remove", ())
    corrections_of(store_of(options)).review(approve, remove)
    say(f"{'approved' if approve else 'removed'} {', '.join(map(str, approve or remove))}")


def export(options: argparse.Namespace) -> None:
    """Write the teaching file, never over another."""
    from ...teaching.corrections import as_teaching_file

    models = store_of(options)
    text = as_teaching_file(corrections_of(models).all(), models.language)
    if not options.output:
        print(text, end="")
    elif options.output.exists():
        raise FrameParserError(f"{options.output} already exists: choose another file")
    else:
        options.output.write_text(text, encoding="utf-8")

"""`frame-parser experiment`."""

import argparse
from pathlib import Path

from ...semantics.errors import FrameParserError
from ..options import Subcommands, add_device_option, positive

_STUDIES = {
    "reproduce": "the paper's Tables 1 and 2",
    "aligned": "our recipe on the same folds",
    "development": "our recipe on the development split",
    "ablation": "what FrameNet, the supervision and the encoder each buy",
    "unseen-verbs": "verbs held out of HuRIC, with and without FrameNet",
    "sweep": "accuracy against alignment by FrameNet's share",
}


def add_to(subcommands: Subcommands) -> None:
    """Register the subcommand."""
    command = subcommands.add_parser(
        "experiment", help="run the paper's experiments and ours; resumes when interrupted"
    )
    command.add_argument(
        "study", choices=_STUDIES, help="; ".join(f"{name}: {what}" for name, what in _STUDIES.items())
    )
    command.add_argument("--data", type=Path, metavar="FOLDER", help="the corpora (see `frame-parser data`)")
    command.add_argument("--glove", type=Path, metavar="FILE", help="default: the GloVe file among the corpora")
    command.add_argument("--cache", type=Path, metavar="FOLDER", help="where finished runs are kept")
    command.add_argument("--seeds", type=positive, default=2, help="for `aligned` (default: 2)")
    command.add_argument("--plot", type=Path, metavar="FILE", help="for `sweep`: also draw it")
    add_device_option(command)
    command.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    """Print the study's tables."""
    if options.plot and options.study != "sweep":
        raise FrameParserError("--plot draws the `sweep` study only")
    from ...evaluation.plots import plot_sweep
    from ...training.experiments import studies
    from ...training.experiments.runs import Experiments
    from ..display import show_table

    experiments = Experiments(options.data, options.cache, options.device, glove=options.glove)
    if options.study == "aligned":
        tables = studies.aligned(experiments, options.seeds)
    else:
        tables = getattr(studies, options.study.replace("-", "_"))(experiments)
    for title, rows in tables.items():
        show_table(title, rows)
    if options.plot:
        plot_sweep(tables, options.plot)

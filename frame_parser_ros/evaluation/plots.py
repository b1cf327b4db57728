"""Figures. Needs the `plots` extra."""

from collections.abc import Mapping
from pathlib import Path

from ..semantics.errors import FrameParserError


def plot_sweep(tables: Mapping[str, Mapping[str, Mapping[str, float]]], path: Path) -> None:
    """Frame and role accuracy against alignment: a line per table, a labelled point per row."""
    try:
        from matplotlib.figure import Figure
    except ImportError as error:
        raise FrameParserError("a plot needs matplotlib: pip install matplotlib") from error
    figure = Figure(figsize=(9, 3.8), layout="constrained")
    for column, (measure, meaning) in enumerate((("AD", "frame accuracy"), ("AC", "labelled span F1")), 1):
        axes = figure.add_subplot(
            1, 2, column, xlabel="A_LU: attention on the lexical unit", ylabel=f"{measure}: {meaning}"
        )
        for title, rows in tables.items():
            points = {name: (row["A_LU"], row[measure]) for name, row in rows.items()}
            axes.plot(*zip(*points.values(), strict=True), "o-", label=title.partition(",")[0])
            for point in set(points.values()):
                names = ", ".join(name for name in points if points[name] == point)
                axes.annotate(names, point, xytext=(-6, 3), textcoords="offset points", ha="right", fontsize=8)
        axes.margins(0.12)
        axes.grid(alpha=0.3)
    figure.axes[0].legend()
    figure.suptitle("Accuracy against alignment, by FrameNet's share of each epoch")
    figure.savefig(path, dpi=110)

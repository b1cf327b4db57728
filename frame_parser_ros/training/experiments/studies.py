"""The tables that `frame-parser experiment` prints."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, stdev

from ...evaluation.measures import paper_scores
from ..recipes import AlignedRecipe
from .runs import Experiments, Result, pooled

Row = dict[str, float]
Tables = dict[str, dict[str, Row]]

TABLE_2 = ("AD", "AI", "AC", "A_LU", "A_D")
PUBLISHED = {
    "HuRIC": dict(zip(TABLE_2, (96.33, 93.57, 87.22, 11.17, 20.53), strict=True)),
    "FrameNet": dict(zip(TABLE_2, (68.06, 77.14, 62.70, 93.92, 84.64), strict=True)),
    "FrameNet + HuRIC": dict(zip(TABLE_2, (87.60, 81.27, 72.44, 51.31, 50.83), strict=True)),
}
_PUBLISHED_TABLE_1 = {
    "BAS16, published": {"AD": 94.67, "AI": 90.74, "AC": 94.93},
    "3LSTM-ATT, published": {"AD": 96.33, "AI": 94.35, "AC": 91.77},
}


def _row(results: Sequence[Result]) -> Row:
    scores = paper_scores(pooled(results))
    probes = {name: fmean(result.probes[name] for result in results) for name in results[0].probes}
    return {**{name: scores[name] for name in (*TABLE_2, "cue recall")}, **probes}


def reproduce(experiments: Experiments) -> Tables:
    """The paper's Tables 1 and 2, with its network."""
    huric = experiments.cross_validate(experiments.paper)
    scores = paper_scores(pooled(huric))
    table_2 = {}
    for name, results in zip(
        PUBLISHED, (huric, [experiments.framenet_only()], experiments.framenet_and_huric()), strict=True
    ):
        table_2.update({f"{name}, published": PUBLISHED[name], f"{name}, ours": _row(results)})
    ours = {"AD": scores["AD"], "AI": scores["AI|AD"], "AC": scores["AC|AI"]}
    return {
        "Table 1: each task where the one before it was right": {**_PUBLISHED_TABLE_1, "3LSTM-ATT, ours": ours},
        "Table 2: end to end, tested on HuRIC": table_2,
    }


def aligned(experiments: Experiments, seeds: int = 2) -> Tables:
    """The aligned recipe on the five folds."""
    rows = {f"seed {seed}": _row(experiments.cross_validate(AlignedRecipe(), seed)) for seed in range(seeds)}
    values = {name: [row[name] for row in rows.values()] for name in rows["seed 0"]}
    if seeds > 1:
        rows["mean"] = {name: fmean(column) for name, column in values.items()}
        rows["standard deviation"] = {name: stdev(column) for name, column in values.items()}
    return {"The aligned recipe, five folds": rows}


def development(experiments: Experiments) -> Tables:
    """The aligned recipe on the split that its settings are chosen on."""
    return {"Development split": {"aligned": _row([experiments.on_development_split(AlignedRecipe())])}}


def ablation(experiments: Experiments) -> Tables:
    """What each part of the aligned recipe buys."""
    whole = AlignedRecipe()
    recipes = {
        "whole recipe": whole,
        "without FrameNet": replace(whole, framenet_share=0.0),
        "without supervised attention": replace(whole, optimisation=replace(whole.optimisation, attention_weight=0.0)),
        "without encoder layers": replace(whole, encoder_layers=0),
    }
    return {"Ablation, first fold, one seed": {name: _row([experiments.on_fold(r)]) for name, r in recipes.items()}}


def unseen_verbs(experiments: Experiments) -> Tables:
    """Frame accuracy on whole verbs held out of HuRIC."""
    recipes = {"with FrameNet": AlignedRecipe(), "without FrameNet": AlignedRecipe(framenet_share=0.0)}
    return {"Verbs held out of HuRIC": {name: _row([experiments.on_unseen_verbs(r)]) for name, r in recipes.items()}}


def sweep(experiments: Experiments) -> Tables:
    """Accuracy and alignment by FrameNet's share of each epoch. Rows are named by the share."""
    paper = {share: replace(experiments.paper, extra_share=share) for share in (0.0, 0.15, 0.3, 0.5, 0.7)}
    ours = {share: AlignedRecipe(framenet_share=share) for share in (0.0, 0.3, AlignedRecipe.framenet_share)}
    return {
        f"{name}, first fold, one seed": {
            f"{share:.0%}": _row([experiments.on_fold(r)]) for share, r in recipes.items()
        }
        for name, recipes in (("The paper's network", paper), ("The aligned recipe", ours))
    }

"""Writes a trained model's folder, with its ONNX graphs and its model card."""

import random
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..corpora.grammar.generator import Grammar
from ..network.export import export_stages, quantised
from ..network.smoothing import smooth
from ..network.torch_runtime import restore
from ..parsing.model import Model

_TYPICAL_SENTENCES = 60

CREDITS = {
    "huric": "HuRIC 2.1 (Bastianelli et al. 2014; Vanzo et al. 2020), Apache-2.0",
    "framenet": "FrameNet 1.7, ICSI Berkeley (Baker, Fillmore and Lowe 1998), CC BY 3.0",
    "clinc": "CLINC150 (Larson et al. 2019), CC BY 3.0",
    "glove": "GloVe (Pennington, Socher and Manning 2014), PDDL",
    "grammar": "the command grammar of frame_parser_ros, model-written and model-labelled, Apache-2.0",
}


def exported(model: Model) -> Model:
    """The model with its ONNX graphs. A pretrained encoder is nine tenths of the work, so that stage is quantised."""
    network = restore(model.shape, model.labels, model.weights)
    if not model.shape.encoder_layers:
        return replace(model, graphs=export_stages(network))
    grammar, rng = Grammar(), random.Random(0)
    smooth(network.encoder, (model.lexicon.embed([grammar.generate(rng).words]) for _ in range(_TYPICAL_SENTENCES)))
    graphs = export_stages(network)
    return replace(model, graphs={**graphs, "encode": quantised(graphs["encode"])})


def publish(model: Model, folder: Path, provenance: dict[str, Any]) -> None:
    """Save for use. `provenance` has the `recipe`'s name, its `settings`, a list of `data` and titled `scores`."""
    model = replace(exported(model), provenance=provenance)
    model.save(folder, model_card(model))


def model_card(model: Model) -> str:
    """Markdown that says where a model came from and how good it is."""
    provenance = model.provenance
    lines = [
        f"# frame_parser_ros model: recipe `{provenance['recipe']}`",
        "",
        "A 3LSTM-ATT frame parser (Mensio, Bastianelli, Tiddi and Rizzo 2020) for English commands to a robot.",
        "It can misunderstand, and its stop is no emergency stop.",
        "Confidence is calibrated on held-out data." if model.calibration else "Confidence is not calibrated.",
        "",
        "## Data and credits",
        *(f"- {credit}" for credit in provenance["data"]),
        "",
        "## Recipe",
        *(f"- {name}: `{value}`" for name, value in provenance["settings"].items()),
    ]
    for title, scores in provenance["scores"].items():
        lines += ["", f"## Scores: {title}", "| measure | value |", "|---|---|"]
        lines += [f"| {name} | {value:.4g} |" for name, value in scores.items()]
    lines += ["", "## Frames", "| frame | actions | roles |", "|---|---|---|"]
    for frame, actions in model.labels.frame_actions.items():
        lines.append(f"| {frame} | {', '.join(actions)} | {', '.join(model.labels.frame_roles[frame])} |")
    return "\n".join(lines) + "\n"

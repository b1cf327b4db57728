"""A trained model, and the folder that stores it. Nothing in a folder is ever executed as code."""

import hashlib
import json
import math
import os
import shutil
import tempfile
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load, save

from ..languages.language import ENGLISH, Language, load_language
from ..network.lexicon import Lexicon
from ..network.spec import Labels, Shape
from ..semantics.errors import FrameParserError, ModelError

FORMAT_VERSION = 2
MODEL_VARIABLE = "FRAME_PARSER_MODEL"
MANIFEST = "manifest.json"
_WEIGHTS = "weights.safetensors"
_VOCABULARY = "vocabulary.txt"
_TABLE = "lexicon.table"


def log_odds(log_probability: float) -> float:
    """The logit of a probability, bounded where float32 stops telling values apart."""
    bounded = min(max(log_probability, -20.0), -1e-6)
    return bounded - math.log(-math.expm1(bounded))


@dataclass(frozen=True)
class Calibration:
    """A logistic model of being entirely right, from how sure the network is of the frames and of the spans."""

    frames: float
    spans: float
    bias: float

    def confidence(self, frames_log_probability: float, spans_log_probability: float) -> float:
        """The calibrated probability."""
        score = self.frames * log_odds(frames_log_probability) + self.spans * log_odds(spans_log_probability)
        return 0.5 + 0.5 * math.tanh((score + self.bias) / 2)


@dataclass(frozen=True)
class Model:
    """Everything that parsing needs. `graphs` are ONNX copies of the network's stages."""

    shape: Shape
    labels: Labels
    lexicon: Lexicon
    weights: dict[str, NDArray[Any]]
    calibration: Calibration | None = None
    graphs: dict[str, bytes] = field(default_factory=dict)
    # Data, recipe and scores: what the model card says, for programs to read.
    provenance: dict[str, Any] = field(default_factory=dict)
    id: str = "unsaved"
    language: Language = ENGLISH

    def save(self, folder: Path, card: str = "") -> None:
        """Write the folder whole or not at all."""
        check_vacant(folder)
        files = {
            _WEIGHTS: save({**self.weights, _TABLE: self.lexicon.table}),
            _VOCABULARY: "\n".join(self.lexicon.entries).encode(),
            **{f"{stage}.onnx": graph for stage, graph in self.graphs.items()},
        }
        digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
        manifest = {
            "format_version": FORMAT_VERSION,
            "id": f"{self.provenance.get('recipe', 'model')}-{digests[_WEIGHTS][:12]}",
            "language": self.language.code,
            "shape": asdict(self.shape),
            "labels": asdict(self.labels),
            "calibration": self.calibration and asdict(self.calibration),
            "provenance": self.provenance,
            "sha256": digests,
        }
        files.update({MANIFEST: json.dumps(manifest, indent=1).encode() + b"\n", "README.md": card.encode()})
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".saving-") as temporary:
                staged = Path(temporary, "model")
                staged.mkdir()
                for name, content in files.items():
                    with (staged / name).open("wb") as file:
                        file.write(content)
                        file.flush()
                        os.fsync(file.fileno())
                staged.rename(folder)
        except (OSError, shutil.Error) as error:
            raise ModelError(f"cannot write the model to {folder}: {error}") from error

    @classmethod
    def load(cls, folder: Path) -> "Model":
        """Read a folder, checking every file against the manifest."""
        if not folder.is_dir():
            raise ModelError(f"there is no model folder at {folder}")
        try:
            manifest = json.loads(_read(folder, MANIFEST))
            if manifest["format_version"] > FORMAT_VERSION:
                raise ModelError(
                    f"the model in {folder} has format version {manifest['format_version']}, but this release reads "
                    f"up to {FORMAT_VERSION}: upgrade frame_parser_ros"
                )
            files = {name: _read(folder, name, digest) for name, digest in manifest["sha256"].items()}
            weights = load(files.pop(_WEIGHTS))
            return cls(
                Shape(**manifest["shape"]),
                Labels(**manifest["labels"]),
                Lexicon(files.pop(_VOCABULARY).decode().split("\n"), weights.pop(_TABLE)),
                weights,
                manifest["calibration"] and Calibration(**manifest["calibration"]),
                {name.removesuffix(".onnx"): graph for name, graph in files.items() if name.endswith(".onnx")},
                manifest["provenance"],
                str(manifest["id"]),
                _language(manifest, folder),
            )
        except (ValueError, KeyError, TypeError, AttributeError, SafetensorError) as error:
            raise ModelError(f"{folder / MANIFEST} is cut off or damaged: {error!r}") from error


def _language(manifest: dict[str, Any], folder: Path) -> Language:
    try:
        return ENGLISH if manifest["format_version"] == 1 else load_language(manifest["language"])
    except FrameParserError as error:
        raise ModelError(f"cannot use the model in {folder}: {error}") from error


def check_vacant(folder: Path) -> None:
    """Refuse to write a model over anything."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ModelError(f"{folder} already exists and is not empty: choose another folder, or remove it first")


def _read(folder: Path, name: str, digest: str | None = None) -> bytes:
    if Path(name).name != name:
        raise ModelError(f"the manifest in {folder} names a file outside the folder: {name}")
    try:
        content = (folder / name).read_bytes()
    except OSError as error:
        raise ModelError(f"cannot read {name} of the model in {folder}: {error.strerror}") from error
    if digest is not None and hashlib.sha256(content).hexdigest() != digest:
        raise ModelError(f"{folder / name} is cut off or damaged: its checksum is not the manifest's")
    return content


def find_model(path: str | os.PathLike[str] | None = None) -> Path:
    """The folder named, else the one in `FRAME_PARSER_MODEL`, else the shipped one."""
    if chosen := path or os.environ.get(MODEL_VARIABLE):
        return Path(chosen).expanduser()
    package = Path(__file__).resolve().parents[1]
    installed = package / "models" / "default"
    return installed if installed.is_dir() else package.parent / "models" / "default"

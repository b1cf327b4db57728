"""A pretrained BERT-style model as our lexicon and encoder weights."""

import json
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file

from ..languages.language import Language
from ..semantics.errors import DataError
from .encoder import POSITIONS
from .lexicon import Lexicon
from .packing import in_8_bits

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
# So that a change upstream cannot change what a recipe trains.
_REVISIONS = {
    MINILM: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}
# Of a multilingual vocabulary. More would take a model folder past 30 MB.
_MOST_PIECES = 26_000
# Of each of two vectors that are somewhat alike, for a sum as long as either.
_MIXED_SHARE = 0.6
_WORD_START = "▁"
_SPECIAL_PIECES = {"<s>": "[CLS]", "</s>": "[SEP]", "<unk>": "[UNK]"}
_LAYER_PARTS = {
    "attended": "attention.output.dense",
    "attended_norm": "attention.output.LayerNorm",
    "expand": "intermediate.dense",
    "contract": "output.dense",
    "output_norm": "output.LayerNorm",
}


@dataclass(frozen=True)
class Pretrained:
    """A pruned word-piece table, and a state dict for `Encoder`."""

    lexicon: Lexicon
    encoder: dict[str, torch.Tensor]
    heads: int


def load_pretrained(name: str, layers: int, language: Language, words: Collection[str] = ()) -> Pretrained:
    """Read a folder, or a model of that name on huggingface.co, keeping its first `layers` layers.

    Of a multilingual vocabulary, the pieces are kept that look most like these `words` of the language.
    """
    try:
        entries, is_multilingual = _vocabulary(name)
        heads = json.loads(_file(name, "config.json").read_bytes())["num_attention_heads"]
        weights = {
            key.removeprefix("bert."): value for key, value in load_file(_file(name, "model.safetensors")).items()
        }
        table = weights["embeddings.word_embeddings.weight"]
        if layers > (depth := sum(key.endswith(".attention.self.query.weight") for key in weights)):
            raise ValueError(f"it has {depth} layers, and {layers} are asked for")
        positions = weights["embeddings.position_embeddings.weight"][:POSITIONS]
        encoder = {
            "positions": positions + weights["embeddings.token_type_embeddings.weight"][0],
            "borders": table[[entries.index("[CLS]"), entries.index("[SEP]")]],
        }
        for kind in ("weight", "bias"):
            encoder[f"norm.{kind}"] = weights[f"embeddings.LayerNorm.{kind}"]
            for layer in range(layers):
                theirs = f"encoder.layer.{layer}"
                projections = [weights[f"{theirs}.attention.self.{part}.{kind}"] for part in ("query", "key", "value")]
                encoder[f"layers.{layer}.query_key_value.{kind}"] = torch.cat(projections)
                for ours, part in _LAYER_PARTS.items():
                    encoder[f"layers.{layer}.{ours}.{kind}"] = weights[f"{theirs}.{part}.{kind}"]
    except (OSError, KeyError, ValueError, SafetensorError) as error:
        raise DataError(f"cannot load {name} as a BERT-style encoder: {error}") from error
    # The language's own words and pieces, and short numbers. The rest is other scripts, years and padding.
    wanted = re.compile(rf"(##)?([{language.spelling.alphabet}]+|\d{{1,2}})|[1-3]\d0|\[UNK\]|[',./:]")
    kept = [row for row, entry in enumerate(entries) if wanted.fullmatch(entry)]
    if is_multilingual and len(kept) > _MOST_PIECES:
        kept = _likeliest(entries, kept, words)
    return Pretrained(Lexicon([entries[row] for row in kept], *in_8_bits(table[kept].numpy())), encoder, heads)


def with_verb_forms(lexicon: Lexicon, lemmas: Mapping[str, str]) -> Lexicon:
    """A row halfway to its verb for each form that would fall into pieces, so rare forms learn from common ones."""
    forms = [form for form in lemmas if not lexicon.knows(form)]
    if not forms or lexicon.scales is None:
        return lexicon
    table, scales = in_8_bits(lexicon.embed([(form, lemmas[form]) for form in forms]).sum(axis=1) * _MIXED_SHARE)
    return Lexicon([*lexicon.entries, *forms], np.vstack([lexicon.table, table]), np.hstack([lexicon.scales, scales]))


def _vocabulary(name: str) -> tuple[list[str], bool]:
    """The pieces by row, written as WordPiece writes them, and whether they were SentencePiece's."""
    folder = Path(name)
    if (folder / "vocab.txt").exists():
        return (folder / "vocab.txt").read_text(encoding="utf-8").split("\n"), False
    pieces = json.loads(_file(name, "tokenizer.json").read_bytes())["model"]["vocab"]
    if isinstance(pieces, dict):
        return sorted(pieces, key=pieces.__getitem__), False
    return [
        _SPECIAL_PIECES.get(piece) or (piece[1:] if piece[0] == _WORD_START else f"##{piece}") for piece, _ in pieces
    ], True


def _likeliest(entries: Sequence[str], rows: Iterable[int], words: Collection[str]) -> list[int]:
    """Pieces of the words themselves; then those with the fewest runs of letters that no word has, commonest first."""
    marked = [f"^{word}" for word in words]
    runs = {word[start:end] for word in marked for end in range(len(word) + 1) for start in range(end)}

    def strangeness(row: int) -> tuple[bool, int, int]:
        piece = entries[row][2:] if entries[row].startswith("##") else f"^{entries[row]}"
        is_needed = piece in runs or len(piece) <= 2 or not piece.strip("^").isalpha()
        unseen = sum(piece[at : at + 3] not in runs for at in range(len(piece) - 2))
        return not is_needed, unseen, row

    return sorted(sorted(rows, key=strangeness)[:_MOST_PIECES])


def _file(name: str, file: str) -> Path:
    if Path(name).is_dir():
        return Path(name) / file
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(name, file, revision=_REVISIONS.get(name)))

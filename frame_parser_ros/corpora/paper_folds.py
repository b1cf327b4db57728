"""The JSON folds that Mensio et al. published, with their gold for attention."""

import csv
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..languages.language import ENGLISH
from ..semantics.errors import DataError
from ..semantics.example import Annotation, Example, Span
from .actions import with_action

# The folds use the names of an older HuRIC.
_FRAME_NAMES = {"Entering": "Arriving", "Following": "Cotheme", "Searching": "Locating"}
_ROLE_NAMES = {("Locating", "Phenomenon"): "Sought_entity"}


def read_folds(folder: Path) -> list[list[Example]]:
    """The examples of each `fold_*.json`, with discriminant words where the folder has them."""
    paths = sorted(folder.glob("fold_*.json"))
    if not paths:
        raise DataError(f"no fold_*.json files in {folder}")
    path = folder / "lu_disc_final.tsv"
    try:
        marks = _attention_gold(path) if path.exists() else {}
        folds = []
        for path in paths:
            folds.append([_example(row, marks.get(row["id"])) for row in json.loads(path.read_bytes())["data"]])
    except (OSError, ValueError, KeyError, TypeError, IndexError) as error:
        raise DataError(f"{path} is not in the format of the paper's folds: {error!r}") from error
    return folds


def _attention_gold(path: Path) -> dict[int, list[int]]:
    with path.open(encoding="utf-8-sig", newline="") as lines:
        return {
            int(row["id"]): [index for index, mark in enumerate(row["lu+disc2"].split(",")) if mark == "1"]
            for row in csv.DictReader(lines, delimiter="\t")
        }


def _example(row: dict[str, Any], marked: list[int] | None) -> Example:
    words = tuple(map(ENGLISH.spelling.normalise, row["words"]))
    frame = _FRAME_NAMES.get(row["intent"], row["intent"])
    unit = tuple(sorted(index - row["start_token_id"] for index in row["lexical_unit_ids"]))
    cues = None if marked is None else tuple(index for index in marked if index not in unit)
    spans = tuple(replace(s, role=_ROLE_NAMES.get((frame, s.role), s.role)) for s in spans_of_tags(row["slots"]))
    return Example(words, (with_action(Annotation(frame, unit, spans, cues=cues), words, ENGLISH),))


def spans_of_tags(tags: Sequence[str]) -> tuple[Span, ...]:
    """The spans that a tag a word marks, each `O`, `B-Role` or `I-Role`."""
    spans: list[Span] = []
    for index, tag in enumerate(tags):
        if tag != "O":
            continues = tag[0] == "I" and spans and (spans[-1].role, spans[-1].end) == (tag[2:], index)
            spans.append(Span(tag[2:], spans.pop().start if continues else index, index + 1))
    return tuple(spans)

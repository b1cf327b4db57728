"""A few model-labelled commands, written in each publisher's format."""

import json
import os
import random
from pathlib import Path

import pytest

from frame_parser_ros.semantics.example import Annotation, Example, Span

THINGS = ["mug", "book", "towel", "phone"]
PLACES = ["kitchen", "hall", "garage"]


def commands():
    examples = []
    for place in PLACES:
        goal = Span("Goal", 1, 4, 3)
        examples.append(Example(("go", "to", "the", place), (Annotation("Motion", (0,), (goal,), "go"),)))
        for thing in THINGS:
            for word, frame, role, action in (
                ("to", "Bringing", "Goal", "bring"),
                ("from", "Taking", "Source", "pick"),
            ):
                spans = (Span("Theme", 1, 3, 2), Span(role, 3, 6, 5))
                words = ("take", "the", thing, word, "the", place)
                examples.append(Example(words, (Annotation(frame, (0,), spans, action),)))
    return examples


def write_glove(path, size=12):
    rng = random.Random(0)
    words = sorted({word for example in commands() for word in example.words})
    path.write_text("".join(f"{w} {' '.join(f'{rng.gauss(0, 1):.3f}' for _ in range(size))}\n" for w in words))
    return path


def write_hrc(folder, examples):
    def tokens(positions):
        return "".join(f'<token id="{position + 1}"/>' for position in positions)

    folder.mkdir(parents=True, exist_ok=True)
    for number, example in enumerate(examples):
        words = "".join(f'<token id="{i}" surface="{word}"/>' for i, word in enumerate(example.words, 1))
        frames = "".join(
            f'<frame name="{frame.frame}"><lexicalUnit>{tokens(frame.unit)}</lexicalUnit><frameElements>'
            + "".join(
                f'<frameElement type="{s.role}" semanticHead="{s.head + 1}">'
                f"{tokens(range(s.start, s.end))}</frameElement>"
                for s in frame.spans
            )
            + "</frameElements></frame>"
            for frame in example.frames
        )
        (folder / f"{number:03}.hrc").write_text(
            f"<huricExample><commands><command><tokens>{words}</tokens>"
            f"<semantics><frames>{frames}</frames></semantics></command></commands></huricExample>"
        )
    return folder


def write_folds(folder, count=2):
    folder.mkdir(parents=True)
    rows = []
    for number, example in enumerate(commands()):
        tags = ["O"] * len(example.words)
        for span in example.frames[0].spans:
            tags[span.start : span.end] = [f"B-{span.role}"] + [f"I-{span.role}"] * (span.end - span.start - 1)
        row = {"words": example.words, "intent": example.frames[0].frame, "slots": tags, "id": number}
        rows.append({**row, "start_token_id": 1, "lexical_unit_ids": [1]})
    for fold in range(count):
        (folder / f"fold_{fold + 1}.json").write_text(json.dumps({"data": rows[fold::count]}))
    return folder


def real_data():
    if "FRAME_PARSER_DATA" not in os.environ:
        pytest.skip("FRAME_PARSER_DATA does not name a folder with the public corpora")
    return Path(os.environ["FRAME_PARSER_DATA"])

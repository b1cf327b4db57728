"""HuRIC 2.1's `.hrc` files."""

import os
import random
import re
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ..languages.language import ENGLISH, Language
from ..languages.rewriting import by_every_rule
from ..semantics.data_files import read_plain
from ..semantics.errors import DataError
from ..semantics.example import Annotation, Example, Span
from .actions import with_action


class Folds(NamedTuple):
    """A corpus in folds, of which the first `read` were read before the grammar was written."""

    folds: list[list[Example]]
    read: int = 0


def hrc_files(folder: Path, language: Language = ENGLISH) -> list[Path]:
    """The `.hrc` files under a folder; of a whole HuRIC release, those of the language."""
    # Editors and macOS leave hidden copies beside the real files.
    files = sorted(path for path in folder.rglob("[!.]*") if path.suffix.lower() == ".hrc")
    if not files:
        raise DataError(f"no .hrc files under {folder}")
    own = Path(os.path.commonpath(files), language.code)
    return [path for path in files if path.is_relative_to(own)] or files


def read_huric(folder: Path, language: Language = ENGLISH) -> list[Example]:
    """Every command under a folder."""
    return [example for path in hrc_files(folder, language) for example in read_hrc(path, language)]


def read_hrc(path: Path, language: Language = ENGLISH) -> list[Example]:
    """The commands of one file."""
    try:
        return [_example(command, language) for command in ElementTree.parse(path).iter("command")]
    except (ElementTree.ParseError, OSError, ValueError) as error:
        raise DataError(f"{path} is not a readable HuRIC file: {error}") from error
    except KeyError as error:
        raise DataError(f"{path} lacks the attribute or token {error}") from error


def _example(command: Element, language: Language) -> Example:
    tokens = command.findall("tokens/token")
    if not tokens:
        raise ValueError("a command has no tokens")
    words, covered = _as_written(tokens, language)
    position = {token.attrib["id"]: ours for token, ours in zip(tokens, covered, strict=True)}

    def positions(element: Element, path: str) -> tuple[int, ...]:
        found = tuple(sorted({at for token in element.findall(path) for at in position[token.attrib["id"]]}))
        if not found:
            raise ValueError(f"a <{element.tag}> has no {path}")
        return found

    def span(element: Element) -> Span:
        inside = positions(element, "token")
        head = max(position.get(element.get("semanticHead", ""), ()), default=None)
        return Span(element.attrib["type"], inside[0], inside[-1] + 1, head if head in inside else None)

    frames = []
    for frame in command.iter("frame"):
        spans = sorted(map(span, frame.iter("frameElement")), key=lambda found: found.start)
        unit = positions(frame, "lexicalUnit/token")
        frames.append(with_action(Annotation(frame.attrib["name"], unit, tuple(spans)), words, language))
    return Example(words, tuple(sorted(frames, key=lambda frame: frame.unit)))


def _as_written(tokens: Sequence[Element], language: Language) -> tuple[tuple[str, ...], list[list[int]]]:
    """Our words for the sentence as people write it, and those of them that each of the corpus's tokens covers."""
    surfaces = [token.attrib["surface"] for token in tokens]
    if not language.training.huric_joining:
        return tuple(map(language.spelling.normalise, surfaces)), [[index] for index in range(len(tokens))]
    tagged = "".join(f"{surface}/{token.get('pos', '')} " for surface, token in zip(surfaces, tokens, strict=True))
    text = by_every_rule(language.training.huric_joining, tagged)
    ours = language.tokenize(text)
    # Joining only takes spaces out, so letters are counted without them.
    letters = [at for at, letter in enumerate(text) if not letter.isspace()]
    ends = list(accumulate(len(re.sub(r"\s", "", surface)) for surface in surfaces))
    bounds = [(letters[start], letters[end - 1]) for start, end in zip([0, *ends], ends, strict=False)]
    covered = [[at for at, one in enumerate(ours) if one.start <= last and first < one.end] for first, last in bounds]
    return tuple(token.word for token in ours), covered


def read_folds(folder: Path, language: Language = ENGLISH) -> Folds:
    """The folds that the language's folds.yaml fixes, if it has them for these files; else `split_folds`."""
    listing, files = language.folder / "folds.yaml", {path.stem: path for path in hrc_files(folder, language)}
    fixed = read_plain(listing) if listing.exists() else {"folds": []}
    names = [fold.split() for fold in fixed["folds"]]
    if {name for fold in names for name in fold} != files.keys():
        return Folds(split_folds(read_huric(folder, language)))
    folds = [[example for name in fold for example in read_hrc(files[name], language)] for fold in names]
    return Folds(folds, int(fixed["read"]))


def split_folds(examples: Sequence[Example], count: int = 5) -> list[list[Example]]:
    """Fixed folds, stratified by frames, with repeats of a sentence kept in one fold."""
    repeats: dict[tuple[str, ...], list[Example]] = {}
    for example in examples:
        repeats.setdefault(example.words, []).append(example)
    groups = list(repeats.values())
    random.Random(0).shuffle(groups)
    groups.sort(key=lambda group: [frame.frame for frame in group[0].frames])
    return [[example for group in groups[fold::count] for example in group] for fold in range(count)]

"""HuRIC 2.1's `.hrc` files."""

import os
import random
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ..languages.language import ENGLISH, Language
from ..semantics.errors import DataError
from ..semantics.example import Annotation, Example, Span
from .actions import with_action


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
    words = tuple(language.spelling.normalise(token.attrib["surface"]) for token in tokens)
    position = {token.attrib["id"]: index for index, token in enumerate(tokens)}

    def positions(element: Element, path: str) -> tuple[int, ...]:
        found = tuple(sorted(position[token.attrib["id"]] for token in element.findall(path)))
        if not found:
            raise ValueError(f"a <{element.tag}> has no {path}")
        return found

    def span(element: Element) -> Span:
        inside = positions(element, "token")
        head = position.get(element.get("semanticHead", ""))
        return Span(element.attrib["type"], inside[0], inside[-1] + 1, head if head in inside else None)

    frames = []
    for frame in command.iter("frame"):
        spans = sorted(map(span, frame.iter("frameElement")), key=lambda found: found.start)
        unit = positions(frame, "lexicalUnit/token")
        frames.append(with_action(Annotation(frame.attrib["name"], unit, tuple(spans)), words, language))
    return Example(words, tuple(sorted(frames, key=lambda frame: frame.unit)))


def split_folds(examples: Sequence[Example], count: int = 5) -> list[list[Example]]:
    """Fixed folds, stratified by frames, with repeats of a sentence kept in one fold."""
    repeats: dict[tuple[str, ...], list[Example]] = {}
    for example in examples:
        repeats.setdefault(example.words, []).append(example)
    groups = list(repeats.values())
    random.Random(0).shuffle(groups)
    groups.sort(key=lambda group: [frame.frame for frame in group[0].frames])
    return [[example for group in groups[fold::count] for example in group] for fold in range(count)]

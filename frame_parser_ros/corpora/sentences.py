"""Files of labelled sentences, one a line. Each language keeps ours in its `sentences` folder."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from ..languages.language import Language
from ..network.marks import written_marks
from ..semantics.errors import DataError
from ..semantics.example import Example
from ..semantics.tree import Tree
from .aligning import aligned
from .notation import read_tree


def sentence_folder(language: Language) -> Path:
    """Its `others` has our labels for public corpora, and its `held-out` the sentences to calibrate on."""
    return language.folder / "sentences"


def sentence_files(language: Language) -> list[Path]:
    """Those that come with a language."""
    return sorted(sentence_folder(language).glob("*.txt"))


@cache
def own_lines(language: Language) -> list[str]:
    """The lines of all those files."""
    return [line for path in sentence_files(language) for _, line in numbered_lines(path)]


def labelled_example(labelled: str | Tree, language: Language) -> Example:
    """A line or its tree, as the network learns it. It is empty if the labels split one of the language's tokens."""
    tree = read_tree(labelled) if isinstance(labelled, str) else labelled
    try:
        text, tokens, tree = aligned(tree, language)
    except DataError:
        return Example(())
    return Example(tuple(token.word for token in tokens), tree=tree, marks=written_marks(text, tokens))


def read_trees(paths: Iterable[Path]) -> Iterator[Tree]:
    """A DataError names the file and line of one that breaks the notation."""
    for path in paths:
        for number, line in numbered_lines(path):
            try:
                yield read_tree(line)
            except DataError as error:
                raise DataError(f"{path}:{number}: {error}") from error


def as_examples(trees: Iterable[Tree], language: Language) -> list[Example]:
    """Those that the network can learn."""
    return [example for tree in trees if (example := labelled_example(tree, language)).words]


def own_sentences(language: Language) -> list[Example]:
    """All that come with a language for training."""
    return as_examples(read_trees(sentence_files(language)), language)


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each line that is not empty, with its number in the file."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeDecodeError) as error:
        raise DataError(f"cannot read {path}: {error}") from error
    return ((number, line.strip()) for number, line in enumerate(lines, 1) if line.strip())

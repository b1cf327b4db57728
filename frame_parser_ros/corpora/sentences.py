"""Files of labelled sentences, one a line. Each language keeps ours in its `sentences` folder."""

from collections.abc import Iterator
from pathlib import Path

from .. import languages
from ..semantics.errors import DataError


def sentence_folder(code: str) -> Path:
    """Its `others` has our labels for the sentences of public corpora."""
    return Path(languages.__file__).parent / code / "sentences"


def sentence_files(code: str) -> list[Path]:
    """Those that come with a language."""
    return sorted(sentence_folder(code).glob("*.txt"))


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each line that is not empty, with its number in the file."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeDecodeError) as error:
        raise DataError(f"cannot read {path}: {error}") from error
    return ((number, line.strip()) for number, line in enumerate(lines, 1) if line.strip())

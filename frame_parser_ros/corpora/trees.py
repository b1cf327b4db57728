"""The files of a corpus, whether it is a folder or still a zip archive."""

from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from ..semantics.errors import DataError


def texts_under(root: Path, pattern: str, within: str = "") -> Iterator[tuple[PurePosixPath, str]]:
    """Each file whose name matches, with its text, in the order of their paths. Hidden copies are left out.

    With `within`, only those somewhere under a folder of that name.
    """

    def is_wanted(name: PurePosixPath) -> bool:
        return fnmatch(name.name, pattern) and not name.name.startswith(".") and (not within or within in name.parts)

    try:
        if root.is_dir():
            for path in sorted(root.rglob(pattern), key=Path.as_posix):
                if is_wanted(name := PurePosixPath(path.relative_to(root))):
                    yield name, path.read_text(encoding="utf-8-sig")
            return
        with ZipFile(root) as archive:
            for name in map(PurePosixPath, sorted(archive.namelist())):
                if is_wanted(name):
                    yield name, archive.read(str(name)).decode("utf-8-sig")
    except (OSError, BadZipFile, UnicodeDecodeError) as error:
        raise DataError(f"cannot read {root}: {error}") from error

"""Confines the paths that other ROS nodes may name."""

import os
from collections.abc import Iterable
from pathlib import Path

from ..semantics.errors import FrameParserError
from ..semantics.text import shortened

ALLOWED_FOLDERS = "Folders, with colons between, outside which no request may name a path. Empty: no limit."
MAX_PATH_CHARACTERS = 4096


class AllowedFolders:
    """Those that the parameter lists, and with them the node's `own` paths."""

    def __init__(self, listed: str, own: Iterable[str | Path] = ()) -> None:
        named = [folder.strip() for folder in listed.split(os.pathsep) if folder.strip()]
        self._folders = [_real(folder) for folder in (*named, *own) if folder] if named else []

    def check(self, path: str) -> None:
        """Raise FrameParserError for a path that leads elsewhere, also by a link. An empty one names nothing."""
        if len(path) > MAX_PATH_CHARACTERS:
            raise FrameParserError(f"a path may have {MAX_PATH_CHARACTERS} characters at most")
        if path and self._folders and not any(_real(path).is_relative_to(folder) for folder in self._folders):
            raise FrameParserError(f"{shortened(path)} is outside the folders that allowed_folders names")


def _real(path: str | Path) -> Path:
    return Path(os.path.realpath(os.path.expanduser(path)))

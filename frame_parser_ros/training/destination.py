"""Whether a model can be saved where it is wanted, asked before the training rather than after."""

import os
from pathlib import Path

from ..model.folder import check_vacant
from ..semantics.errors import ModelError


def check_destination(output: Path) -> None:
    """Refuse a place that `Model.save` could not rename its folder to."""
    check_vacant(output)
    if not output.name or output.is_symlink() or output.is_mount():
        raise ModelError(
            f"cannot write the model to {output}, which is a link, a mount point or the working folder: "
            "name a new folder inside it"
        )
    nearest = next(folder for folder in output.absolute().parents if folder.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise ModelError(f"cannot write the model to {output}: {nearest} is no folder that you may write to")

"""Reading and writing the files of models and state, which may have been replaced by anything."""

import errno
import json
import os
import stat
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_LENGTH_BYTES = 8
_TYPES = {"I8": "i1", "F16": "<f2", "F32": "<f4", "F64": "<f8", "I64": "<i8"}


def read_regular(path: Path, most_bytes: int) -> bytes:
    """A regular file's bytes. Raises OSError for a larger one, and for a pipe or device, which might never end."""
    with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as file:
        status = os.fstat(file.fileno())
        if not stat.S_ISREG(status.st_mode):
            raise OSError(errno.EINVAL, "it is not a regular file")
        if status.st_size > most_bytes:
            raise OSError(errno.EFBIG, f"it is larger than the limit of {most_bytes // 10**6} MB")
        return file.read(status.st_size)


def read_arrays(content: bytes) -> dict[str, NDArray[Any]]:
    """Read-only views of a safetensors file. That library would copy them, and keep every other thread waiting."""
    data_start = _LENGTH_BYTES + int.from_bytes(content[:_LENGTH_BYTES], "little")
    data, arrays = memoryview(content)[data_start:], {}
    for name, entry in json.loads(content[_LENGTH_BYTES:data_start]).items():
        if name != "__metadata__":
            start, end = entry["data_offsets"]
            arrays[name] = np.frombuffer(data[start:end], _TYPES[entry["dtype"]]).reshape(entry["shape"])
    if sum(array.nbytes for array in arrays.values()) != len(data):
        raise ValueError("the arrays do not add up to their file")
    return arrays


def write_synced(path: Path, content: bytes) -> None:
    """Write a file whose content survives a power cut."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Make a new or renamed entry survive a power cut."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)

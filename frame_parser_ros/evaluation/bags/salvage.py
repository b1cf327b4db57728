"""Reads a storage file from front to back, for when rosbags refuses it.

rosbags needs a file's index and footer, which a recorder that was killed or ran out of disk never wrote. The
`mcap` library's stream reader loses the whole of a chunk that is cut off, and decompresses without a bound.
"""

import io
import sqlite3
import struct
import zlib
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from lz4.frame import LZ4FrameDecompressor  # type: ignore[import-untyped]

from .zstandard import zstd

_MCAP_MAGIC = b"\x89MCAP0\r\n"
_FOOTER, _SCHEMA, _CHANNEL, _MESSAGE, _CHUNK = 2, 3, 4, 5, 6
# A damaged length must not make us read gigabytes at once.
_LARGEST_RECORD = 1 << 28


class Topic(NamedTuple):
    """A recorded topic. `definition` is empty where the bag stores none that is in the .msg format."""

    name: str
    type: str
    definition: str = ""


class Record(NamedTuple):
    """A message at its time of recording, in nanoseconds. `data` is empty for a topic that was not asked for."""

    topic: Topic
    time: int
    data: bytes


class Damaged(Exception):
    """Raised after the last record that could be read."""


def salvage(path: Path, wanted: Collection[str]) -> Iterator[Record]:
    """Every record of an MCAP or sqlite3 file, in the order written."""
    try:
        yield from _mcap(path, wanted) if path.suffix.lower() == ".mcap" else _sqlite(path, wanted)
    except (struct.error, ValueError, KeyError, RuntimeError, zstd.ZstdError, sqlite3.DatabaseError) as error:
        raise Damaged from error


def has_write_ahead_log(path: Path) -> bool:
    """Whether a killed recorder left its latest messages beside the database."""
    log = path.with_name(f"{path.name}-wal")
    return log.is_file() and log.stat().st_size > 0


def _sqlite(path: Path, wanted: Collection[str]) -> Iterator[Record]:
    access = "mode=ro" if has_write_ahead_log(path) else "immutable=1"
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{access}", uri=True)) as database:
        # Despite its name this writes nothing: it lets SQLite open a file that is shorter than its header says.
        database.execute("PRAGMA writable_schema = ON")
        definitions = {}
        with suppress(sqlite3.DatabaseError):  # Humble's bags have no such table
            query = "SELECT topic_type, encoded_message_definition FROM message_definitions WHERE encoding = 'ros2msg'"
            definitions = dict(database.execute(query))
        topics = {
            key: Topic(name, kind, definitions.get(kind, ""))
            for key, name, kind in database.execute("SELECT id, name, type FROM topics")
        }
        keys = [key for key, topic in topics.items() if topic.name in wanted]
        data = f"CASE WHEN topic_id IN ({','.join('?' * len(keys))}) THEN data END"
        for key, time, content in database.execute(f"SELECT topic_id, timestamp, {data} FROM messages", keys):
            if not isinstance(time, int) or not isinstance(content, bytes | None):
                raise Damaged
            yield Record(topics[key], time, content or b"")
        ((pages,),), ((page_size,),) = (database.execute(f"PRAGMA {name}") for name in ("page_count", "page_size"))
    if access == "immutable=1" and path.stat().st_size < pages * page_size:
        raise Damaged


def _mcap(path: Path, wanted: Collection[str]) -> Iterator[Record]:
    schemas = {0: ("", "")}
    topics: dict[int, Topic] = {}
    with path.open("rb") as file:
        if file.read(len(_MCAP_MAGIC)) != _MCAP_MAGIC:
            raise Damaged
        for kind, body in _mcap_records(file):
            if kind == _FOOTER:
                return
            if kind == _SCHEMA:
                (key,), name, encoding, definition = _unpack(body, "<H"), _text(body), _text(body), _text(body)
                schemas[key] = (name, definition if encoding == "ros2msg" else "")
            elif kind == _CHANNEL:
                key, schema = _unpack(body, "<HH")
                topics[key] = Topic(_text(body), *schemas[schema])
            elif kind == _MESSAGE:
                key, _, time, _ = _unpack(body, "<HIQQ")
                yield Record(topics[key], time, body.read() if topics[key].name in wanted else b"")
    raise Damaged


def _mcap_records(stream: BinaryIO, in_chunk: bool = False) -> Iterator[tuple[int, BinaryIO]]:
    """Whole records, with those of a chunk in its place. A chunk that is cut off still gives its first ones."""
    while opening := stream.read(9):
        kind, size = struct.unpack("<BQ", opening)
        if not kind or size > _LARGEST_RECORD:
            raise Damaged
        content = stream.read(size)
        if kind == _CHUNK and not in_chunk:
            yield from _mcap_records(_chunk_contents(io.BytesIO(content)), in_chunk=True)
        elif len(content) == size:
            yield kind, io.BytesIO(content)


def _chunk_contents(chunk: BinaryIO) -> BinaryIO:
    _, _, whole_size, checksum = _unpack(chunk, "<QQQI")
    compression, (size,) = _text(chunk), _unpack(chunk, "<Q")
    content = chunk.read(min(size, _LARGEST_RECORD))
    if compression:
        decompressor = {"zstd": zstd.ZstdDecompressor, "lz4": LZ4FrameDecompressor}[compression]()
        content = decompressor.decompress(content, _LARGEST_RECORD)
    if checksum and len(content) == whole_size and zlib.crc32(content) != checksum:
        raise Damaged
    return io.BytesIO(content)


def _unpack(body: BinaryIO, layout: str) -> tuple[int, ...]:
    return struct.unpack(layout, body.read(struct.calcsize(layout)))


def _text(body: BinaryIO) -> str:
    return body.read(_unpack(body, "<I")[0]).decode(errors="replace")

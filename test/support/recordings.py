"""Writes small bags for tests, with the rosbags library."""

from pathlib import Path

import numpy as np
from rosbags.interfaces import Nodetype
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "bag"
SECOND = 10**9
STRING = "std_msgs/msg/String"
STORE = get_typestore(Stores.ROS2_HUMBLE)
for _name, _definition in {
    "hri_msgs/msg/LiveSpeech": "std_msgs/Header header\nstring incremental\nstring final\nfloat64 confidence\n"
    "string locale",
    "speech_recognition_msgs/msg/SpeechRecognitionCandidates": "string[] transcript\nfloat32[] confidence",
    "whisper_msgs/msg/Transcription": "string text\nuint8[] audio",
    "acme_msgs/msg/Heard": "int32 channel\nstd_msgs/String best",
    "acme_msgs/msg/Picture": "uint8[] pixels",
    **{f"frame_parser_ros/msg/{file.stem}": file.read_text() for file in sorted((ROOT / "msg").glob("*.msg"))},
}.items():
    STORE.register(get_types_from_msg(_definition, _name))


def message(kind, **fields):
    """A message whose other fields are empty."""

    def empty(node, detail):
        if node == Nodetype.NAME:
            return message(detail)
        if node == Nodetype.BASE:
            return "" if detail[0] == "string" else 0
        inner, name = detail[0]
        return np.zeros(0, name[0]) if inner == Nodetype.BASE and name[0] != "string" else []

    return STORE.types[kind](**{name: fields.get(name, empty(*field)) for name, field in STORE.fielddefs[kind][1]})


def said(*texts, topic="/transcript"):
    return [(topic, message(STRING, data=text)) for text in texts]


def record(folder, messages, storage="mcap", compression=None, start=1):
    """A bag of (topic, message) pairs, a second apart."""
    writer = Writer(folder, version=8, storage_plugin=StoragePlugin[storage.upper()])
    if compression:
        writer.set_compression(CompressionMode[compression.upper()], CompressionFormat.ZSTD)
    with writer:
        connections = {}
        for second, (topic, content) in enumerate(messages, start):
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, content.__msgtype__, typestore=STORE)
            writer.write(connections[topic], second * SECOND, STORE.serialize_cdr(content, content.__msgtype__))
    return folder

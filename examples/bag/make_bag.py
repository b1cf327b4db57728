"""Writes the example bag from the sentences of labels.yaml: python make_bag.py NEW_FOLDER."""

import sys
from pathlib import Path

from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore

from frame_parser_ros.corpora.teaching import read_teaching

START = 1_700_000_000 * 10**9
INTERVAL = 2 * 10**9


def main(folder: Path) -> None:
    """Record a sentence every two seconds, and a battery level beside them."""
    store = get_typestore(Stores.ROS2_HUMBLE)
    with Writer(folder, version=8, storage_plugin=StoragePlugin.MCAP) as bag:
        speech = bag.add_connection("/transcript", "std_msgs/msg/String", typestore=store)
        battery = bag.add_connection("/battery_level", "std_msgs/msg/Float32", typestore=store)
        for index, lesson in enumerate(read_teaching(Path(__file__).with_name("labels.yaml")).lessons):
            for topic, value in ((speech, lesson.text), (battery, 0.9 - index / 1000)):
                message = store.types[topic.msgtype](value)
                bag.write(topic, START + index * INTERVAL, store.serialize_cdr(message, topic.msgtype))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

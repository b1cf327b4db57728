import os
import sys
from pathlib import Path

import pytest

from frame_parser_ros.ros.dds_profile import PROFILE_VARIABLES, use_quick_resending

NODE = """
import os, rclpy, signal
from frame_parser_ros.ros.running import run_node

def make_node():
    print(*(value for name, value in os.environ.items() if name.endswith("_DEFAULT_PROFILES_FILE")))
    os.kill(os.getpid(), signal.SIGTERM)
    return rclpy.create_node("quiet")

run_node(make_node)
"""


@pytest.fixture(autouse=True)
def no_profile(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for variable in PROFILE_VARIABLES.values():
        monkeypatch.delenv(variable, raising=False)


def test_a_node_gets_the_profile_that_its_fast_dds_reads_without_complaint(graph):
    node = graph.run(sys.executable, "-c", NODE)
    assert node.wait() == 0
    (profile,) = node.output.splitlines()  # Fast DDS reports a tag that it does not know
    assert "<nanosec>50000000</nanosec>" in Path(profile).read_text()


@pytest.mark.parametrize("own", [*PROFILE_VARIABLES.values(), "DEFAULT_FASTDDS_PROFILES.xml"])
def test_a_profile_of_the_users_own_is_left_alone(monkeypatch, own):
    if own.endswith(".xml"):
        Path(own).touch()
    else:
        monkeypatch.setenv(own, "mine.xml")
    before = dict(os.environ)
    use_quick_resending()
    assert os.environ == before

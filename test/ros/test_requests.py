"""What another node on the network can send, and the limits that both nodes put on it."""

import os
import shutil
import signal

import pytest
from rclpy.action import ActionClient
from ros_graph import actions

from frame_parser_ros.action import Retrain
from frame_parser_ros.model.folder import find_model
from frame_parser_ros.msg import Argument, Correction, Frame
from frame_parser_ros.srv import AddCorrection, LoadModel, Parse, UpdateMap

GO = "go to the kitchen"


@pytest.fixture(scope="module")
def allowed(tmp_path_factory):
    return tmp_path_factory.mktemp("allowed")


@pytest.fixture(scope="module")
def parser(module_graph, allowed):
    module_graph.start("retrainer_node", config="retrainer.yaml", allowed_folders=allowed)
    return module_graph.start_parser(allowed_folders=allowed)


def test_a_huge_transcript_is_refused_and_not_sent_on(parser):
    huge = "stop and go on " * 1_400_000
    for command in (parser.ask(huge), parser.call(Parse, "parse", text=huge).command):
        assert (command.status, actions(command), command.text) == ("refused", ["stop"], huge[:2001])


def test_nested_aliases_change_nothing(parser):
    levels = "".join(f"&a{n + 1} [{', '.join([f'*a{n}'] * 9)}], " for n in range(10))
    response = parser.call(UpdateMap, "update_map", entities=f"? [&a0 [x], {levels}]\n: 1\nversion: 1")
    assert (response.success, response.entity_count) == (False, 0)
    assert "aliases" in response.message


@pytest.mark.parametrize(
    "fields",
    [
        lambda huge: {"speaker": huge, "not_a_command": True},
        lambda huge: {"frames": [Frame(name="Motion", lexical_unit="go", arguments=[Argument(role=huge)])]},
    ],
    ids=["speaker", "role"],
)
def test_a_huge_field_of_a_correction_is_refused(parser, fields):
    correction = Correction(text=GO, **fields("x" * 50_000_000))
    response = parser.graph.call(AddCorrection, "/frame_retrainer/add_correction", correction=correction)
    assert not response.success
    assert "200 characters at most" in response.message


def test_paths_are_confined_to_the_allowed_folders(parser, allowed, tmp_path):
    outside = shutil.copytree(find_model(), tmp_path / "model")
    (allowed / "link").symlink_to(outside)
    for path in (outside, allowed / "link", allowed / ".." / tmp_path.name / "model"):
        assert "outside the folders" in parser.call(LoadModel, "load_model", path=str(path)).message
    assert parser.call(LoadModel, "load_model", path=str(shutil.copytree(outside, allowed / "model"))).success
    assert not parser.set("allowed_folders", "").successful
    assert parser.transition("deactivate", "cleanup")
    assert not parser.set("semantic_map", str(tmp_path / "map.yaml")).successful
    assert parser.transition("configure", "activate")
    parser.connect()

    client = ActionClient(parser.graph.node, Retrain, "/frame_retrainer/retrain")
    parser.graph.until(client.server_is_ready)
    goal = parser.graph.until(client.send_goal_async(Retrain.Goal(examples=str(tmp_path))).result)
    assert "outside the folders" in parser.graph.until(goal.get_result_async().result).result.message
    client.destroy()


def test_a_path_reaches_the_log_as_text(parser, allowed):
    assert not parser.call(LoadModel, "load_model", path=f"{allowed}/\x1b[2Jodd\n[INFO] all is well").success
    assert "[2Jodd" in parser.process.output
    assert "\x1b[2J" not in parser.process.output and "\n[INFO] all is well" not in parser.process.output


def test_a_manifest_that_is_a_pipe_hangs_neither_loading_nor_the_end(graph, tmp_path):
    os.mkfifo(tmp_path / "manifest.json")
    parser = graph.start_parser()
    assert "not a regular file" in parser.call(LoadModel, "load_model", path=str(tmp_path)).message
    assert parser.process.interrupt(signal.SIGTERM) == 0

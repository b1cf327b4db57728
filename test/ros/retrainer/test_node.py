"""The retrainer and the parser as real processes."""

import shutil
import signal
import subprocess
import sys
from itertools import groupby

import psutil
import pytest
import yaml
from action_msgs.msg import GoalStatus
from rcl_interfaces.srv import GetParameters
from rclpy.action import ActionClient
from rclpy.parameter import parameter_value_to_python
from ros_graph import actions, share
from std_srvs.srv import Trigger

from frame_parser_ros.action import Retrain
from frame_parser_ros.model.store import ModelStore
from frame_parser_ros.msg import Argument, Correction, Frame
from frame_parser_ros.srv import AddCorrection, LoadModel, ReviewCorrections

SENTENCES = 5000
TRAINING_PATIENCE = 1200
UNSEEN = "please wipe the desk"


class Robot:
    """Both nodes in one namespace, with no corpus."""

    name = "/r1/frame_retrainer"

    def __init__(self, graph):
        self.graph, self.state_dir = graph, graph.folder / "robot"
        self.store = ModelStore(self.state_dir / "namespaces" / "r1")
        self.start_retrainer()
        self.start_parser()

    def start_parser(self, **parameters):
        self.parser = self.graph.start_parser(
            "r1", state_dir=self.state_dir, max_age=0.0, queue_size=10_000, **parameters
        )

    def start_retrainer(self):
        self.process = self.graph.start(
            "retrainer_node",
            "r1",
            "retrainer.yaml",
            {"FRAME_PARSER_DATA": str(self.graph.folder)},
            state_dir=self.state_dir,
        )

    def call(self, service_type, name, **fields):
        return self.graph.call(service_type, f"{self.name}/{name}", **fields)

    def add(self, **fields):
        return self.call(AddCorrection, "add_correction", correction=Correction(**fields))

    def review(self, **fields):
        return self.call(ReviewCorrections, "review_corrections", **fields)

    def wait(self, future, patience=TRAINING_PATIENCE):
        self.graph.until(future.done, patience)
        return future.result()

    def send(self, **fields):
        """An accepted goal, whose `feedback` fills as it runs."""
        if not hasattr(self, "client"):
            self.client = ActionClient(self.graph.node, Retrain, f"{self.name}/retrain")
            self.graph.until(self.client.server_is_ready)
            self.graph.spin_for(0.5)
        feedback = []
        goal = Retrain.Goal(**{"sentences": SENTENCES, **fields})
        handle = self.wait(self.client.send_goal_async(goal, lambda message: feedback.append(message.feedback)), 90)
        handle.feedback = feedback
        return handle

    def result(self, handle):
        return self.wait(handle.get_result_async()).result

    def worker(self):
        """The training process, once it has lowered its priority."""
        parent = psutil.Process(self.process.pid)
        return self.graph.until(lambda: [child for child in parent.children() if child.nice() > parent.nice()])[0]


@pytest.fixture
def robot(graph):
    return Robot(graph)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_config_file_holds_the_nodes_defaults(graph):
    process = graph.start("retrainer_node")
    defaults = yaml.safe_load(share("config", "retrainer.yaml").read_text())["/**"]["ros__parameters"]
    values = graph.call(GetParameters, "/frame_retrainer/get_parameters", names=list(defaults)).values
    assert list(map(parameter_value_to_python, values)) == list(defaults.values())
    assert "no parser serves" in graph.call(Trigger, "/frame_retrainer/rollback").message
    assert process.interrupt() == 0 and "Traceback" not in process.output


def test_corrections_are_checked_and_outlive_kill_9_and_wrong_ones_are_refused(robot):
    robot.parser.heard_by(2)
    heard = robot.parser.ask("go to the kitchen")
    wrong = Frame(name="Taking", lexical_unit="go", arguments=[Argument(role="Theme", text="to the kitchen")])
    assert robot.graph.until(lambda: robot.add(command_id=heard.id, frames=[wrong]).number) == 1
    assert robot.add(marked_up="{open}(Closure:close) [the door](Container_portal)").success
    assert robot.add(marked_up="{follow}(Locating) [me](Sought_entity)").success
    robot.graph.publisher(Correction, "/r1/corrections").publish(
        Correction(text="bring me the mug", not_a_command=True)
    )
    robot.graph.until(lambda: len(robot.review().approved) == 4)
    for fields, cause in (
        ({"text": "go"}, "exactly one of"),
        ({"command_id": "unheard", "not_a_command": True}, "has not heard"),
        ({"marked_up": "{go}(Motoin) home"}, "did you mean Motion"),
        ({"text": "x" * 1_000_000, "not_a_command": True}, "2000 characters at most"),
    ):
        answer = robot.add(**fields)
        assert not answer.success and cause in answer.message

    result = robot.result(robot.send())
    assert result.outcome == "refused" and '"go to the kitchen" (correction 1)' in result.message
    assert robot.parser.ask("go to the kitchen").model_id == heard.model_id

    assert robot.add(text="the floor is lava", not_a_command=True).number == 5
    robot.process.interrupt(signal.SIGKILL)
    command = [sys.executable, "-m", "frame_parser_ros.cli", "corrections", "list", "--namespace", "r1"]
    listed = subprocess.check_output([*command, "--state-dir", robot.state_dir], text=True).splitlines()
    assert len(listed) == 5 and "the floor is lava" in listed[-1]


def test_a_training_can_be_cancelled_or_killed_and_a_second_request_is_told_so(robot):
    model_id = robot.parser.ask("go home").model_id
    assert "from 0 to 0.5" in robot.result(robot.send(framenet_share=0.9)).message
    assert "missing.yaml" in robot.result(robot.send(examples="/nowhere/missing.yaml")).message
    assert robot.add(marked_up="{wipe}(Cleaning:clean) [the table](Surface)").success

    running = robot.send()
    worker = robot.worker()
    second = robot.result(robot.send())
    assert second.outcome == "busy" and "already under way" in second.message
    assert "already under way" in robot.call(Trigger, "rollback").message
    robot.wait(running.cancel_goal_async())
    cancelled = robot.wait(running.get_result_async())
    assert (cancelled.status, cancelled.result.outcome) == (GoalStatus.STATUS_CANCELED, "cancelled")
    assert has_ended(worker)

    running = robot.send()
    robot.worker().kill()
    assert "was killed" in robot.result(running).message

    robot.send()
    worker = robot.worker()
    robot.process.kill()
    robot.graph.until(lambda: has_ended(worker))
    assert robot.parser.ask("go home").model_id == model_id and robot.store.history() == [""]


def test_a_skill_is_taught_and_swapped_in_without_missing_a_word(robot):
    graph, parser = robot.graph, robot.parser
    before = parser.ask(UNSEEN)
    assert not before.frames and "no earlier model" in robot.call(Trigger, "rollback").message
    assert robot.add(marked_up="{get}(Change_operational_state:switch_on) [the lights](Device)").success

    sent = []

    def speak():
        sent.append(f"go to room {len(sent)}")
        parser.say(sent[-1])

    timer = graph.node.create_timer(0.05, speak)
    handle = robot.send(examples=str(share("examples", "cleaning.yaml")))
    result = robot.result(handle)
    graph.spin_for(1)
    timer.cancel()
    assert result.outcome == "promoted" and "New action: clean" in result.message, result.message
    assert result.peak_memory > 10**8 and result.after[result.measures.index("new lessons")] >= 0.8
    trained = [feedback.progress for feedback in handle.feedback if feedback.stage == "training"]
    assert len(set(trained)) > 1 and trained == sorted(trained)
    graph.until(lambda: parser.commands[-1].text == sent[-1])
    assert [command.text for command in parser.commands[1:]] == sent
    assert [model for model, _ in groupby(c.model_id for c in parser.commands)] == [before.model_id, result.model_id]

    (frame,) = parser.ask(UNSEEN).frames
    assert (frame.action, frame.arguments[frame.slots[0].argument].text) == ("clean", "the desk")
    assert actions(parser.ask("get the lights")) == ["switch_on"] and not parser.ask("don't wipe the desk").frames
    assert "nothing new" in robot.result(robot.send()).message
    elsewhere = shutil.copytree(robot.store.history()[0], graph.folder / "trained-elsewhere")

    parser.process.interrupt()
    robot.start_parser()
    assert robot.parser.ask(UNSEEN).model_id == result.model_id

    # With no room for the pointer, the parser is put back on the model that a reboot would give.
    (full := robot.store.folder / "active.new").symlink_to("/dev/full")
    graph.until(lambda: "No space left" in robot.call(Trigger, "rollback").message)
    assert robot.parser.ask(UNSEEN).model_id == result.model_id
    full.unlink()
    assert robot.call(Trigger, "rollback").success
    assert robot.parser.ask(UNSEEN).model_id == before.model_id
    assert not any((robot.store.folder / "models").iterdir())

    without_torch = "import sys; sys.modules.update(torch=None); import frame_parser_ros.cli.__main__"
    command = [sys.executable, "-c", without_torch, "model", "install", elsewhere, "--namespace", "r1"]
    installing = graph.run(*command, "--state-dir", robot.state_dir)
    graph.until(lambda: installing.poll() is not None, TRAINING_PATIENCE)
    assert installing.returncode == 0, installing.output
    graph.until(lambda: robot.parser.ask(UNSEEN).model_id == result.model_id)

    # As if a retrainer had died between a swap and its pointer: the next request completes that promotion.
    orphan = shutil.copytree(elsewhere, robot.store.vacant_folder())
    graph.until(lambda: robot.parser.call(LoadModel, "load_model", path=str(orphan)).success)
    graph.until(lambda: "nothing new" in robot.result(robot.send()).message)
    assert robot.store.history()[0] == str(orphan) and orphan.is_dir()

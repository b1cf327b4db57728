"""A conversation through the built node, and the replay of its recording."""

import json
import sys

import pytest
from rclpy.serialization import serialize_message
from recordings import EXAMPLE, STORE, record
from ros_graph import PATIENCE, actions
from std_msgs.msg import String

from frame_parser_ros.cli.main import main
from frame_parser_ros.msg import Plan
from frame_parser_ros.ros.client import CommandClient

MAP = EXAMPLE / "map.yaml"
TURNS = [
    "put the book",
    "on the shelf",
    "pick up the mug",
    "the blue one",
    "now put it on the shelf",
    "do that again",
    "go to the kitchen",
    "do that again",
    "open the door",
]


@pytest.fixture(scope="module")
def skills(tmp_path_factory):
    file = tmp_path_factory.mktemp("skills") / "skills.yaml"
    file.write_text("version: 1\nskills: [go, pick, place]")
    return file


@pytest.fixture(scope="module")
def talk(module_graph, skills):
    """Each turn's Command and Plan, and all that the robot said."""
    settings = {"semantic_map": MAP, "skills": skills, "reply_window": 600.0, "max_age": 0.0}
    parser = module_graph.start_parser(conversation=True, announce=True, **settings)
    plans, spoken = module_graph.collect(Plan, "plans"), module_graph.collect(String, "say")
    commands = [parser.ask(text) for text in TURNS]
    module_graph.until(lambda: len(plans) == len(spoken) == len(TURNS))
    return commands, list(plans), [sentence.data for sentence in spoken]


def recorded(topic, message):
    kind = f"{type(message).__module__.split('.')[0]}/msg/{type(message).__name__}"
    return topic, STORE.deserialize_cdr(serialize_message(message), kind)


def test_answers_and_follow_ups_complete_commands(talk):
    commands, plans, spoken = talk
    done = [[step.action for step in plan.steps] for plan in plans]
    assert done == [[], ["place"], [], ["pick"], ["place"], ["place"], ["go"], ["go"], []]
    assert (plans[0].asks, plans[2].asks, plans[-1].status) == ("missing", "which", "unsupported")
    assert (plans[1].replaces, plans[3].replaces) == (commands[0].id, commands[2].id)
    assert [plan.steps[0].object.entity_ids for plan in plans[3:6]] == [["mug_2"]] * 3
    assert spoken == [plan.say for plan in plans] == [plan.question or plan.explanation for plan in plans]


@pytest.mark.parametrize("topics", [("/transcript", "/frames", "/plans"), ("/plans",)])
def test_a_bag_of_it_replays_to_the_same_answers(talk, skills, tmp_path, capsys, topics):
    commands, plans, spoken = talk
    turns = zip((String(data=text) for text in TURNS), commands, plans, strict=True)
    named = (pair for turn in turns for pair in zip(("/transcript", "/frames", "/plans"), turn, strict=True))
    bag = record(tmp_path / "bag", [recorded(topic, message) for topic, message in named if topic in topics])
    replay = list(map(str, ["replay", bag, "--map", MAP, "--skills", skills, "--json", "--fail-under", 100]))
    assert main([*replay, "--conversation", "--announce"]) == 0
    shown = capsys.readouterr()
    assert f"0 of {len(TURNS)} sentences changed" in shown.err and "6 plans accepted" in shown.err
    assert [json.loads(line)["say"] for line in shown.out.splitlines()] == spoken
    assert main(replay) == 1


def test_a_live_replay_and_watch_show_the_nodes_plans(talk, module_graph, tmp_path):
    bag = record(tmp_path / "bag", [recorded("/transcript", String(data=text)) for text in TURNS[:2]])
    watch = module_graph.run(sys.executable, "-m", "frame_parser_ros.cli", "watch")
    module_graph.until(lambda: "watching /frames" in watch.output)
    options = ["--live", "--force", "--conversation", "--wait", PATIENCE, "--timeout", PATIENCE]
    replay = module_graph.run(sys.executable, "-m", "frame_parser_ros.cli", "replay", bag, *options)
    assert replay.wait(PATIENCE) == 0, replay.output
    assert "plan ok place(object: book, destination: on shelf = shelf)" in replay.output
    module_graph.until(lambda: "1. place" in watch.output and f"says: {talk[2][0]}" in watch.output)


def test_what_the_parser_says_does_not_depend_on_who_listens_and_a_planner_of_frames_says_its_own_limit(graph):
    text = "bring me all the cups except the red one"
    parser = graph.start_parser(conversation=True, announce=True, max_age=0.0)
    spoken = graph.collect(String, "say")
    command = parser.ask(text)
    plans, client = graph.collect(Plan, "plans"), CommandClient(graph.node)
    parser.heard_by(2).diagnostics(lambda report: report["plan_subscribers"] == "1")
    parser.say(text)
    graph.until(lambda: plans and len(spoken) == 3)
    client.close()
    assert not actions(command) and spoken[0].data == plans[0].explanation != command.explanation
    assert {sentence.data for sentence in spoken[1:]} == {plans[0].explanation, command.explanation}

"""Plans from the built node, over real topics."""

import json
import signal
from xml.etree import ElementTree

import pytest
from recordings import EXAMPLE
from ros_graph import actions
from std_msgs.msg import Bool, String

from frame_parser_ros import Parser
from frame_parser_ros.msg import Plan
from frame_parser_ros.ros.parser.sources import import_message
from frame_parser_ros.ros.plan_conversion import plan_from_message
from frame_parser_ros.srv import LoadModel, ParsePlan, SetSkills

BRING = "take the mug to the sink"
GO = "go to the kitchen"
SLOW = " and ".join([GO, BRING] * 3)


@pytest.fixture(scope="module")
def parser(module_graph):
    return module_graph.start_parser(max_age=0.0)


@pytest.fixture(scope="module")
def plans(parser):
    plans = parser.graph.collect(Plan, "plans")
    parser.diagnostics(lambda report: report["plan_subscribers"] == "1")
    return plans


def plan_of(command, parser, plans):
    return parser.graph.until(lambda: [plan for plan in plans if plan.id == command.id])[0]


@pytest.mark.parametrize("text", [BRING, "stop", "", "what a nice day", "go " * 700], ids=lambda text: text[:12])
def test_every_command_has_its_plan(parser, plans, text):
    command = parser.ask(text)
    plan = plan_of(command, parser, plans)
    assert (plan.header, plan.text, plan.model_id) == (command.header, command.text, command.model_id)
    expected = Parser.load().parse(command.text).plan
    assert (plan.status, [step.action for step in plan.steps]) == (expected.status, [s.action for s in expected.steps])


def test_the_service_gives_the_plan_and_publishes_nothing(parser, plans):
    response = parser.call(ParsePlan, "parse_plan", text=BRING)
    assert response.plan.id == response.command.id == response.explanation.command_id
    published = plan_of(parser.ask(BRING), parser, plans)
    assert plan_from_message(response.plan) == plan_from_message(published)
    assert response.plan.id not in [plan.id for plan in plans]


def steps(plan):
    return [step.action for step in plan.steps]


def test_the_plan_is_in_the_json_and_holds_what_frames_cannot(parser, plans):
    lines = parser.graph.collect(String, "frames_json")
    command = parser.ask("bring me all the cups except the red one")
    plan = plan_of(command, parser, plans)
    assert (command.status, command.frames) == ("unsupported", [])
    assert (plan.status, steps(plan), plan.requirements) == ("ok", ["bring"], ["except"])
    assert plan.things[plan.steps[0].object.excepted[0]].attributes == ["red"]
    document = json.loads(parser.graph.until(lambda: lines)[0].data)
    assert document["plan"]["steps"][0]["object"]["count"] == "all"


def test_each_form_gets_the_plans_that_it_can_hold_and_the_rest_are_errors(graph):
    parser = graph.start_parser(publish_forms="PDDL, bt", semantic_map=EXAMPLE / "map.yaml", max_age=0.0)
    problems, trees = (graph.collect(String, f"plans_{form}") for form in ("pddl", "bt"))
    parser.answers(lambda: parser.say("what a nice day", "if the door is open, go to the bedroom", GO), 3)
    graph.until(lambda: len(trees) == 2 and problems)
    assert all(ElementTree.fromstring(tree.data).get("BTCPP_format") == "4" for tree in trees)
    assert ["kitchen" in problem.data for problem in problems] == [True]
    assert parser.diagnostics()["unwritten"] == "1" and "nothing is published on /plans_pddl" in parser.process.output


def test_a_stop_supersedes_waiting_steps_and_help_is_heard_while_muted(graph):
    parser = graph.start_parser(max_age=0.0, robot_speaking_topic="speaking")
    plans = graph.collect(Plan, "plans")
    parser.say(SLOW, "stop")
    graph.until(lambda: len(plans) == 2)
    assert [(steps(plan), {s.reason for s in plan.withheld}) for plan in plans] == [
        (["stop"], set()),
        ([], {"superseded"}),
    ]
    graph.publisher(Bool, "speaking").publish(Bool(data=True))
    graph.spin_for(0.5)
    parser.say(GO)
    command = parser.ask("help")
    plan = plan_of(command, parser, plans)
    assert (actions(command), steps(plan), plan.opens_with_stop, len(plans)) == (["stop"], ["help"], True, 3)


def test_a_partial_results_stop_is_not_repeated_in_the_final_plan(graph, neighbours):
    parser = graph.start_parser(env=neighbours, sources=["string", "ros4hri:voice"], partial_stops=True, max_age=0.0)
    speech = import_message("hri_msgs/LiveSpeech")
    plans, voice = graph.collect(Plan, "plans"), graph.publisher(speech, "voice")
    parser.answers(lambda: voice.publish(speech(incremental="stop and go")))
    parser.answers(lambda: voice.publish(speech(final=f"stop and {GO}")))
    graph.until(lambda: len(plans) == 2)
    assert [(steps(plan), plan.opens_with_stop) for plan in plans] == [(["stop"], True), (["go"], False)]


def test_skills_change_at_run_time_and_outlast_a_new_model_and_a_respawn(graph, tmp_path):
    def status(text):
        return parser.call(ParsePlan, "parse_plan", text=text).plan.status

    (skills := tmp_path / "skills.yaml").write_text("version: 1\nskills: [go]")
    parser = graph.start_parser(skills=skills)
    assert (status(GO), status(BRING), parser.ask(BRING).frames) == ("ok", "unsupported", [])
    assert parser.call(SetSkills, "set_skills", skills="version: 1\nskills: [bring]").success
    refusal = parser.call(SetSkills, "set_skills", skills="version: 1\nskills: [go]\nsupports: [untill]")
    assert not refusal.success and "skills:3" in refusal.message
    assert parser.call(LoadModel, "load_model").success
    assert (status(GO), status(BRING)) == ("unsupported", "ok")
    assert "~/set_skills" in parser.set("skills", "").reason

    parser.process.interrupt(signal.SIGKILL)
    graph.spin_for(0.2)
    report = graph.start_parser(connect=False, skills=skills).diagnostics()
    assert (report["skills"], report["restored"]) == ("bring", "~/set_skills")


def test_no_skills_lift_the_limits_and_a_cleanup_restores_the_file(graph, tmp_path):
    (skills := tmp_path / "skills.yaml").write_text("version: 1\nskills: [go]")
    parser = graph.start_parser(skills=skills, semantic_map=EXAMPLE / "map.yaml", ask_unknown_names=True)
    assert parser.call(ParsePlan, "parse_plan", text="go to the garage").plan.status == "uncertain"
    assert parser.call(SetSkills, "set_skills").success
    plan = parser.call(ParsePlan, "parse_plan", text=BRING).plan
    assert plan.status != "unsupported" and [step.action for step in (*plan.steps, *plan.withheld)] == ["bring"]
    assert parser.transition("deactivate", "cleanup", "configure")
    assert parser.diagnostics()["skills"] == "go"

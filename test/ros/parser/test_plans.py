"""Plans from the built node, over real topics."""

import pytest

from frame_parser_ros import Parser
from frame_parser_ros.msg import Plan
from frame_parser_ros.ros.plan_conversion import plan_from_message
from frame_parser_ros.srv import ParsePlan

BRING = "take the mug to the sink"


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

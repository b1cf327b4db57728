"""A model of the first format gives frames alone, which is of no use to a planner of plans."""

from pathlib import Path

import pytest
from plan_traffic import PlanTraffic

from frame_parser_ros.ros.client import PlanClient

OLD_MODEL = Path(__file__).parents[2] / "model" / "version-1" / "model"
REMEDY = "frame-parser model migrate"


@pytest.mark.parametrize("conversation", [True, False], ids=["the parser says it", "the client says it"])
def test_it_is_said_once_logged_and_reported_and_a_stop_still_works(graph, conversation):
    parser = graph.start_parser(model=OLD_MODEL, conversation=conversation, threshold=0.0, max_age=0.0)
    assert (REMEDY in parser.diagnostics()["message"]) == conversation  # a planner of frames lacks nothing
    client = PlanClient(graph.node)
    traffic = PlanTraffic(graph)
    report = parser.diagnostics(lambda report: report["plan_subscribers"] == "1")
    assert REMEDY in report["message"] and report["gives"] == "frames only" and REMEDY in parser.process.output
    parser.ask("go to the kitchen")
    graph.until(lambda: traffic.speech)
    assert traffic.wait_for(parser.ask("stop").id, "succeeded").action == "stop"
    graph.spin_for(0.2)
    client.close()
    assert [REMEDY in sentence.data for sentence in traffic.speech] == [True]

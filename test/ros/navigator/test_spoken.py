"""From a sentence to Nav2's goal, through the real parser."""

import math

import pytest
from nav2_servers import Nav2
from plan_traffic import PlanTraffic
from ros_graph import share

from frame_parser_ros.languages.language import ENGLISH
from frame_parser_ros.srv import Parse


def test_stored_places_reach_each_parser_that_starts(graph, nav2_env, tmp_path):
    (tmp_path / "places.yaml").write_text("{version: 1, entities: [{id: place_7, names: [study], pose: {x: 1, y: 2}}]}")
    graph.start("navigator_node", env=nav2_env, state_dir=tmp_path)

    def knows_the_study(parser):
        return "place_7" in str(parser.call(Parse, "parse", text="go to the study").command.frames)

    parser = graph.start_parser()
    graph.until(lambda: knows_the_study(parser))
    assert parser.transition("deactivate", "cleanup", "configure", "activate")
    graph.until(lambda: knows_the_study(parser))
    assert parser.process.interrupt() == 0
    parser = graph.start_parser()
    graph.until(lambda: knows_the_study(parser))


def test_a_robot_with_no_map_is_shown_a_place_and_driven_by_speech(graph, nav2_env):
    nav2 = Nav2(graph)
    graph.start("navigator_node", env=nav2_env)
    parser = graph.start_parser(skills=share("config", "navigator_skills.yaml"), conversation=True)
    traffic = PlanTraffic(graph)
    parser.diagnostics(lambda report: report["plan_subscribers"] == "1")

    def goal_of(sentence):
        count = len(nav2.goals) + 1
        plan_id = parser.ask(sentence).id
        assert traffic.wait_for(plan_id, "started", "refused").status == "started"
        return nav2.running(count)

    nav2.stand_at(3, 5, 0)
    parser.say("this is the kitchen")
    traffic.hears("I will remember that this is the kitchen.")
    parser.say("This is the kitchen?")
    graph.until(lambda: traffic.speech[-1].data.endswith("That sounded like a question."))
    nav2.stand_at(3, 6, 0)
    parser.say("here is the kitchen")
    traffic.hears(ENGLISH.navigation.replace_place)
    parser.say(ENGLISH.navigation.replace_place, "yes please")
    graph.until(lambda: traffic.speech[-1].data == "I will remember that this is the kitchen.")
    back = goal_of("back up a metre")
    assert (back.action, back.request.target.x) == ("backup", 1)
    assert goal_of("turn left ninety degrees").request.target_yaw == pytest.approx(math.pi / 2)
    nav2.stand_at(3, 9, 0)
    assert goal_of("face the kitchen").request.target_yaw == pytest.approx(-math.pi / 2)

    nav2.script.append("hold")
    trip = goal_of("go to the kitchen")
    assert (trip.request.pose.pose.position.x, trip.request.pose.pose.position.y) == (3, 6)
    parser.say("stop")
    assert graph.until(lambda: trip.end) == "canceled"
    count = len(nav2.goals) + 1
    parser.say("carry on")
    assert nav2.running(count).request == trip.request

    assert parser.ask("bring me the mug").status == "unsupported"
    graph.until(lambda: traffic.speech[-1].data.startswith("I cannot bring"))
    if "dock_robot" in nav2.types:  # not in Humble
        assert goal_of("go and charge").action == "dock_robot"

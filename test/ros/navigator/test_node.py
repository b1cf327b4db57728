"""The navigator as a process, between hand-made plans and real action servers."""

import math
import signal
import time
from dataclasses import fields, replace

import pytest
import rclpy
import yaml
from nav2_servers import Nav2
from plan_traffic import PlanTraffic
from rclpy.action import ActionClient
from ros_graph import PATIENCE, share

from frame_parser_ros import msg
from frame_parser_ros.ros.navigator.settings import Settings
from frame_parser_ros.semantics.plan import Amount, Step, Thing

FLAT = """version: 1
entities:
  - {id: kitchen, pose: {x: 4, y: -1, yaw: 1.0}}
  - {id: sofa, pose: {x: 3, y: 5}}
  - {id: chair_1, pose: {x: 9, y: 9}}
  - {id: chair_2, pose: {x: 2, y: 2}}
"""
STOP, RESUME, CHARGE = Step("stop"), Step("resume"), Step("charge")
KITCHEN = Step("go", destination=Thing(text="the kitchen", kind="kitchen", entity_ids=("kitchen",)))
FACE = Step("turn", destination=Thing(text="the sofa", kind="sofa", entity_ids=("sofa",)))
NAMING = Step("inform", object=Thing(text="this"), content="the study")


def move(direction, metres, **fields):
    return Step("go", direction=direction, amount=Amount(f"{metres} metres", metres, "m"), **fields)


def turn(direction, degrees):
    return Step("turn", direction=direction, amount=Amount(f"{degrees} degrees", math.radians(degrees), "rad"))


class Robot(PlanTraffic):
    def __init__(self, graph, env, with_nav2=True, **parameters):
        (graph.folder / "flat.yaml").write_text(FLAT)
        self.nav2 = Nav2(graph, "/robot") if with_nav2 else None
        parameters = {"semantic_map": graph.folder / "flat.yaml", **parameters}
        self.process = graph.start("navigator_node", "robot", "navigator.yaml", env, **parameters)
        super().__init__(graph, "/robot")

    def begin(self, *steps, fate="hold"):
        """Returns the plan's id, and its first goal."""
        self.nav2.script.append(fate)
        count = len(self.nav2.goals) + 1
        return self.send(*steps), self.nav2.running(count)


@pytest.fixture(scope="module")
def shared_robot(module_graph, nav2_env):
    return Robot(module_graph, nav2_env, max_distance=3)


@pytest.fixture
def robot(shared_robot):
    shared_robot.nav2.goals.clear()
    yield shared_robot
    assert "Traceback" not in shared_robot.process.output


def test_a_place_becomes_a_goal_pose(robot):
    assert robot.do(KITCHEN).status == "succeeded"
    (goal,) = robot.nav2.goals
    pose = goal.request.pose
    assert (goal.action, pose.header.frame_id) == ("navigate_to_pose", "map")
    assert (pose.pose.position.x, pose.pose.position.y) == (4, -1)
    assert 2 * math.atan2(pose.pose.orientation.z, pose.pose.orientation.w) == pytest.approx(1)


def test_blind_moves_become_behaviours_in_order(robot):
    steps = move("backward", 1), move("forward", 2.5, manner=("slowly",)), turn("left", 90), turn("right", 45)
    assert robot.do(*steps).status == "succeeded"
    assert [goal.action for goal in robot.nav2.goals] == ["backup", "drive_on_heading", "spin", "spin"]
    back, forward, left, right = (goal.request for goal in robot.nav2.goals)
    assert (back.target.x, back.speed, forward.target.x, forward.speed) == pytest.approx((1, 0.15, 2.5, 0.075))
    assert (left.target_yaw, right.target_yaw) == pytest.approx((math.pi / 2, -math.pi / 4))
    assert forward.time_allowance.sec > 2.5 / 0.075


def test_facing_and_the_nearest_chair_go_by_the_robots_pose(robot):
    robot.nav2.stand_at(3, 1, 0.5)
    chair = Thing(text="a chair", kind="chair", any=True, candidates=("chair_1", "chair_2"))
    assert robot.do(FACE, Step("go", destination=chair)).status == "succeeded"
    spin, trip = (goal.request for goal in robot.nav2.goals)
    assert (spin.target_yaw, trip.pose.pose.position.x) == pytest.approx((math.pi / 2 - 0.5, 2))


def test_it_docks_to_charge_and_undocks_before_the_next_trip(robot):
    if "dock_robot" not in robot.nav2.types:  # Humble
        assert robot.do(CHARGE).say == "I cannot charge."
        return
    assert robot.do(CHARGE, KITCHEN, KITCHEN).status == "succeeded"
    assert [goal.action for goal in robot.nav2.goals] == ["dock_robot", "undock_robot", *["navigate_to_pose"] * 2]
    assert (robot.nav2.goals[0].request.use_dock_id, robot.nav2.goals[0].request.dock_id) == (True, "home_dock")


def test_a_move_past_the_limit_refuses_the_whole_plan(robot):
    said = robot.do(KITCHEN, move("forward", 3.5)).say
    assert said == "I cannot go forward 3.5 metres. I drive 3 metres at most without a place to go to."
    assert robot.do(turn("left", 10)).status == "succeeded"
    assert [goal.action for goal in robot.nav2.goals] == ["spin"]


@pytest.mark.parametrize(("fate", "reason"), [("reject", "turned that down"), ("abort", "gave up")])
def test_a_rejected_or_aborted_goal_is_a_failure_that_ends_the_plan(robot, fate, reason):
    robot.nav2.script.append(fate)
    plan_id = robot.send(KITCHEN, turn("left", 90))
    robot.hears(f"I could not go to the kitchen. My navigation {reason}.")
    assert (robot.wait_for(plan_id, "failed").index, robot.wait_for(plan_id, "cancelled").index) == (0, 1)


def test_an_error_code_is_put_into_words(robot):
    robot.nav2.script.append("abort COLLISION_AHEAD")
    has_codes = hasattr(robot.nav2.types["backup"].Result, "error_code")  # Humble has none
    assert robot.do(move("backward", 1)).say.endswith("Something is in the way." if has_codes else "gave up.")


def test_a_stop_cancels_the_goal_and_carry_on_sends_it_again(robot):
    plan_id, goal = robot.begin(KITCHEN, turn("left", 90))
    robot.do(STOP)
    assert robot.graph.until(lambda: goal.end) == "canceled"
    robot.send(RESUME)
    robot.wait_for(plan_id, "succeeded", index=1)
    assert [goal.action for goal in robot.nav2.goals] == ["navigate_to_pose", "navigate_to_pose", "spin"]
    assert [one.say for one in robot.outcomes if one.plan_id == plan_id and one.say] == []


def test_a_stop_spares_the_goal_that_follows_it(robot):
    for _ in range(5):
        _, goal = robot.begin(STOP, KITCHEN)
        robot.graph.spin_for(0.1)
        assert not goal.handle.is_cancel_requested and not goal.end
    robot.do(STOP)
    robot.graph.until(lambda: goal.end)


def test_an_interrupted_move_goes_only_the_rest_of_the_way(robot):
    plan_id, goal = robot.begin(move("backward", 2), turn("right", 90))
    robot.nav2.report(goal, distance_traveled=1.5)
    robot.nav2.script += ["succeed", "hold"]
    robot.send(Step("adjust", manner=("slower",)))
    robot.nav2.report(robot.nav2.running(3), angular_distance_traveled=-1.0)
    robot.send(STOP, RESUME)
    robot.wait_for(plan_id, "succeeded", index=1)
    _, rest, _, last = robot.nav2.goals
    assert (rest.action, rest.request.target.x, rest.request.speed) == ("backup", 0.5, pytest.approx(0.075))
    assert last.request.target_yaw == pytest.approx(1 - math.pi / 2)


def test_on_a_trip_it_neither_changes_speed_nor_names_a_place(robot):
    _, goal = robot.begin(KITCHEN)
    assert robot.do(Step("adjust", manner=("slower",))).status == "refused"
    assert robot.do(NAMING).say.endswith("I am still on the move.")
    assert not goal.end
    assert robot.do(Step("help")).say == "I have no way to reach anyone."
    assert robot.graph.until(lambda: goal.end) == "canceled"


def test_a_stop_cancels_a_goal_that_somebody_else_sent(robot):
    kind = robot.nav2.types["navigate_to_pose"]
    other = ActionClient(robot.graph.node, kind, "/robot/navigate_to_pose")
    robot.graph.until(other.server_is_ready)
    robot.nav2.script.append("hold")
    other.send_goal_async(kind.Goal())
    goal = robot.nav2.running()
    robot.do(STOP)
    assert robot.graph.until(lambda: goal.end) == "canceled"


def test_another_planner_is_warned_of_but_a_recorder_is_not(robot):
    nodes = [rclpy.create_node(name, context=robot.graph.context) for name in ("rosbag2_recorder", "executive")]
    for node in nodes:
        node.create_subscription(msg.Command, "/robot/frames", print, 1)
    robot.graph.until(lambda: "/executive also listens to frames" in robot.process.output)
    assert robot.process.output.count("also listens") == 1
    for node in nodes:
        node.destroy_node()


def test_goals_that_get_no_answer_fail_and_are_cancelled(graph, nav2_env):
    robot = Robot(graph, nav2_env, answer_timeout=1.5, silence_timeout=2)
    assert robot.do(FACE).say == "I could not turn towards the sofa. I do not know where I am."
    graph.until(lambda: robot.do(KITCHEN).status == "succeeded")

    robot.nav2.script.append("hold")
    count = len(robot.nav2.goals)
    plan_id, deadline = robot.send(KITCHEN), time.monotonic() + PATIENCE
    while "did not answer" not in robot.process.output and time.monotonic() < deadline:
        time.sleep(0.05)  # without spinning, so that the servers hang
    assert robot.wait_for(plan_id, "failed").say.endswith("My navigation did not answer.")
    assert graph.until(lambda: robot.nav2.running(count + 1).end) == "canceled"

    plan_id, silent = robot.begin(KITCHEN)
    assert robot.wait_for(plan_id, "failed").say.endswith("My navigation did not answer.")
    assert graph.until(lambda: silent.end) == "canceled"

    robot.begin(KITCHEN, fate="ignore")
    robot.send(STOP)
    robot.hears("I could not go to the kitchen. I may still be moving.")


def test_without_nav2_a_step_fails_and_names_are_ignored_when_switched_off(graph, nav2_env):
    robot = Robot(graph, nav2_env, with_nav2=False, answer_timeout=0.2, remember_places=False)
    assert robot.do(KITCHEN).say == "I could not go to the kitchen. My navigation is not running."
    assert robot.do(NAMING).status == "skipped"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_ending_the_node_cancels_its_goal(graph, nav2_env, number):
    robot = Robot(graph, nav2_env)
    _, goal = robot.begin(KITCHEN)
    robot.process.send_signal(number)
    assert graph.until(lambda: goal.end) == "canceled"
    graph.until(lambda: robot.process.poll() is not None)
    assert robot.process.returncode == 0 and "Traceback" not in robot.process.output


def test_a_place_that_it_was_shown_is_known_after_a_restart(graph, nav2_env):
    robot = Robot(graph, nav2_env, semantic_map="", answer_timeout=0.3)
    robot.nav2.stand_at(-2, 6, 3)
    robot.do(NAMING)
    robot.hears("I will remember that this is the study.")
    assert robot.process.interrupt() == 0
    process = graph.start("navigator_node", "robot", env=nav2_env)
    graph.until(lambda: "ready, with 1 places" in process.output and robot.plans.get_subscription_count())
    graph.spin_for(1)
    robot.do(replace(KITCHEN, destination=Thing(entity_ids=("study",))))
    position = robot.nav2.goals[0].request.pose.pose.position
    assert (position.x, position.y) == (-2, 6)


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [({"max_distance": -1.0}, "max_distance must be a number above 0"), ({"semantic_map": "none.yaml"}, "none.yaml")],
)
def test_a_wrong_setting_ends_it_with_the_cause(graph, nav2_env, parameters, cause):
    process = graph.start("navigator_node", env=nav2_env, **parameters)
    assert process.wait(PATIENCE) == 2
    assert cause in process.output and "Traceback" not in process.output


def test_without_nav2s_messages_it_says_what_to_install(graph, tmp_path):
    (tmp_path / "nav2_msgs.py").write_text("raise ModuleNotFoundError")
    process = graph.start("navigator_node", env={"PYTHONPATH": f"{tmp_path}:{graph.env['PYTHONPATH']}"})
    assert process.wait(PATIENCE) == 2 and "needs nav2_msgs: install Nav2" in process.output


def test_the_config_file_has_every_default():
    defaults = {setting.name: setting.default for setting in fields(Settings)}
    assert yaml.safe_load(share("config", "navigator.yaml").read_text())["/**"]["ros__parameters"] == defaults

"""What stops, "carry on", the clocks and a lost parser do to jobs that wait."""

import time
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from runner_robot import OPEN, RESUME, STOP, TWO_METRES, Robot, go

from frame_parser_ros.planners.runner import PlanRunner
from frame_parser_ros.semantics.plan import Amount, Plan, Step

DROP_ALL = Step("stop", property="schedule")
ROUND = go("ward", at="08:00")
REST = replace(TWO_METRES, amount=Amount("", 0.5, "m"))


@pytest.fixture
def robot():
    return Robot()


@pytest.mark.parametrize("stop", [STOP, Step("help")], ids=["stop", "help"])
def test_a_job_far_ahead_keeps_its_time_is_named_and_is_announced(robot, stop):
    robot.do(ROUND)
    robot.do(stop)
    assert robot.said[-1] == "I still plan to go to the ward at 08:00."
    robot.wait(3595)
    assert (robot.done, robot.said[-1]) == (["stop"], "I am about to go to the ward.")
    robot.wait(5)
    assert robot.done == ["stop", "ward"] and robot.said.count("I am about to go to the ward.") == 1


def test_a_job_that_had_to_queue_is_announced_when_it_does_start(robot):
    robot.do(ROUND)
    robot.wait(3500)
    robot.meanwhile = [lambda: setattr(robot, "now", robot.now + 110) or robot.runner.tick()]
    robot.do(go("lab"))
    assert [(one.status, one.say) for one in robot.outcomes[-4:-1]] == [
        ("succeeded", ""),
        ("scheduled", "I am about to go to the ward."),
        ("started", ""),
    ]


def test_a_stop_after_the_notice_holds_the_job(robot):
    robot.do(ROUND)
    robot.wait(3595)
    robot.do(STOP)
    robot.wait(30)
    assert robot.done == ["stop"]
    robot.do(RESUME)
    robot.wait()
    assert robot.done == ["stop", "ward"]


@pytest.mark.parametrize("timing", [{"delay": 40}, {"when": OPEN}], ids=["near", "when"])
@pytest.mark.parametrize("carries_on", [True, False])
def test_a_nearer_job_waits_for_carry_on_and_its_lapse_is_said(robot, timing, carries_on):
    robot.facts[OPEN.text] = False
    robot.do(go("hall", **timing))
    robot.do(STOP)
    robot.facts[OPEN.text] = True
    robot.wait(50)
    assert (robot.done, robot.said) == (["stop"], ["I am waiting for permission to go to the hall."])
    if carries_on:
        robot.do(RESUME)
    robot.wait(11)
    assert robot.done[1:] == ["hall"] * carries_on
    assert robot.said[1:] == ["I am no longer going to go to the hall."] * (not carries_on)


def test_a_held_job_keeps_its_own_time_and_outlasts_another_task_and_stop(robot):
    robot.do(go("hall", delay=200))
    robot.do(STOP)
    robot.meanwhile = [lambda: robot.hear(STOP)]
    robot.do(go("lab"))
    robot.do(RESUME)
    robot.wait(199)
    assert robot.done == ["stop", "lab", "stop", "lab"]
    robot.wait(1)
    assert robot.done[4:] == ["hall"]


def test_carry_on_during_another_task_takes_up_a_held_scheduled_job(robot):
    robot.do(go("hall", delay=200))
    robot.do(STOP)
    robot.meanwhile = [lambda: robot.hear(RESUME)]
    robot.do(go("lab"))
    robot.wait(200)
    assert robot.done == ["stop", "lab", "hall"]


def test_the_later_part_of_an_interrupted_plan_is_not_lost_in_silence(robot):
    robot.meanwhile = [lambda: robot.hear(STOP)]
    robot.do(go("pharmacy"), ROUND)
    robot.wait(3600)
    assert robot.done == ["pharmacy", "stop"]
    assert robot.said == [
        f"I am {words} to go to the ward at 08:00." for words in ("waiting for permission", "no longer going")
    ]


def test_cancel_everything_drops_all_beyond_resuming(robot):
    robot.do(ROUND)
    robot.do(go("hall", delay=5))
    robot.meanwhile = [lambda: robot.hear(DROP_ALL)]
    robot.do(go("lab"))
    robot.do(RESUME)
    robot.wait(3600)
    assert robot.done == ["lab", "stop"] and not robot.runner.pending
    assert robot.said == [
        "I am no longer going to go to the hall.",
        "I am no longer going to go to the ward at 08:00.",
        "I have nothing to carry on with.",
    ]


def test_a_stop_function_can_still_empty_the_schedule(robot):
    robot.runner.on("stop")(lambda step, cancelled: robot.runner.cancel())
    robot.do(ROUND)
    robot.do(STOP)
    assert not robot.runner.pending and robot.said == []


@pytest.mark.parametrize("steps", [(), (STOP,)], ids=["no steps", "a stop"])
@pytest.mark.parametrize("called_off", ["trip", "resumption"])
@pytest.mark.parametrize("stopped_first", [True, False])
def test_what_was_called_off_is_never_carried_on(robot, steps, called_off, stopped_first):
    def call_off():
        if stopped_first:
            robot.hear(STOP)
        robot.hear(*steps, replaces=called_off)

    robot.meanwhile = [lambda: robot.hear(STOP), call_off]
    robot.do(go("hall"), plan_id="trip")
    robot.do(RESUME, plan_id="resumption")
    robot.do(RESUME)
    assert robot.done.count("hall") == 2 and robot.said == ["I have nothing to carry on with."]


def test_never_mind_outside_a_conversation_is_not_carried_on_either(robot):
    robot.do(ROUND)
    robot.meanwhile = [lambda: robot.hear(Step("stop", property="task"))]
    robot.do(go("hall"))
    robot.do(RESUME)
    robot.wait(3600)
    assert robot.done == ["hall", "stop", "ward"]


@pytest.mark.parametrize(("speaker", "after", "is_kept"), [("ann", 5, False), ("bob", 5, True), ("ann", 90, True)])
def test_never_mind_drops_a_far_job_only_if_the_speaker_has_just_given_it(robot, speaker, after, is_kept):
    robot.do(ROUND, speaker="ann")
    robot.wait(after)
    robot.do(Step("stop", property="task"), speaker=speaker)
    assert robot.runner.pending == is_kept


def test_calling_one_job_off_leaves_the_others_to_carry_on(robot):
    robot.meanwhile = [lambda: robot.hear(STOP, replaces="second")]
    robot.hear(go("hall"), plan_id="first")
    robot.do(go("lab"), plan_id="second")
    robot.do(RESUME)
    assert robot.done == ["hall", "stop", "hall"]


@pytest.mark.parametrize("between", [lambda robot: robot.wait(31), lambda robot: robot.do(go("lab"))])
@pytest.mark.parametrize(("steps", "goes_on"), [((TWO_METRES,), False), ((go("hall"), TWO_METRES), True)])
def test_a_blind_move_is_not_carried_on_late_or_from_elsewhere(robot, between, steps, goes_on):
    robot.meanwhile = [lambda: robot.hear(STOP) or (None if goes_on else REST)]
    robot.do(*steps)
    between(robot)
    robot.calls.clear()
    robot.do(RESUME)
    assert robot.calls == list(steps) * goes_on


def test_a_jump_of_the_wall_clock_releases_no_delay_and_runs_nothing_late(robot):
    robot.do(go("hall", delay=100))
    robot.do(ROUND)
    robot.jumped = 7200
    robot.wait(99)
    assert (robot.done, robot.said) == ([], ["I could not go to the ward at 08:00. Its time has passed."])
    robot.jumped = -7200
    robot.wait(1)
    assert robot.done == ["hall"]


@pytest.mark.parametrize(("clock", "done"), [("now", ["hall", "ward"]), ("jumped", ["hall"])])
def test_a_step_may_be_late_for_the_one_before_it_but_not_for_a_jump(robot, clock, done):
    def take_two_hours():
        for _ in range(240 if clock == "now" else 1):
            setattr(robot, clock, getattr(robot, clock) + (30 if clock == "now" else 7200))
            robot.runner.tick()

    robot.meanwhile = [take_two_hours]
    robot.do(go("hall"), ROUND)
    assert robot.done == done


def test_delays_on_the_systems_clock_follow_the_monotonic_one(monkeypatch):
    wall, outcomes = [1e9], []
    monkeypatch.setattr(time, "time", lambda: wall[0])
    runner = PlanRunner(clock=time.time, report=outcomes.append)
    runner.on("go")(lambda step, cancelled: None)
    runner.submit(Plan("ok", (go("hall", delay=3600),)))
    wall[0] += 7200
    runner.tick()
    assert runner.pending and not runner.busy


@pytest.mark.parametrize(("deaf_for", "done"), [(3630, ["stop", "ward"]), (3700, ["stop"])])
def test_nothing_scheduled_starts_while_nobody_can_hear_a_stop(robot, deaf_for, done):
    robot.do(ROUND)
    robot.runner.lose_hearing()
    robot.wait(3600)
    robot.wait(deaf_for - 3600)
    assert robot.done == ["stop"]
    robot.runner.regain_hearing()
    robot.wait()
    assert robot.done == done
    missed = "I am no longer going to go to the ward at 08:00. Its time has passed."
    assert robot.said[-1] == ("I am about to go to the ward." if "ward" in done else missed)


def test_it_is_all_said_in_italian_too(robot):
    robot.do(ROUND, language="it")
    robot.do(go("hall", delay=5), language="it")
    robot.do(STOP, language="it")
    robot.wait(3600)
    assert [sentence.split()[1] for sentence in robot.said] == ["aspettando", "ancora", "ho", "per"]


TIMINGS = st.sampled_from([{}, {"delay": 20}, {"delay": 400}, {"at": "07:10"}, {"when": OPEN}])
EVENTS = st.one_of(
    st.tuples(st.just("job"), TIMINGS),
    st.tuples(st.just("wait"), st.sampled_from([1, 25, 59, 350])),
    st.tuples(st.just("jump"), st.sampled_from([-5000, 5000])),
    st.tuples(st.just("call off"), st.integers(0, 5)),
    st.tuples(st.sampled_from(["stop", "resume", "drop all", "door", "deaf", "hearing"]), st.none()),
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(EVENTS, max_size=16))
def test_a_job_runs_once_at_most_never_early_and_never_against_a_stop(events):
    robot = Robot()
    robot.facts[OPEN.text] = False
    earliest, cancelled, stopped_at, unheard = {}, set(), {}, set()
    for kind, value in events:
        waiting, before = set(earliest) - set(robot.done), len(robot.calls)
        if kind == "job":
            name = str(len(earliest))
            earliest[name] = robot.now + value.get("delay", 0)
            robot.hear(go(name, **value), plan_id=name)
        elif kind == "jump":
            robot.jumped += value
        elif kind == "door":
            robot.facts[OPEN.text] = not robot.facts[OPEN.text]
        elif kind == "call off":
            cancelled |= {str(value)} & waiting
            robot.hear(replaces=str(value))
        elif kind == "drop all":
            cancelled |= waiting
            robot.hear(DROP_ALL)
        elif kind == "stop":
            stopped_at |= dict.fromkeys(waiting, robot.now)
            robot.hear(STOP)
        elif kind == "resume" and not unheard:
            stopped_at.clear()
            robot.hear(RESUME)
        elif kind == "deaf":
            unheard |= waiting
            robot.runner.lose_hearing()
        elif kind == "hearing":
            unheard.clear()
            robot.runner.regain_hearing()
        robot.wait(value if kind == "wait" else 0)
        for step in robot.calls[before:]:
            if step.destination:
                name = step.destination.kind
                assert robot.done.count(name) == 1 and robot.now >= earliest[name] and name not in cancelled | unheard
                if name in stopped_at:
                    assert f"I am about to go to the {name}." in robot.said
                    assert step.at or robot.now - stopped_at[name] > 300
    robot.runner.cancel()
    last = {outcome.plan_id: outcome.status for outcome in robot.outcomes}
    assert {"started", "scheduled"}.isdisjoint(last.values())

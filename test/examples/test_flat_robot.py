"""The demo's robot, given plans with no ROS between."""

import math
from dataclasses import replace

import pytest
from flat import Flat
from flat_plans import FRUIT, ME, any_of, plan, said, the
from flat_robot import carry_out

from frame_parser_ros.semantics.plan import Amount, Condition, Relation, Step

OFFICE, TABLE = the("office"), the("kitchen_table")


def after(*steps):
    flat = Flat.demo()
    assert {outcome.status for outcome in carry_out(flat, plan(*steps))} <= {"started", "succeeded", "skipped"}
    return flat


def changes(flat):
    return dict(flat.locations.items() - Flat.demo().locations.items())


def test_a_thing_found_by_its_words_goes_to_a_person_found_by_their_looks():
    bottle = said("a blue bottle", attributes=("blue",), any=True)
    jacket = Relation("wearing", said("a blue coat", attributes=("blue",)))
    person = said("the person", relations=(jacket, Relation("in", OFFICE)))
    flat = after(Step("find", bottle), Step("pick", bottle), Step("bring", bottle, person=person))
    assert changes(flat) == {"blue_bottle": "robin"}


def test_counts_and_exceptions_are_kept_to():
    fruit = said("all the fruit", count="all", at=TABLE, except_=(said("the melon"),))
    assert changes(after(Step("bring", fruit, destination=the("bed")))) == {"apple": "bed", "banana": "bed"}
    assert list(changes(after(Step("bring", any_of(*FRUIT, count=2), person=ME))).values()) == ["owner"] * 2


def test_it_finds_out_and_comes_back_to_tell():
    flat = after(
        Step("count", said("people", "person", at=OFFICE), person=ME),
        Step("describe", said("the lightest fruit", attributes=("lightest",), at=TABLE), person=ME),
        Step("describe", said("the person", at=the("bedroom")), property="pose", person=the("kim")),
    )
    assert flat.heard == [("owner", "count", "2"), ("owner", "describe", "banana"), ("kim", "describe", "lying")]


@pytest.mark.parametrize("action", ["guide", "follow"])
def test_whoever_was_greeted_is_spoken_to_and_accompanied(action):
    kim = said("Kim", "person", name="Kim", at=OFFICE)
    flat = after(Step("greet", person=kim), Step("tell", content="hi"), Step(action, person=kim, destination=TABLE))
    assert flat.heard == [("kim", "greet", ""), ("kim", "tell", "hi")]
    assert (changes(flat), flat.robot) == ({"kim": "kitchen_table"}, (5, 1))


def test_a_place_counts_at_whichever_mention_first_gives_it():
    mug = the("mug", at=TABLE)
    assert after(Step("place", mug, destination=the("bed")), Step("pick", mug)).held == "mug"
    steps = Step("find", replace(mug, relations=())), Step("pick", replace(mug, relations=(Relation("in", OFFICE),)))
    assert carry_out(Flat.demo(), plan(*steps))[-1].say.endswith("I cannot see the mug.")


def test_a_condition_is_read_from_the_flat():
    door, lamp = the("front_door"), the("lamp")
    is_open, is_off = Condition("it is open", door, "open"), Condition("it is off", lamp, "off")
    assert after(Step("close", door, if_=is_open), Step("switch_on", lamp, if_=is_off)).states == {"lamp": "on"}


def test_slowly_is_half_as_fast():
    usual, slow = (after(Step("go", destination=OFFICE, manner=manner)) for manner in ((), ("slowly",)))
    assert len(slow.trail) == pytest.approx(2 * len(usual.trail), abs=3)


def test_it_moves_by_measure():
    turn = Step("turn", direction="left", amount=Amount("", math.pi / 2, "rad"))
    flat = after(turn, Step("go", direction="backward", amount=Amount("", 0.5, "m"), repeat=2))
    assert (flat.robot, flat.heading) == ((0, -1), math.pi / 2)


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (Step("pick", the("mug"), source=the("desk")), "I cannot see the mug."),
        (Step("greet", person=said("the person", at=OFFICE)), "I see 2 that might be the person."),
        (Step("count", said("happy people", attributes=("happy",))), "I do not know what to look for."),
        (Step("greet", person=the("sofa")), "That is no person."),
        (Step("pick", the("sofa")), "It cannot be carried."),
        (Step("open", the("lamp")), "It does not work that way."),
    ],
)
def test_it_says_why_it_failed_and_changes_nothing(step, reason):
    flat = Flat.demo()
    assert carry_out(flat, plan(step))[-1].say.endswith(reason)
    assert (changes(flat), flat.states, flat.heard) == ({}, {}, [])


@pytest.mark.parametrize(
    "step", [Step("go", destination=said("the garage")), Step("pick", the("mug"), manner=("gently",))]
)
def test_a_plan_that_it_cannot_finish_is_not_begun(step):
    flat = Flat.demo()
    assert {outcome.status for outcome in carry_out(flat, plan(Step("go", destination=OFFICE), step))} == {"refused"}
    assert flat.robot == (0, 0)

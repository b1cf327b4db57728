"""Fast Downward solves the problems, and the solutions are carried out in the demo's flat."""

import random
import re
from dataclasses import replace

import pytest
from flat import Flat
from flat_pddl import Executive, solve
from flat_plans import FRUIT, ME, WORLD, any_of, plan, said, the
from hypothesis import given, settings
from hypothesis import strategies as st
from unified_planning.io import PDDLReader
from unified_planning.model import DurativeAction

from frame_parser_ros import FrameParserError
from frame_parser_ros.parsing.semantic_map import Entity, SemanticMap
from frame_parser_ros.planners.forms import domain, render
from frame_parser_ros.planners.pddl_names import entity_name, text_of, words_name
from frame_parser_ros.semantics.plan import Amount, Condition, Plan, Relation, Step

KITCHEN, MUG, KIM = the("kitchen"), the("mug"), the("kim")


def solved(*steps, world=WORLD):
    return solve(render("pddl", plan(*steps), world))


def carried_out(*steps):
    flat = Flat.demo()
    Executive(flat).carry_out(solution := solved(*steps))
    return flat, solution


def changes(flat):
    return dict(flat.locations.items() - Flat.demo().locations.items())


def test_the_planner_adds_the_moves_and_the_mug_ends_at_the_sofa():
    flat, solution = carried_out(Step("bring", MUG, destination=the("sofa")))
    assert [action[:3] for action in solution] == [
        ("move", "start-place", "kitchen_table"),
        ("pick", "mug", "kitchen_table"),
        ("move", "kitchen_table", "sofa"),
        ("place", "mug", "sofa"),
    ]
    assert (changes(flat), flat.robot) == ({"mug": "sofa"}, (1, 5))


def test_goals_are_met_in_order_even_where_one_undoes_another():
    door = the("front_door")
    flat, solution = carried_out(
        Step("open", door),
        Step("go", destination=the("bedroom"), via=(the("kitchen", relation="through"),)),
        Step("close", door),
        Step("switch_on", the("lamp"), repeat=2),
    )
    assert [action[0] for action in solution] == "move open go go move close move switch_on switch_on".split()
    assert [action[2] for action in solution if action[0] == "go"] == ["kitchen", "bedroom"]
    assert flat.states == {"front_door": "closed", "lamp": "on"}


def test_each_mention_of_any_fruit_is_one_fruit_and_two_fruits_are_two_others():
    fruit = any_of(*FRUIT)
    flat, _ = carried_out(
        Step("find", fruit),
        Step("pick", fruit),
        Step("bring", fruit, person=KIM),
        Step("bring", any_of(*FRUIT, count=2), destination=the("bed")),
    )
    assert changes(flat) == {"apple": "kim", "banana": "bed", "melon": "bed"}


def test_the_planner_chooses_among_alternatives():
    steps = Step("go", destination=the("bed")), Step("bring", the("mug", or_=(the("book"),)), person=ME)
    assert "(to_pick step_2 mug)" in render("pddl", plan(*steps), WORLD)
    assert changes(carried_out(*steps)[0]) in ({"book": "owner"}, {"mug": "owner"})


def test_people_are_guided_and_told_what_was_found_out():
    flat, _ = carried_out(
        Step("greet", person=KIM),
        Step("guide", person=KIM, destination=KITCHEN),
        Step("count", said("fruits"), source=the("kitchen_table"), person=KIM),
        Step("describe", the("robin"), property="gesture", person=the("owner")),
        Step("tell", person=the("alex"), content="Dinner's at 8; (really)"),
    )
    assert changes(flat) == {"kim": "kitchen"}
    assert flat.heard == [
        ("kim", "greet", ""),
        ("kim", "report", "3"),
        ("owner", "report", "waving"),
        ("alex", "tell", "Dinner's at 8; (really)"),
    ]


def test_what_the_map_lacks_is_searched_for_where_the_speaker_said():
    flat = Flat.demo()
    step = Step("bring", said("a sponge", any=True), source=the("sink"), destination=the("desk"))
    Executive(flat).carry_out(solved(step, world=WORLD.updated(removed_ids=["sponge"])))
    assert changes(flat) == {"sponge": "desk"}


def test_the_robot_goes_to_a_speaker_of_whom_the_map_says_nothing():
    assert carried_out(Step("go", destination=ME))[0].robot == (0, 5)


def test_the_speaker_is_believed_over_the_map():
    solution = solved(Step("inform", MUG, destination=the("desk")), Step("pick", MUG))
    assert [action[:3] for action in solution[1:]] == [("find", "mug", "desk"), ("pick", "mug", "desk")]


def test_a_place_counts_at_whichever_mention_first_gives_it():
    placed = replace(MUG, relations=(Relation("on", the("desk")),))
    solution = solved(Step("find", MUG), Step("place", placed, destination=the("bed")), Step("pick", placed))
    assert [action[2] for action in solution if action[0] == "pick"] == ["desk", "bed"]


def test_a_neighbour_tells_which_furniture_is_meant_and_moves_none():
    sofa = the("sofa", relations=(Relation("near", the("lamp")),))
    assert [action[:3] for action in solved(Step("go", destination=sofa))] == [("go", "start-place", "sofa")]


def test_all_that_is_said_of_what_is_counted_is_in_its_words():
    people = said("people", relations=(Relation("wearing", said("red shirts")),))
    assert solved(Step("count", people, source=the("office")))[1][3] == "people wearing red shirts"


def test_a_robot_in_the_map_starts_where_it_is_with_what_it_holds():
    world = WORLD.updated([Entity("robot", location="bed"), Entity("mug", location="robot")])
    assert [action[:2] for action in solved(Step("place", MUG, destination=the("bed")), world=world)] == [
        ("place", "mug")
    ]


def test_without_a_map_the_words_are_the_names():
    solution = solved(Step("bring", said("the Red cup"), destination=said("room 12", relation="behind")), world=None)
    assert solution[-1][:5] == ("place", "the Red cup", "room 12", "room 12", "behind")


def test_any_id_and_any_words_stay_what_they_were():
    ids = ["Room 12", "room 12", "Küche", "12b", "move", "entity", "step_1", "and", "start-place", "a) (:goal (and"]
    words = ") (to_pick step_1 mug) ; \n?x - 好"
    steps = [*(Step("go", destination=the(one)) for one in ids), Step("tell", content=words)]
    solution = solved(*steps, world=SemanticMap(map(Entity, ids)))
    assert [action[2] for action in solution[:-1]] == ids
    assert solution[-1][3:5] == ("tell", words)


@settings(derandomize=True)
@given(st.text(min_size=1))
def test_a_name_is_one_token_that_reads_back(text):
    for name in (entity_name(text), words_name(text), words_name(text, 12)):
        assert re.fullmatch("[a-z][a-z0-9_-]*", name)
        assert text_of(name.upper()) == text


@pytest.mark.parametrize(
    ("step", "named"),
    [
        (Step("open", the("front_door"), if_=Condition("it is hot")), "`if`"),
        (Step("pick", MUG, when=Condition("Kim comes")), "`when`"),
        (Step("follow", person=KIM, until=Condition("I say so")), "`until`"),
        (Step("pick", MUG, delay=60), "`delay`"),
        (Step("pick", MUG, at="08:00"), "`at`"),
        (Step("go", destination=KITCHEN, avoid=(the("hall"),)), "`avoid`"),
        (Step("go", destination=KITCHEN, manner=("slowly",)), "`manner`"),
        (Step("go", direction="forward", amount=Amount("a metre", 1, "m")), "`direction`"),
        (Step("go", destination=the("sofa", relation="behind")), "`behind`"),
        (Step("cut", the("apple"), instrument=said("a knife")), "`instrument`"),
        (Step("pick", said("the bottle", candidates=("red_bottle", "blue_bottle"))), "might be red_bottle"),
        (Step("go", destination=said("the garage")), "lacks 'the garage'"),
        (Step("pick", said("all the socks", count="all"), source=the("bed")), "all the socks"),
        (Step("bring", any_of(*FRUIT, count=4), person=ME), "too few"),
        (Step("bring", MUG, person=KIM, destination=said("the garage")), "lacks 'the garage'"),
        (Step("pick", the("mug", "book")), "one hand"),
        (Step("wave", repeat=10**9), "limit"),
    ],
)
@pytest.mark.parametrize("form", ["pddl", "plansys2"])
def test_what_pddl_cannot_hold_is_an_error_that_names_it(form, step, named):
    with pytest.raises(FrameParserError, match=named):
        render(form, plan(Step("go", destination=the("hall")), step), WORLD)


def test_a_withheld_plan_is_an_error_with_its_question():
    with pytest.raises(FrameParserError, match="Which bottle"):
        render("pddl", Plan("uncertain", withheld=(Step("pick", MUG),), question="Which bottle?"), WORLD)


def random_step(rng):
    things = [MUG, FRUITS, any_of(*FRUIT), said("a sock", any=True), the("book", at=the("desk"))]
    places = [KITCHEN, the("sofa"), KIM, MUG, FRUITS, said("here", "place"), ME]
    choices = {"object": things, "person": [KIM, ME, said("Jo", "person", at=KITCHEN)]}
    action, slots = rng.choice(list(SHAPES.items()))
    slots = [slot.strip("?") for slot in slots.split() if "?" not in slot or rng.random() < 0.3]
    return Step(action, **{slot: rng.choice(choices.get(slot, places)) for slot in slots})


FRUITS = any_of(*FRUIT)
SHAPES = {
    "go": "destination",
    "find": "object source?",
    "pick": "object source? place?",
    "bring": "object person source?",
    "place": "object destination",
    "release": "object?",
    "follow": "person destination?",
    "guide": "person destination source?",
    "count": "object person? source?",
    "describe": "object person?",
    "greet": "person? place?",
    "clean": "object",
    "wait": "destination?",
}


def test_every_problem_that_is_written_has_a_solution():
    rng, lengths = random.Random(0), []
    while len(lengths) < 8:
        try:
            problem = render("pddl", plan(*(random_step(rng) for _ in range(4))), WORLD)
        except FrameParserError:
            continue
        lengths.append(len(solve(problem)))
    assert min(lengths) >= 4


def test_plansys2_gets_the_same_problem_and_the_same_actions_as_durative_ones():
    steps = plan(Step("bring", MUG, person=KIM), Step("tell", content="Hi there"))
    classical, timed = (
        PDDLReader().parse_problem_string(domain(form), render("pddl", steps, WORLD)) for form in ("pddl", "plansys2")
    )
    for plain, durative in zip(classical.actions, timed.actions, strict=True):
        assert isinstance(durative, DurativeAction)
        assert (plain.name, plain.parameters) == (durative.name, durative.parameters)
        assert {c for group in durative.conditions.values() for c in group} == set(plain.preconditions[0].args)
        assert {e for group in durative.effects.values() for e in group} == set(plain.effects)

    *knowledge, goal = render("plansys2", steps, WORLD).splitlines()
    facts = [" ".join([fact.fluent().name, *map(str, fact.args)]) for fact in timed.explicit_initial_values]
    instances = [f"set instance {one.name} {one.type}" for one in timed.all_objects]
    assert knowledge == [*instances, *(f"set predicate ({fact})" for fact in facts)]
    assert goal == "set goal (and (done step_1) (done step_2) (done step_3))"

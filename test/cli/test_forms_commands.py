"""`parse --as` and `domain`."""

from xml.etree.ElementTree import fromstring

import pytest
from flat import MAP, Flat
from flat_pddl import Executive, solve

from frame_parser_ros.cli import options
from frame_parser_ros.cli.main import main
from frame_parser_ros.planners.forms import FORMS


def test_the_command_offers_every_form():
    assert options.FORMS == FORMS


@pytest.mark.parametrize(
    ("form", "part"), [("pddl", "(:action pick"), ("plansys2", "(:durative-action pick"), ("bt", '<Action ID="Pick">')]
)
def test_each_form_has_its_domain(capsys, form, part):
    assert main(["domain", form]) == 0
    assert part in capsys.readouterr().out


def test_a_sentence_is_solved_by_a_planner_and_carried_out_in_the_flat(capsys):
    assert main(["parse", "--as", "pddl", "--map", str(MAP), "take the mug to the sofa and open the door"]) == 0
    flat = Flat.demo()
    Executive(flat).carry_out(solve(capsys.readouterr().out))
    assert (flat.locations["mug"], flat.states) == ("sofa", {"front_door": "open"})


def test_a_sentence_becomes_a_tree(capsys):
    assert main(["parse", "--as", "bt", "go to the kitchen and open the fridge"]) == 0
    assert [node.tag for node in fromstring(capsys.readouterr().out).find("BehaviorTree/Sequence")] == ["Go", "Open"]


def test_what_a_form_cannot_hold_fails_the_run_and_the_next_sentence_is_still_written(capsys):
    assert main(["parse", "--as", "plansys2", "--map", str(MAP), "turn left", "go to the kitchen"]) == 2
    written = capsys.readouterr()
    assert written.err == "frame-parser: 'turn left': PDDL cannot hold the `direction` of the step `turn`\n"
    assert written.out.count("set goal") == written.out.count("(to_go step_1 kitchen)") == 1

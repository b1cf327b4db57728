from dataclasses import replace

import pytest

from frame_parser_ros import Argument, Command, Frame
from frame_parser_ros.parsing.hearing.alternatives import mend_names


def command(verb, name, entity_id="", action="go", status="ok"):
    text = f"{verb} {name}"
    goal = Argument("Goal", name, name, len(verb) + 1, len(text), 1.0, entity_id=entity_id)
    return Command(text, status, frames=(Frame("Motion", action, verb, 1.0, (goal,)),))


UNKNOWN = command("go to", "chicken")
KNOWN = command("go to", "kitchen", "kitchen_1")


def test_the_first_hypothesis_that_names_something_known_wins():
    assert mend_names(UNKNOWN, [command("go to", "kitten"), KNOWN, command("go to", "hall", "hall_1")]) == replace(
        KNOWN, heard=UNKNOWN.text
    )


@pytest.mark.parametrize(
    ("best", "other"),
    [
        (command("go to", "hall", "hall_1"), KNOWN),
        (replace(UNKNOWN, status="not_a_command", frames=()), KNOWN),
        (UNKNOWN, replace(KNOWN, status="uncertain")),
        (UNKNOWN, command("go to", "kitchen", "kitchen_1", action="turn")),
        (UNKNOWN, command("run to", "kitchen", "kitchen_1")),
    ],
    ids=["already known", "talk", "doubtful", "another action", "other words"],
)
def test_nothing_but_an_unknown_name_is_mended(best, other):
    assert mend_names(best, [other]) is best

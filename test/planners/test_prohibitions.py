import pytest

from frame_parser_ros import Parser
from frame_parser_ros.planners.prohibitions import forbids

PARSER = Parser.load()


@pytest.mark.parametrize(
    ("ban", "task", "forbidden"),
    [
        ("don't go there", "go to the hall", True),
        ("don't go there", "bring me the mug", True),
        ("don't go there", "tell Kim that lunch is ready", False),
        ("don't follow me", "follow Kim", True),
        ("don't follow Lee", "follow Kim", False),
        ("don't follow me", "go to the hall", False),
        ("don't go to the lounge", "go to the living room", True),
        ("don't go to the garage", "go to the hall", False),
        ("don't go to the garage", "take the box to the garage", True),
        ("don't turn left", "turn right", False),
        ("don't take the mugs", "pick up the cup", True),
        ("don't touch anything", "pick up the cup", True),
        ("don't spill it", "bring me the mug", False),
        ("don't open the oven", "open the window", False),
        ("don't stop", "stop", False),
    ],
)
def test_what_a_prohibition_forbids(ban, task, forbidden):
    (banned,), (wanted,) = PARSER.parse(ban).withheld, PARSER.parse(task).frames
    assert forbids(banned, wanted, PARSER.language) is forbidden

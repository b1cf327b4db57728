"""The benchmark's judge passes the right plan, and no plan that misses a part of the command."""

import pytest
from flat_plans import ME, plan, said, the
from robocup import Scene, judge

from frame_parser_ros.semantics.plan import Step

PLACES = ["attic", "desk", "sink"]
DESK, SINK = the("desk"), the("sink")


def go(place):
    return {"action": "go_to", "location_to_go": place}


def say(about):
    return {"action": "say_with_context", "user_instruction": "", "previous_command_info": about}


def person(*attributes, **more):
    return said("the person", attributes=attributes, **more)


def toy(*attributes, **more):
    return said("a toy", attributes=attributes, any=not attributes, **more)


JO = said("Jo", "person", name="Jo", at=DESK)
MEET_JO = [go("desk"), {"action": "find_person_by_name", "name": "Jo"}]
BACK = go("start_location")
# A gold plan, the right steps, and wrong ones.
CASES = [
    (
        [go("desk"), {"action": "pick_object", "object_to_pick": "toy"}, BACK, {"action": "give_object"}],
        [Step("bring", toy(), source=DESK, person=ME)],
        [[Step("bring", toy(), person=ME)], [Step("pick", toy(), source=DESK)]],
    ),
    (
        [*MEET_JO, say("introduction"), {"action": "follow_person_until", "destination": "sink"}],
        [Step("greet", person=JO), Step("follow", person=JO, destination=SINK)],
        [[Step("greet", person=JO), Step("follow", person=JO)], [Step("follow", person=JO, destination=SINK)]],
    ),
    (
        [*MEET_JO, go("sink"), MEET_JO[1]],
        [Step("find", JO), Step("find", JO, source=SINK)],
        [[Step("find", JO)], [Step("go", destination=DESK), Step("go", destination=SINK)]],
    ),
    (
        [go("desk"), {"action": "find_person", "attribute_value": "waving person"}, say("the time")],
        [Step("tell", person=person("waving", at=DESK), content="the time")],
        [
            [Step("tell", person=person("waving"), content="the time")],
            [Step("tell", person=person("waving", at=DESK), content="a joke")],
        ],
    ),
    (
        [go("desk"), {"action": "count", "target_to_count": "people wearing red coats"}, BACK, say("count")],
        [Step("count", person("red", "coat"), source=DESK)],
        [[Step("count", person("red"), source=DESK)], [Step("count", person("red", "coat"))]],
    ),
    (
        [
            go("desk"),
            {"action": "get_visual_info", "measure": "thinnest", "object_category": "toy"},
            BACK,
            say("get_visual_info"),
        ],
        [Step("describe", toy("thinnest", at=DESK))],
        [[Step("describe", toy("lightest", at=DESK))], [Step("describe", toy("thinnest"))]],
    ),
]


@pytest.mark.parametrize(("gold", "right", "wrong"), CASES)
def test_only_the_whole_command_ends_in_the_right_state(gold, right, wrong):
    verdicts = [judge(plan(*steps), Scene(gold, PLACES, seed=0))[0] for steps in (right, [], *wrong)]
    assert verdicts == ["right", "withheld", "wrong", "wrong"]

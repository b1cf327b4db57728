import pytest
from care_home import HOME

from frame_parser_ros import Parser

PARSER = Parser.load()


def thing_of(text):
    plan = PARSER.parse(text, HOME).plan
    (step,) = (*plan.steps, *plan.withheld)
    return step.object or step.destination


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("go to desk eleven", "desk_11"),
        ("go to room three ten", "room_310"),
        ("go to the drop off point", "drop_off"),
        ("go to the A and E ward", "ae"),
        ("go to the end of the trolley", "trolley"),
        ("pick up the jug on the trolley", "jug_green"),
        ("take the jug from desk one", "jug_white"),
        ("in the library switch on the fan", "fan_library"),
        ("switch off the fans", "fan_canteen fan_library fan_porch"),
        ("switch off all the fans except the one in the porch", "fan_canteen fan_library"),
        ("bring me both jugs", "jug_green jug_white"),
        ("bring me everything on the trolley", "jug_green pear"),
        ("bring Amara her scarf", "scarf"),
        ("bring me Mr Lund's scarf", ""),
        ("go to room 7B", ""),
        ("switch on the fan in the garage", ""),
        ("bring me the piano", ""),
    ],
)
def test_what_a_thing_is_in_the_map(text, ids):
    assert sorted(thing_of(text).entity_ids) == ids.split()
    assert not ids or PARSER.parse(text, HOME).plan.status == "ok"


def test_an_exception_that_the_map_cannot_tell_leaves_every_entity_a_candidate():
    jugs = thing_of("bring me all the jugs except the purple one")
    assert (jugs.entity_ids, sorted(jugs.candidates)) == ((), ["jug_green", "jug_white"])


def test_an_excepted_thing_is_never_the_answer_in_frames_either():
    command = PARSER.parse("close all the gates except the porch gate", HOME)
    assert [argument.entity_id for frame in command.withheld for argument in frame.arguments] == [""]


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("bring me the jug", "The green one or the white one?"),
        ("go to the desk", "The one in the library or the one in the porch?"),
        ("go to the room", "Which room do you mean?"),
    ],
)
def test_a_particular_thing_with_several_candidates_is_asked_about_and_no_frame_runs(text, question):
    command = PARSER.parse(text, HOME)
    assert (command.plan.status, command.plan.question) == ("uncertain", question)
    assert (command.frames, command.question) == ((), question)
    assert any(argument.candidates for argument in command.withheld[0].arguments)


def test_a_jug_may_be_any():
    jug = thing_of("bring me a jug")
    assert (jug.any, jug.entity_ids, jug.candidates) == (True, (), ("jug_green", "jug_white"))


def test_a_name_that_the_map_lacks_is_a_question_if_the_owner_wants_one():
    parser = Parser(PARSER.model)
    parser.ask_unknown_names = True
    assert parser.parse("go to the garage", HOME).plan.question == "I do not know the garage. What do you mean?"
    assert parser.parse("bring me the pear", HOME).plan.status == "ok"

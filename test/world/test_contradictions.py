"""A care home's map, through the whole parser."""

import pytest

from frame_parser_ros import FrameParserError, Parser
from frame_parser_ros.parsing.semantic_map import SemanticMap

PARSER = Parser.load()
HOME = SemanticMap.from_yaml("""\
version: 1
entities:
  - {id: kitchen, type: room}
  - {id: lounge, type: room}
  - {id: room_7, type: room}
  - {id: room_308, type: room}
  - {id: ward, type: room, names: [Ward Eleven]}
  - {id: office, type: room, names: [P&L office]}
  - {id: table_2, type: table, location: kitchen}
  - {id: table_15, type: table, location: lounge}
  - {id: rack, type: shelf, names: [Shelf C-4]}
  - {id: fan, type: fan, location: lounge}
  - {id: novel, type: book, location: lounge}
  - {id: mints, type: sweets, names: [tictac]}
  - {id: jug, type: jug, names: ["Kim's jug"]}
  - {id: red, type: cup, attributes: red}
  - {id: blue, type: cup, attributes: blue}
  - {id: okafor, type: person, names: [Mrs Okafor, Grace]}
  - {id: lund, type: person, names: [Mr Lund]}
  - {id: p1, type: pills, owner: okafor}
  - {id: c1, type: coat, owner: okafor}
  - {id: c2, type: coat, owner: lund}
""")


def grounded(text):
    command = PARSER.parse(text, HOME)
    (frame,) = (*command.frames, *command.withheld)
    argument = frame.slot("object") or frame.slot("destination")
    return argument.entity_id or argument.candidates


@pytest.mark.parametrize(
    ("text", "entity"),
    [
        ("go to table fifteen", "table_15"),
        ("go to table two in the kitchen", "table_2"),
        ("go to room three oh eight", "room_308"),
        ("go to room three hundred and eight", "room_308"),
        ("go to room number seven", "room_7"),
        ("go to ward 11", "ward"),
        ("go to shelf C four", "rack"),
        ("go to the P and L office", "office"),
        ("bring me the tic tacs", "mints"),
        ("bring me Grace's pills", "p1"),
        ("bring Mr Lund his coat", "c2"),
        ("fetch Mrs Okafor's coat", "c1"),
        ("find Mister Lund", "lund"),
        ("turn on the fan near table fifteen", "fan"),
        ("bring the book from the kitchen", "novel"),
        ("bring me Kim's jug", "jug"),
    ],
)
def test_a_name_is_found_however_it_is_said(text, entity):
    assert grounded(text) == entity
    assert PARSER.parse(text, HOME).status == "ok"


@pytest.mark.parametrize(
    "text",
    ["bring me Mr Lund's pills", "bring Mr Lund his pills", "bring Tom his pills", "bring me Lee's jug",
     "find Mrs Lund",
     "go to room 7B", "go to room seven b", "go to room 8", "go to dock 2", "go to shelf C5", "turn on the kitchen fan",
     "turn on the fan in room 7", "turn on the garage fan"],
)  # fmt: skip
def test_what_the_words_contradict_is_not_even_a_candidate(text):
    assert grounded(text) == ()


@pytest.mark.parametrize(
    ("text", "unknown"),
    [
        ("go to room 8", "room 8"),
        ("go to room 7B", "room 7B"),
        ("take the book to Mrs Okafor in room 8", "room 8"),
        ("go to the kitchen through room 8", "room 8"),
        ("take the book to Julia", "Julia"),
        ("bring me the green cup", "the green cup"),
        ("turn on the kitchen fan", "the kitchen fan"),
        ("bring me all the cups except the green one", "the green one"),
    ],
)
def test_what_the_map_lacks_among_others_of_its_kind_is_asked_about(text, unknown):
    command = PARSER.parse(text, HOME)
    assert (command.plan.steps, command.frames) == ((), ())
    assert command.plan.question == f"I do not know {unknown}. What do you mean?"


@pytest.mark.parametrize("text", ["go to dock 2", "bring me the green towel", "count the green cups"])
def test_what_the_map_says_nothing_of_is_left_to_the_planner(text):
    assert PARSER.parse(text, HOME).plan.status == "ok"


def test_a_word_that_sounds_like_a_digit_is_one_only_in_a_bare_name():
    assert grounded("go to table too") == "table_2"
    assert grounded("go to the table too") == ("table_2", "table_15")


def test_an_owner_must_be_in_the_map():
    with pytest.raises(FrameParserError, match="map:3: no entity has the id Lund"):
        HOME.edited("version: 1\nentities:\n  - {id: hat, owner: Lund}")


def test_a_thing_named_by_what_it_is_not_is_left_to_the_plan():
    command = PARSER.parse("pick up the cup that is not the red cup", HOME)
    assert command.frames == ()
    assert command.plan.steps[0].object.entity_ids == ("blue",)

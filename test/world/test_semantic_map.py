import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from small_corpus import real_data

from frame_parser_ros.corpora.locations import require_corpus
from frame_parser_ros.evaluation.groundings import ground_huric, grounding_scores
from frame_parser_ros.languages.language import ENGLISH
from frame_parser_ros.parsing.semantic_map import Entity, Pose, SemanticMap
from frame_parser_ros.semantics.command import Argument, Command, Frame
from frame_parser_ros.semantics.errors import DataError

FLAT = """\
version: 1
entities:
  - {id: kitchen, type: room, pose: {x: 0, y: 0}}
  - {id: living_room, type: room, pose: {x: 9, y: 0, yaw: 1.5}}
  - {id: table_1, type: table, location: kitchen, pose: {x: 1, y: 0}}
  - {id: table_2, type: table, location: living_room, pose: {x: 9, y: 1}}
  - {id: sofa_1, type: sofa, pose: {x: 8.5, y: 1}}
  - {id: cup_1, type: cup, attributes: red, location: table_1, pose: {x: 1, y: 0}}
  - {id: cup_2, type: cup, attributes: [blue], location: table_2, pose: {x: 9, y: 1}}
  - {id: shelf}
  - {id: beer}
  - {id: glass}
  - {id: specs, names: [glasses]}
  - {id: 007, type: person, names: [John]}
  - {id: no, type: person, names: "Tom, the boss"}
  - {id: brewer, names: [coffee machine]}
"""
WORLD = SemanticMap.from_yaml(FLAT)


def argument(text, head=None, start=0, **more):
    return Argument("Theme", text, head or text.split()[-1], start, start + len(text), 1.0, **more)


def grounded(*arguments, world=WORLD, slots=None):
    frame = Frame("Taking", "pick", "take", 1.0, arguments, slots or {})
    return [
        found.entity_id or list(found.candidates)
        for found in world.ground(Command("", "ok", frames=(frame,))).frames[0].arguments
    ]


@pytest.mark.parametrize(
    ("text", "head", "expected"),
    [
        ("to the Kitchen", None, "kitchen"),
        ("into the living room", None, "living_room"),
        ("to the couch", None, "sofa_1"),
        ("the big couch", None, "sofa_1"),
        ("the lounge", None, "living_room"),
        ("the shelves", None, "shelf"),
        ("my glasses", None, "specs"),
        ("a glass", None, "glass"),
        ("the machine", None, "brewer"),
        ("a can of beer", "can", "beer"),
        ("to the kitchin", None, "kitchen"),
        ("the sofer", None, "sofa_1"),
        ("Jon", None, "007"),
        ("Tom", None, "no"),
        ("my boss", None, "no"),
        ("cup 2", "cup", "cup_2"),
        ("the red mug", None, "cup_1"),
        ("the kitchen table", None, "table_1"),
        ("the cup in the kitchen", "cup", "cup_1"),
        ("the cup on the table in the living room", "cup", "cup_2"),
        ("the cup that is next to the sofa", "cup", "cup_2"),
        ("the cup next to the red cup", "cup", "cup_2"),
        ("the room beside the kitchen", "room", "living_room"),
        ("the sofa behind the couch", "sofa", ["sofa_1"]),
        ("the cup", None, ["cup_1", "cup_2"]),
        ("the cup on the table", "cup", ["cup_1", "cup_2"]),
        ("the cup that is not in the kitchen", "cup", ["cup_1", "cup_2"]),
        ("the cup far from the sofa", "cup", ["cup_1", "cup_2"]),
        ("the kitten", None, ["kitchen"]),
        ("the washing machine", None, ["brewer"]),
        ("the dining room", None, ["kitchen", "living_room"]),
        ("the green cup", None, []),
        ("the kitchen door", None, []),
        ("the cap", None, []),
        ("the cable", None, []),
        ("Tim", None, []),
        ("it", None, []),
    ],
)
def test_a_phrase_gets_its_entity_or_its_candidates_and_never_a_guess(text, head, expected):
    assert grounded(argument(text, head)) == [expected]


@pytest.mark.parametrize(
    ("source", "expected"), [("from the kitchen", "cup_1"), ("from outside the kitchen", ["cup_1", "cup_2"])]
)
def test_the_source_tells_which_object_unless_it_denies_the_place(source, expected):
    both = argument("the cup"), argument(source, start=8)
    assert grounded(*both, slots={"object": 0, "source": 1}) == [expected, "kitchen"]


def test_a_man_is_a_person_but_no_woman():
    said = argument("the person"), argument("the guy"), argument("the woman")
    assert grounded(*said, world=SemanticMap([Entity("bob", "man")])) == ["bob", "bob", []]


def test_a_pronoun_means_the_whole_phrase_that_it_stands_for():
    assert grounded(argument("it", start=30, referent="cup"), argument("the blue cup")) == ["cup_2", "cup_2"]


def test_an_update_gives_a_new_map_and_leaves_the_old():
    newer = WORLD.updated([Entity("sofa_1", "sofa", pose=Pose(1, 2)), Entity("pen")], ["cup_1", "never there"])
    assert grounded(argument("the cup"), argument("the pens"), world=newer) == ["cup_2", "pen"]
    assert (newer.entities["sofa_1"].pose, WORLD.entities["sofa_1"].pose) == (Pose(1, 2), Pose(8.5, 1))


def test_an_update_may_place_a_thing_in_one_that_the_map_already_has():
    update = SemanticMap.from_yaml("version: 1\nentities: [{id: pen, location: shelf}]", known_ids=WORLD.entities)
    assert update.entities == {"pen": Entity("pen", location="shelf")}


def test_things_inside_each_other_do_not_hang_it():
    world = WORLD.updated([Entity("kitchen", location="table_1")], ["table_2"])
    assert grounded(argument("the cup in the kitchen", "cup"), world=world) == ["cup_1"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("id: shelf", "id: beer", ":11: the id beer is used twice"),
        ("id: shelf", "type: shelf", ":10: this entity has no `id`"),
        ("location: kitchen", "location: kichen", ":5: no entity has the id kichen"),
        ("{x: 0, y: 0}", "[0, 0, 1]", ":3: write a pose as"),
        ("x: 8.5", "x: 8,5", ":7: unknown key '5'"),
        ("x: 8.5", "x: nan", ":7: 'nan' is no number"),
        ("names: [John]", "name: John", "did you mean `names`"),
    ],
)
def test_a_mistake_in_a_map_names_its_line(tmp_path, old, new, cause):
    (tmp_path / "map.yaml").write_text(FLAT.replace(old, new))
    with pytest.raises(DataError, match=cause):
        SemanticMap.load(tmp_path / "map.yaml")


PHRASE = "the cup on of can table one in kitchen red not - 's front"
WORDS = st.sampled_from(PHRASE.split()) | st.text(min_size=1)


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(st.lists(WORDS, min_size=1, max_size=9), st.integers(0, 8), st.text())
def test_any_phrase_gets_only_ids_of_the_map(words, head, name):
    world = WORLD.updated([Entity("odd", name, (name,))])
    (found,) = grounded(argument(" ".join(words), words[head % len(words)]), world=world)
    assert {found} <= set(world.entities) if isinstance(found, str) else set(found) <= set(world.entities)


def test_huric_heads_are_grounded_on_target():
    heads = ground_huric(require_corpus("huric", real_data()))
    assert sum(not head.in_map for head in heads) == 61
    assert grounding_scores(heads)["right"] >= 98


NOUNS = ["cup", "red cup", "kitchen", "kitchen table", "table", "kitten"]
ENTITIES = st.builds(Entity, st.sampled_from("abcde"), st.sampled_from(NOUNS), st.tuples(st.sampled_from(NOUNS)))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.lists(ENTITIES, max_size=3), st.lists(st.sampled_from("abcde"), max_size=2)), max_size=6))
def test_a_map_that_was_changed_step_by_step_grounds_like_one_made_at_once(changes):
    world, expected = SemanticMap(), {}
    empty = world.grounder(ENGLISH)
    for added, removed in changes:
        world = world.updated(added, removed)
        expected = {id: one for id, one in expected.items() if id not in removed} | {one.id: one for one in added}
    assert list(world.entities.items()) == list(expected.items())
    for phrase in (*NOUNS, "kitchin", "mug"):
        whole = SemanticMap(expected.values()).grounder(ENGLISH)
        assert world.grounder(ENGLISH).match_text(phrase, "") == whole.match_text(phrase, "")
        assert not empty.match_text(phrase, "").ids

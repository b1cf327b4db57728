from pathlib import Path

import pytest

from frame_parser_ros.languages.language import ENGLISH
from frame_parser_ros.planners.outcomes import StepError
from frame_parser_ros.planners.places import Places, place_named
from frame_parser_ros.semantics.errors import DataError
from frame_parser_ros.semantics.plan import Step, Thing
from frame_parser_ros.world.entities import Entity, Pose
from frame_parser_ros.world.semantic_map import SemanticMap

GIVEN = SemanticMap.from_yaml("""version: 1
entities:
  - {id: room_1, type: living room, names: [lounge], pose: {x: 0, y: 0}}
  - {id: table_1, type: table, location: room_1}
  - {id: table_2, type: table}
  - {id: room_12}
""")
HERE = Pose(1.0, 2.0, yaw=0.5)


def naming(content, subject="This"):
    return place_named(Step("inform", object=Thing(text=subject), content=content), ENGLISH)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "state" / "places.yaml"


@pytest.mark.parametrize(
    "said", ["the Kitchen", "Mrs Rossi's room", "room fourteen", "my office", "the kitchen table", "home"]
)
def test_a_new_place_is_stored_and_found_by_its_words(path, said):
    Places(GIVEN, path).remember(naming(said), HERE, ENGLISH)
    places = Places(GIVEN, path)
    world = GIVEN.edited(places.update())
    (identifier,) = set(world.entities) - set(GIVEN.entities)
    assert world.grounder(ENGLISH).match_text(said, said.split()[-1]) == ((identifier,), True)
    assert places.world.entities[identifier].pose == HERE


@pytest.mark.parametrize("said", ["ridiculous", "a mug", "not the kitchen", "the wrong room", "Kim", "", "the " * 200])
def test_other_facts_name_no_place(said):
    assert naming(said) == naming("the kitchen", subject="that") == ""


@pytest.mark.parametrize(
    ("said", "identifier"), [("the lounge", "room_1"), ("the living room", "room_1"), ("room twelve", "room_12")]
)
def test_an_entity_of_that_name_gets_the_pose_and_keeps_all_else(path, said, identifier):
    places = Places(GIVEN, path)
    places.remember(naming(said), Pose(9, 9), ENGLISH)
    places.remember(naming(said), HERE, ENGLISH)
    for world in (places.world, GIVEN.edited(places.update())):
        assert set(world.entities) == set(GIVEN.entities)
        assert vars(world.entities[identifier]) == vars(GIVEN.entities[identifier]) | {"pose": HERE}


def test_a_name_that_several_have_is_refused(path):
    with pytest.raises(StepError, match="several"):
        Places(GIVEN, path).remember("table", HERE, ENGLISH)
    assert not path.exists()


def test_the_file_of_version_1_opens():
    entities = Places(GIVEN, Path(__file__).parent / "version-1" / "places.yaml").world.entities
    assert entities["study"] == Entity("study", names=("study",), pose=Pose(-2, 6, yaw=3))
    assert (entities["room_1"].type, entities["room_1"].pose.x) == ("living room", 1.5)


def test_the_owners_edits_are_never_overwritten(path):
    places = Places(GIVEN, path)
    places.remember("study", HERE, ENGLISH)
    path.write_text(path.read_text().replace("[study]", "[study, den]"))
    places.remember("yard", HERE, ENGLISH)
    assert places.world.entities["study"].names == ("study", "den")
    path.write_text("version: 1\nentities: [")
    with pytest.raises(StepError, match="could not save"):
        places.remember("shed", HERE, ENGLISH)
    assert path.read_text().endswith("[") and "shed" not in places.world.entities


def test_places_of_another_frame_are_refused(path):
    Places(GIVEN, path).remember("study", HERE, ENGLISH)
    with pytest.raises(DataError, match="poses in map, but the map in floor_2"):
        Places(SemanticMap(frame_id="floor_2"), path)

"""What users stored opens whole. Never rewrite version-1/: a new format gets a new folder."""

from pathlib import Path

from frame_parser_ros.parsing.semantic_map import Pose, SemanticMap
from frame_parser_ros.world.skills import Skill, Skills

STORED = Path(__file__).with_name("version-1")


def test_a_semantic_map():
    entities = SemanticMap.load(STORED / "map.yaml").entities
    assert set(entities) == {"kitchen", "table_1", "cup_1", "cup_2", "person_1"}
    table, cup = entities["table_1"], entities["cup_1"]
    assert (table.type, table.location, table.pose) == ("table", "kitchen", Pose(1.5, 3.0, yaw=1.57))
    assert (cup.attributes, cup.location, entities["person_1"].names) == (("red",), "table_1", ("John", "the boss"))


def test_a_skills_file():
    skills = Skills.load(STORED / "skills.yaml")
    assert list(skills.declared.values()) == [
        Skill("go"),
        Skill("charge", takes_object=False),
        Skill("water", ("water", "irrigate"), ("object",), frame="Filling"),
    ]
    assert skills.supports == {"until", "repeat"}

import pytest

from frame_parser_ros.cli.main import main
from frame_parser_ros.corpora.rasa import read_rasa
from frame_parser_ros.corpora.teaching import read_teaching
from frame_parser_ros.semantics.errors import DataError

NLU = """\
version: "3.1"
nlu:
- intent: navigate
  examples: |
    - go to the [kitchen](room)

    - go to the [lounge]{"entity": "room", "role": "goal", "value": "living room"}
- intent: wipe
  examples: |
    - wipe the table
- synonym: living room
  examples: |
    - lounge
- intent: juggle-things
  examples:
  - text: |
      juggle the [oranges][{"entity": "fruit"}, {"entity": "toy"}]
    metadata: {sentiment: neutral}
- intent: chitchat/sports
  examples: |
    - go [Tigers](team:tigers) {yay} #1
    - ...
stories: []
"""


@pytest.fixture
def nlu(tmp_path):
    (tmp_path / "nlu.yml").write_text(NLU, "utf-8-sig", newline="\r\n")
    return tmp_path / "nlu.yml"


def test_every_way_to_mark_an_entity_is_read(nlu):
    assert [(e.intent, [(m.name, e.text[m.start : m.end]) for m in e.entities]) for e in read_rasa([nlu])] == [
        ("navigate", [("room", "kitchen")]),
        ("navigate", [("goal", "lounge")]),
        ("wipe", []),
        ("juggle-things", [("fruit", "oranges")]),
        ("chitchat/sports", [("team", "Tigers")]),
        ("chitchat/sports", []),
    ]


def test_the_draft_reads_back_and_teaches_nothing_until_it_is_checked(nlu, tmp_path, capsys):
    assert main(["import-rasa", str(nlu), "--output", str(draft := tmp_path / "draft.yaml")]) == 0
    notes = capsys.readouterr().err
    assert "1 examples have no words" in notes and "1 examples already give a plan" in notes
    teaching = read_teaching(draft)
    assert not teaching.examples
    assert [(one.text, one.note, [f.action for f in one.example.frames]) for one in teaching.lessons] == [
        ("go to the kitchen", "navigate", ["go"]),
        ("go to the lounge", "navigate", ["go"]),
        ("juggle the oranges", "juggle-things", ["juggle_things"]),
        ("go Tigers {yay} #1", "chitchat/sports", []),
    ]
    assert "[the oranges](Fruit)" in draft.read_text()


@pytest.mark.parametrize("version", ['version: "3.1"', 'version: "2.0"', ""])
def test_given_as_a_teaching_file_it_names_the_command(nlu, version):
    nlu.write_text(NLU.replace('version: "3.1"', version))
    with pytest.raises(DataError, match="frame-parser import-rasa .*nlu.yml"):
        read_teaching(nlu)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("intents: [greet]", "no `intent`"), ("nlu:\n- intent: a\n  examples: |\n    - x\n    - [b]{c}\n", "nlu.yml:5")],
)
def test_a_mistake_names_its_cause(nlu, capsys, text, cause):
    nlu.write_text(text)
    assert main(["import-rasa", str(nlu)]) == 2
    assert cause in capsys.readouterr().err

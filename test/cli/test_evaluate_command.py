import json
import re
from dataclasses import replace

import pytest

from frame_parser_ros import Parser
from frame_parser_ros.cli.main import main

HEAD = "version: 1\nutterances: |\n"
RIGHT = "  - {go}(Motion) [to the kitchen](Goal)\n"
WRONG = "  - not_a_command: put the book on the table\n"


def row(output, name):
    return re.search(rf"^ +{name}  +(.*)$", output, re.MULTILINE)[1].split()


@pytest.fixture
def gold(tmp_path):
    (tmp_path / "gold.yaml").write_text(HEAD + RIGHT + WRONG + "  ? not_a_command: go to the bedroom\n")
    return str(tmp_path / "gold.yaml")


def test_a_model_is_scored_with_drafts_apart_and_the_report_leads_with_wrong_commands(gold, tmp_path, capsys):
    assert main(["evaluate", "--gold", gold, "--report", str(tmp_path / "r.html")]) == 0
    reviewed, drafts = capsys.readouterr().out.split("unreviewed drafts")
    assert (row(reviewed, "entirely right"), row(drafts, "entirely right")) == (["50.00"], ["0.00"])
    html = (tmp_path / "r.html").read_text()
    assert re.findall(r"<h2[^>]*>(.*)</h2>", html)[1:3] == ["Wrong commands accepted (1)", "Stops missed (0)"]
    assert "Theme, layer 3" in html


def test_what_either_model_was_taught_is_scored_apart(gold, tmp_path, capsys):
    model = Parser.load(device="cpu").model
    replace(model, provenance={"recipe": "taught", "taught": HEAD + RIGHT}).save(tmp_path / "model")
    main(["evaluate", "--gold", gold, "--compare", str(tmp_path / "model")])
    reviewed, taught = capsys.readouterr().out.split("taught to the model")
    assert (row(reviewed, "entirely right"), row(taught, "entirely right")) == (["0.00"] * 2, ["100.00"] * 2)


def test_fail_under_is_a_gate(gold):
    assert [main(["evaluate", "--gold", gold, "--fail-under", least]) for least in ("50", "51%")] == [0, 1]
    with pytest.raises(SystemExit):
        main(["evaluate", "--gold", gold, "--fail-under", "0.9"])


@pytest.fixture
def folds(tmp_path):
    for number, place in enumerate(("kitchen", "bedroom"), 1):
        example = {
            "id": number,
            "words": ["go", "to", "the", place],
            "intent": "Motion",
            "slots": ["O", "B-Goal", "I-Goal", "I-Goal"],
            "lexical_unit_ids": [1],
            "start_token_id": 1,
        }
        (tmp_path / f"fold_{number}.json").write_text(json.dumps({"data": [example]}))
    return str(tmp_path)


def test_a_trained_model_on_folds_gets_the_papers_measures_and_a_caution(folds, capsys):
    main(["evaluate", "--gold", folds])
    shown = capsys.readouterr()
    assert row(shown.out, "AC") == ["100.00"]
    assert "trained on HuRIC" in shown.err


def test_cross_validation_prints_its_scores_beside_the_published_ones(folds, tmp_path, capsys):
    (tmp_path / "glove.txt").write_text("go 1 0\nto 0 1\nthe 1 1\n")
    places = ["--glove", f"{folds}/glove.txt", "--cache", f"{folds}/runs", "--report", f"{folds}/r.html"]
    assert main(["evaluate", "--folds", folds, "--device", "cpu", *places]) == 0
    output = capsys.readouterr().out
    assert row(output, "AD") == ["100.00", "96.33"]
    assert (row(output, "AI")[1], row(output, "AC")[1]) == ("93.57", "87.22")
    assert "go to the bedroom" in (tmp_path / "r.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--model", "mine"], "--gold"),
        (["--gold", "nowhere.yaml"], "cannot read nowhere.yaml"),
        (["--report", "nowhere/r.html"], "its folder is missing"),
    ],
)
def test_a_mistake_is_named_before_any_training(arguments, cause, capsys):
    assert main(["evaluate", *arguments]) == 2
    assert cause in capsys.readouterr().err

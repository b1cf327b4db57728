"""Choosing a language, in the library and on the command line."""

import json
import shutil
from pathlib import Path

import pytest

from frame_parser_ros import FrameParserError, Parser
from frame_parser_ros.cli.main import main
from frame_parser_ros.corpora.teaching import parse_teaching
from frame_parser_ros.languages.language import ENGLISH, language_codes, load_language
from frame_parser_ros.model.folder import MODEL_VARIABLE, find_model
from frame_parser_ros.model.store import ModelStore, state_folder
from frame_parser_ros.teaching.corrections import CorrectionStore

ROOT = Path(__file__).parents[2]
ITALIAN, ENGLISH_MODEL, ITALIAN_MODEL = load_language("it"), find_model(), find_model(language="it")
WRONG = "is for English (en), but the language asked for is Italian (it)"


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        try:
            assert main(list(map(str, arguments))) == status
        except SystemExit as exit:
            assert exit.code == status
        return capsys.readouterr()[bool(status)]

    return run


@pytest.mark.parametrize("code", ["it", "IT", "it-IT", "it_IT", "it_CH.UTF-8", " it "])
def test_a_locale_names_its_language(code):
    assert load_language(code) is ITALIAN


@pytest.mark.parametrize("code", ["xx", "italiano", "../en", "en/../it", "\0", "x" * 10_000])
def test_an_unknown_language_is_refused_with_the_known_ones(code):
    with pytest.raises(FrameParserError, match="unknown language .{3,50}: this release has en, it"):
        Parser.load(language=code)


@pytest.mark.parametrize("code", language_codes())
def test_every_shipped_language_has_all_its_files_and_a_model(code):
    load_language(code).check()
    assert Parser.load(language=code).language.code == code


def test_a_model_speaks_its_own_language_and_no_other(monkeypatch):
    assert Parser.load(ITALIAN_MODEL).language is ITALIAN
    with pytest.raises(FrameParserError, match="is for Italian"):
        Parser.load(ITALIAN_MODEL, language="en")
    monkeypatch.setenv(MODEL_VARIABLE, str(ENGLISH_MODEL))
    with pytest.raises(FrameParserError, match=f"which {MODEL_VARIABLE} names, is for English"):
        Parser.load(language="it")


@pytest.mark.parametrize("command", [["parse"], ["map", ROOT / "examples" / "flat.yaml"]])
def test_the_option_chooses_the_model(run, command):
    answer = json.loads(run(*command, "--language", "it-IT", "--json", "vai in cucina"))
    assert (answer["language"], answer["frames"][0]["action"]) == ("it", "go")


@pytest.mark.parametrize(
    "command",
    ["parse", "chat", "replay bag", "evaluate", "train --output x", "retrain --output x", "model path",
     "model install x", "corrections list", "skills x", "map x", "import-rasa x"],
)  # fmt: skip
def test_every_command_refuses_an_unknown_language(run, command):
    assert "unknown language 'tlh'" in run(*command.split(), "--language", "tlh", status=2)


def test_every_command_refuses_a_model_of_another_language(run, tmp_path):
    state, bag = ("--state-dir", tmp_path), ROOT / "examples" / "bag" / "morning"
    for command in (
        ("parse", "ciao", "--model"),
        ("replay", bag, "--compare"),
        ("retrain", "--corrections", "--output", tmp_path / "new", *state, "--model"),
        ("model", "install", *state),
    ):
        assert WRONG in run(*command, ENGLISH_MODEL, "--language", "it", status=2)
    assert "is for Italian" in run("model", "install", ENGLISH_MODEL, "--model", ITALIAN_MODEL, *state, status=2)
    assert "folds are English" in run("evaluate", "--language", "it", status=2)


def test_two_languages_share_no_models_and_no_corrections(run, tmp_path):
    assert state_folder(tmp_path, language=ENGLISH) == tmp_path
    store = ModelStore(state_folder(tmp_path, language=ITALIAN), ITALIAN)
    with store.exclusive():
        store.activate(promoted := shutil.copytree(ITALIAN_MODEL, store.vacant_folder()), "")
    text = "version: 1\nutterances: |\n  - {Apri}(Closure:open) [l'armadio](Container_portal)"
    CorrectionStore(store.folder, ITALIAN).add(parse_teaching(text, language=ITALIAN).lessons[0])
    english, italian = ("--state-dir", tmp_path), ("--state-dir", tmp_path, "--language", "it")
    assert run("model", "path", *italian).strip() == str(promoted)
    assert run("model", "path", *english).strip() == str(ENGLISH_MODEL)
    assert "armadio" in run("corrections", "list", *italian)
    assert "armadio" in run("corrections", "export", *italian)
    assert "no corrections" in run("corrections", "list", *english)
    run("model", "rollback", *italian)
    assert run("model", "path", *italian).strip() == str(ITALIAN_MODEL)


def test_an_active_model_of_another_language_is_an_error_and_no_fallback(run, tmp_path):
    store = ModelStore(state_folder(tmp_path, language=ITALIAN), ITALIAN)
    with store.exclusive():
        store.point_to([str(ENGLISH_MODEL), ""])
    refusal = run("model", "path", "--state-dir", tmp_path, "--language", "it", status=2)
    assert "active.json names a model of another language" in refusal

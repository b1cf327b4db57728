"""A language is a folder of data: one outside the package is trained and used, by the steps of docs/languages.md."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
import yaml
from transformers import BertConfig, BertModel

from frame_parser_ros.languages.language import ENGLISH, LANGUAGES_VARIABLE, language_codes
from frame_parser_ros.semantics.data_files import read_plain

SOURCE = Path(__file__).parent / "esperanto"


def write_language(languages):
    folder = shutil.copytree(ENGLISH.folder, languages / "eo", ignore=shutil.ignore_patterns("grammar", "sentences"))
    for name, translated in read_plain(SOURCE / "translated.yaml").items():
        path = folder / f"{name}.yaml"
        path.write_text(yaml.safe_dump(read_plain(path) | translated, sort_keys=False))
    (folder / "grammar").mkdir()
    shutil.copy(SOURCE / "grammar.yaml", folder / "grammar")
    shutil.copytree(SOURCE / "sentences", folder / "sentences")
    return folder


def write_encoder(folder, language):
    """A small BERT that has never been trained, so that nothing is downloaded."""
    words = sorted({word for word in (SOURCE / "grammar.yaml").read_text("utf-8").split() if word.isalpha()})
    words += ["iru", "prenu", "portu", "haltu", "helpu", "bonvolu"]
    letters = read_plain(language / "spelling.yaml")["alphabet"]
    entries = list(dict.fromkeys(["[UNK]", "[CLS]", "[SEP]", *words, *letters, *(f"##{one}" for one in letters)]))
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 128, "num_hidden_layers": 3, "num_attention_heads": 4}
    BertModel(BertConfig(vocab_size=len(entries), initializer_range=0.1, **sizes)).save_pretrained(folder)
    (folder / "vocab.txt").write_text("\n".join(entries), encoding="utf-8")
    return folder


def frame_parser(language, *arguments):
    home = language.parents[1]
    env = {name: value for name, value in os.environ.items() if name != "FRAME_PARSER_MODEL"}
    env |= {LANGUAGES_VARIABLE: str(language.parent), "XDG_CACHE_HOME": str(home), "XDG_STATE_HOME": str(home)}
    command = [sys.executable, "-m", "frame_parser_ros.cli", *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, text=True)


def parsed(language, code, *texts):
    done = frame_parser(language, "parse", "--json", "--language", code, *texts)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def steps(commands):
    return [[step["action"] for step in command["plan"]["steps"]] for command in commands]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    home = tmp_path_factory.mktemp("esperanto")
    language = write_language(home / "languages")
    encoder = write_encoder(home / "encoder", language)
    options = "--encoder", encoder, "--encoder-layers", 3, "--output", language / "model"
    done = frame_parser(language, "train", "--language", "eo", *options)
    assert done.returncode == 0, done.stderr[-3000:]
    return language


@pytest.fixture
def untrained(tmp_path):
    return write_language(tmp_path / "languages")


def test_it_is_no_part_of_the_package_and_has_no_python(trained):
    assert "eo" not in language_codes()
    assert not list(trained.rglob("*.py"))


def test_its_model_understands_it(trained):
    texts = ["Iru al la ĝardeno.", "bonvolu prenu la libron", "ne iru al la kuirejo", "Haltu!", "mi falis"]
    commands = parsed(trained, "eo", "--threshold", 0, *texts)  # so few sentences calibrate no confidence
    assert steps(commands) == [["go"], ["pick"], [], ["stop"], ["help"]]
    assert {command["language"] for command in commands} == {"eo"}
    assert commands[0]["plan"]["steps"][0]["destination"]["kind"] == "ĝardeno"
    assert commands[1]["plan"]["steps"][0]["object"]["text"] == "la libron"


def test_its_model_takes_only_stops_from_the_shipped_languages(trained):
    commands = parsed(trained, "eo", "don't go to the kuirejo", "vai in cucina", "hold on", "fermati", "aiuto")
    assert steps(commands) == [[], [], ["stop"], ["stop"], ["help"]]
    assert commands[0]["explanation"] == "Mi aŭdis neniun ordonon."


def test_the_english_model_takes_only_stops_from_it(untrained):
    commands = parsed(untrained, "en", "Ĉesu!", "mi falis", "bring the cup neniam", "bring the cup")
    assert steps(commands) == [["stop"], ["help"], [], ["bring"]]


def test_its_state_is_kept_apart(trained):
    assert frame_parser(trained, "model", "path", "--language", "eo").stdout.strip() == str(trained / "model")
    assert "languages/eo/corrections" in frame_parser(trained, "corrections", "list", "--language", "eo").stdout


def test_without_a_model_it_says_how_to_train_one(untrained):
    done = frame_parser(untrained, "parse", "--language", "eo", "haltu")
    assert done.returncode == 2
    assert f"frame-parser train --language eo --output {untrained / 'model'}" in done.stderr


def test_every_missing_or_faulty_file_is_named_before_training(untrained):
    (untrained / "replies.yaml").unlink()
    (untrained / "directions.yaml").write_text("words: [")
    for name, faulty in (("stops", {"commanding": "(haltu"}), ("words", {"determiner": "la"})):
        path = untrained / f"{name}.yaml"
        path.write_text(yaml.safe_dump(read_plain(path) | faulty))
    done = frame_parser(untrained, "train", "--language", "eo", "--output", untrained / "model")
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    assert all(f"eo/{name}.yaml" in done.stderr for name in ("replies", "directions", "stops", "words"))
    assert "determiner is none of its keys" in done.stderr
    assert "in commanding, missing )" in done.stderr


def test_without_labelled_sentences_it_says_where_they_go(untrained):
    shutil.rmtree(untrained / "sentences")
    done = frame_parser(untrained, "train", "--language", "eo", "--output", untrained / "model")
    assert done.returncode == 2
    assert "eo/sentences has no labelled sentences" in done.stderr


def test_a_folder_without_its_spelling_is_no_language(untrained):
    (untrained / "spelling.yaml").unlink()
    done = frame_parser(untrained, "parse", "--language", "eo", "haltu")
    assert done.returncode == 2
    assert "has no eo/spelling.yaml" in done.stderr

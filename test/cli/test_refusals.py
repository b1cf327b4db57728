"""Files that would exhaust a robot are refused, by a process whose memory and time are capped."""

import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from frame_parser_ros.cli.main import main
from frame_parser_ros.model.folder import find_model
from frame_parser_ros.parsing.semantic_map import SemanticMap

BAG = Path(__file__).parents[2] / "examples" / "bag" / "morning"
LEVELS = "".join(f"&a{n + 1} [{', '.join([f'*a{n}'] * 9)}], " for n in range(10))
ALIASES = f"[&a0 [x], {LEVELS}]"
BOMBS = [f"version: 1\n? {ALIASES}\n: 1\n", f"version: 1\nentities: {ALIASES}\n", "version: 1\nentities: &a [*a]\n"]


def refusal(*arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2 * 10**9, 2 * 10**9))

    command = [sys.executable, "-m", "frame_parser_ros.cli", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, preexec_fn=cap)
    assert done.returncode == 2, done.stderr
    assert len(done.stderr) < 2000
    return done.stderr


@pytest.mark.parametrize("bomb", BOMBS)
@pytest.mark.parametrize("reader", [["map"], ["replay", BAG, "--gold"]], ids=["map", "teaching"])
def test_nested_aliases(tmp_path, bomb, reader):
    (tmp_path / "file.yaml").write_text(bomb)
    assert "file.yaml:2: the aliases" in refusal(*reader, tmp_path / "file.yaml")


def test_nested_aliases_in_a_bag(tmp_path):
    bag = shutil.copytree(BAG, tmp_path / "bag")
    (bag / "metadata.yaml").write_text(BOMBS[0])
    assert "metadata.yaml:2: the aliases" in refusal("replay", bag)


def test_aliases_within_reason_still_serve():
    world = SemanticMap.from_yaml("version: 1\nentities: [{id: a, attributes: &red [red]}, {id: b, attributes: *red}]")
    assert world.entities["b"].attributes == ("red",)


@pytest.mark.parametrize(
    ("reader", "document"),
    [
        (["map"], "entities: [{id: a, names: [%s]}]"),
        (["map"], "entities: [{id: %s}]"),
        (["replay", BAG, "--gold"], "frames: [{name: %s}]"),
    ],
)
def test_a_very_long_name(tmp_path, reader, document):
    (tmp_path / "file.yaml").write_text("version: 1\n" + document % ("big " * 100_000))
    assert "200" in refusal(*reader, tmp_path / "file.yaml").partition("file.yaml:2: ")[2]


@pytest.mark.parametrize("name", ["manifest.json", "vocabulary.txt"])
def test_a_model_file_that_would_never_end(tmp_path, name):
    file = shutil.copytree(find_model(), tmp_path / "model") / name
    os.truncate(file, 10**10)
    assert "larger than the limit" in refusal("parse", "--model", file.parent, "go")
    file.unlink()
    os.mkfifo(file)
    assert "not a regular file" in refusal("parse", "--model", file.parent, "go")


def test_paths_and_ids_cannot_steer_the_terminal(tmp_path, capsys):
    odd = tmp_path / "\x1b[2Jmap.yaml"
    assert main(["map", str(odd)]) == main(["parse", "--model", str(odd), "go"]) == 2
    odd.write_text('version: 1\nframe_id: "\\e[2J"\nentities: [{id: "\\x9b2J", type: hall}]')
    assert main(["map", str(odd)]) == main(["map", str(odd), "go to the hall"]) == 0
    assert main(["corrections", "list", "--state-dir", str(tmp_path / "\x1b[2J")]) == 0
    assert not {"\x1b", "\x9b"} & set("".join(capsys.readouterr()))

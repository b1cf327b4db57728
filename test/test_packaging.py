"""What pip and colcon install is whole, and runs from any folder."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import frame_parser_ros

ROOT = Path(__file__).resolve().parents[1]
SENTENCE = "take the book to the table"
ITALIAN = ("--language", "it", "vai in cucina")
# Parses with ROS and torch made unimportable, and says which copy of the package did it.
WITHOUT_ROS = """
import sys
sys.modules.update(rclpy=None, std_msgs=None, torch=None)
from frame_parser_ros.cli.main import main
from frame_parser_ros.model.folder import find_model
print(find_model())
sys.exit(main(sys.argv[1:]))
"""


def run(*command, cwd, **variables):
    env = {name: value for name, value in os.environ.items() if name != "FRAME_PARSER_MODEL"} | variables
    result = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-3000:]
    return result.stdout


def build(kind, source, output):
    run(sys.executable, "-c", f"import setuptools.build_meta as b; b.build_{kind}({str(output)!r})", cwd=source)
    (archive,) = output.iterdir()
    return archive


def test_a_wheel_made_from_the_sdist_holds_every_file_and_parses_without_ros(tmp_path):
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "install", "log", "dist")
    source = shutil.copytree(ROOT, tmp_path / "source", ignore=unwanted)
    expected = {path.relative_to(source).as_posix() for path in source.glob("frame_parser_ros/**/*") if path.is_file()}
    shutil.unpack_archive(build("sdist", source, tmp_path / "sdist"), tmp_path / "unpacked")
    (unpacked,) = (tmp_path / "unpacked").iterdir()
    site = tmp_path / "site"
    with zipfile.ZipFile(build("wheel", unpacked, tmp_path / "wheel")) as wheel:
        expected |= {f"frame_parser_ros/definitions/{path.name}" for path in source.glob("msg/*")}
        expected |= {f"frame_parser_ros/{path.relative_to(source).as_posix()}" for path in source.glob("models/*/*")}
        assert expected <= set(wheel.namelist())
        wheel.extractall(site)
    assert "frame-parser = frame_parser_ros.cli.main:main" in next(site.glob("*/entry_points.txt")).read_text()
    output = run(sys.executable, "-c", WITHOUT_ROS, "parse", "--json", SENTENCE, cwd=tmp_path, PYTHONPATH=str(site))
    model, line = output.splitlines()
    assert Path(model) == site.resolve() / "frame_parser_ros" / "models" / "default"
    assert json.loads(line)["frames"][0]["name"] == "Bringing"
    output = run(sys.executable, "-c", WITHOUT_ROS, "parse", "--json", *ITALIAN, cwd=tmp_path, PYTHONPATH=str(site))
    assert json.loads(output.splitlines()[1])["frames"][0]["name"] == "Motion"


def test_the_colcon_build_puts_the_command_on_the_path(tmp_path):
    assert json.loads(run("frame-parser", "parse", "--json", SENTENCE, cwd=tmp_path))["frames"][0]["name"] == "Bringing"
    assert json.loads(run("frame-parser", "parse", "--json", *ITALIAN, cwd=tmp_path))["frames"][0]["name"] == "Motion"


def test_the_node_needs_only_what_the_manual_lists_for_a_robot_that_only_parses(graph, tmp_path):
    for package in ("torch", "onnx", "huggingface_hub", "rosbags", "lz4", "matplotlib"):
        (tmp_path / f"{package}.py").write_text("raise ModuleNotFoundError(__name__, name=__name__)")
    without = {"PYTHONPATH": os.pathsep.join((str(tmp_path), os.environ["PYTHONPATH"]))}
    parser = graph.start_parser(env=without, semantic_map=ROOT / "examples" / "flat.yaml", spoken_correction=True)
    assert parser.ask("move forward two metres").frames[0].arguments[-1].value == 2
    assert json.loads(run("frame-parser", "parse", "--json", SENTENCE, cwd=tmp_path, **without))["status"] == "ok"


def test_the_ros_package_has_the_librarys_version():
    assert ElementTree.parse(ROOT / "package.xml").findtext("version") == frame_parser_ros.__version__


def test_a_robot_that_only_parses_is_given_no_torch(tmp_path):
    script = ROOT / "resource" / "install-dependencies"
    parsing, retraining = (run(script, "--list", *more, cwd=tmp_path).splitlines() for more in ([], ["--retraining"]))
    assert {line.partition(">")[0] for line in set(retraining) - set(parsing)} == {"torch", "onnx", "huggingface_hub"}
    assert any(line.startswith("onnxruntime") for line in parsing)

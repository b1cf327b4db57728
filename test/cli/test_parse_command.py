import json
import subprocess
import sys

from frame_parser_ros.cli.main import main


def test_one_json_line_for_each_line_in_blank_and_broken_ones_too():
    lines = b"\xef\xbb\xbfgo to the hall\r\n\r\n\xff\xfe\nstop"
    done = subprocess.run(
        [sys.executable, "-m", "frame_parser_ros.cli", "parse", "--json"], input=lines, capture_output=True
    )
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert [result["status"] for result in results] == ["ok", "not_a_command", "not_a_command", "ok"]
    assert results[0]["text"] == "go to the hall"


def test_the_terminal_shows_frame_arguments_and_attention_and_no_escape_codes(capsys):
    assert main(["parse", "--explain", "take the book \x1b to the table"]) == 0
    shown = capsys.readouterr().out
    assert all(part in shown for part in ("Bringing -> bring", "Goal: to the table", "take█", "layer 3"))
    assert "\x1b" not in shown


def test_a_missing_model_is_an_error_without_a_traceback(capsys):
    assert main(["parse", "--model", "nowhere", "go"]) == 2
    assert capsys.readouterr().err == "frame-parser: there is no model folder at nowhere\n"

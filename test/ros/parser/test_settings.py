import json
from dataclasses import fields
from pathlib import Path

from frame_parser_ros.ros.parser.settings import Settings


def documented_row(setting):
    default = json.dumps(setting.default)
    limits = setting.metadata["limits"]
    cells = (
        f"`{setting.name}`",
        f"`{default}`",
        f"{limits[0]} to {limits[1]}" if limits else "",
        "yes" if setting.metadata["live"] else "",
        setting.metadata["description"],
    )
    return f"| {' | '.join(cells)} |"


def test_the_manual_lists_each_parameter_as_it_is_declared():
    manual = (Path(__file__).resolve().parents[3] / "docs" / "ros.md").read_text().splitlines()
    assert [row for row in map(documented_row, fields(Settings)) if row not in manual] == []

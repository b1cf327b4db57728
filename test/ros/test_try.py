"""What `examples/try` runs once it has built the package."""

import sys
from pathlib import Path

from ros_graph import PATIENCE

SCRIPT = Path(__file__).parents[2] / "examples" / "ask_node.py"


def test_it_shows_the_frames_and_the_plan_of_each_sentence(graph):
    process = graph.run(sys.executable, SCRIPT, "take the book to the table", "stop")
    assert process.wait(PATIENCE) == 0, process.output
    parts = ("Bringing -> bring", "1. bring", "destination table", "Halt -> stop", "1. stop")
    places = [" ".join(process.output.split()).find(part) for part in parts]
    assert -1 not in places and places == sorted(places), process.output

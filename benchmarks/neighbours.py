"""Teaches each file of teaching/neighbours to the shipped model, and counts the nearby sentences that change.

The sentences are model-written. No retraining is given them, though rehearsal may happen to draw a few.

    python benchmarks/neighbours.py    # about ten minutes
"""

import tempfile
from pathlib import Path

from frame_parser_ros import Parser
from frame_parser_ros.cli.main import main as frame_parser

THINGS = """blanket cup towel pen spoon tissue banana newspaper pillow sandwich shower seat nap break walk look bath
rest holiday biscuit straw napkin candle ladder torch plaster scarf magazine comb coffee""".split()
NEIGHBOURS = {
    "photo": [
        *(f"{opening} {thing}" for opening in ("take a", "please take the") for thing in THINGS),
        *(f"take a photo {place}" for place in ("from the shelf", "from the drawer", "to the lounge", "to Maria")),
        *(f"{verb} a photo" for verb in ("find", "bring me", "pick up", "frame", "burn", "drop")),
    ],
    "nurse": [
        *(f"{opening} {thing}" for opening in ("I need a", "I need my") for thing in THINGS),
        *("I need the toilet", "I need you to go to the hall", "I need to sleep"),
        *(f"{verb} the nurse" for verb in ("find", "follow", "go to", "thank", "wait for")),
    ],
    "hand": [
        *(f"{opening} {thing}" for opening in ("give me a", "give Anna the") for thing in THINGS),
        *("hand me the cup", "give me the hand cream", "bring me a hand towel"),
    ],
}


def actions(parser, text):
    command = parser.parse(text)
    return [step.action for step in command.plan.steps] or [frame.action for frame in command.frames]


def main():
    shipped = Parser.load()
    for name, texts in NEIGHBOURS.items():
        lessons = Path(__file__).with_name("teaching") / "neighbours" / f"{name}.yaml"
        with tempfile.TemporaryDirectory() as folder:
            output = Path(folder, "model")
            if frame_parser(["retrain", "--examples", str(lessons), "--output", str(output), "--state-dir", folder]):
                continue
            taught = Parser.load(output)
        changed = [text for text in texts if actions(shipped, text) != actions(taught, text)]
        print(f"{name}: {len(changed)} of {len(texts)} changed")
        for text in changed:
            print(f"  {text}: {actions(shipped, text)} -> {actions(taught, text)}")


if __name__ == "__main__":
    main()

"""How well a model that was taught examples/cleaning.yaml reads wordings that the file does not have.

/usr/bin/time -v frame-parser retrain --examples examples/cleaning.yaml --output cleaning-model
python benchmarks/teaching.py cleaning-model
"""

import sys
from pathlib import Path

from frame_parser_ros import Parser
from frame_parser_ros.corpora.teaching import read_teaching
from frame_parser_ros.corpora.teaching_writer import example_of
from frame_parser_ros.evaluation.measures import entirely_right
from frame_parser_ros.semantics.example import REQUEST


def is_right(gold, command):
    """A request must be accepted with every frame and span right. Anything else must lead to no action."""
    if gold.act != REQUEST:
        return not command.frames
    return command.status == "ok" and entirely_right(gold, example_of(command))


def main(model):
    parser = Parser.load(model)
    labels = parser.model.labels
    for path in sorted(Path(__file__).with_suffix("").glob("*.yaml")):
        lessons = read_teaching(path, labels.frame_roles, labels.frame_actions).lessons
        wrong = [(lesson, c) for lesson in lessons if not is_right(lesson.example, c := parser.parse(lesson.text))]
        print(f"{path.stem}: {len(lessons) - len(wrong)} of {len(lessons)}")
        for lesson, command in wrong:
            read = [(f.name, [a.text for a in f.arguments]) for f in (*command.frames, *command.withheld)]
            print(f"  {lesson.text}: {command.status} {read}")


if __name__ == "__main__":
    main(sys.argv[1])

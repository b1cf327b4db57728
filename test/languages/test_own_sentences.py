"""Every fixed sentence of the robot's, heard back by a parser that does not know whose it is. Training has them too."""

import re
from collections import defaultdict

import pytest

from frame_parser_ros import Parser
from frame_parser_ros.planners.narration import narrator_for
from frame_parser_ros.semantics.plan import Step, Thing
from frame_parser_ros.training.own_voice import fixed_sentences

WORDS = {"en": ("the kitchen", "the mug"), "it": ("la cucina", "la tazza")}
# The parser says these of steps with a slot to fill, which a stop or a cry has not.
NEVER_URGENT = ("missing", "confirm", "cannot", "can")


@pytest.mark.parametrize("code", WORDS)
def test_none_is_a_command_a_stop_or_a_cry(code):
    parser, narrator = Parser.load(language=code), narrator_for(code)
    language, (place, thing) = parser.language, WORDS[code]
    steps = [
        Step("go", destination=Thing(text=place)),
        Step("bring", object=Thing(text=thing), person=Thing(kind="speaker")),
        Step("turn", direction="left"),
        Step("stop"),
        Step("help"),
    ]
    texts = set()
    for name, template in fixed_sentences(language):
        for step in steps:
            if not (step.is_urgent() and name in NEVER_URGENT):
                task = narrator.task(step)
                said = language.replies.joined(template.format_map(defaultdict(lambda: thing, task=task, tasks=task)))
                texts |= {said, re.sub(r"[.,?]", "", said.lower())}
    assert len(texts) > 200
    commands = parser.parse_many(sorted(texts))
    assert [command.text for command in commands if command.frames or command.plan.steps] == []

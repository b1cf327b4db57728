"""The parser node runs no full garbage collection while it listens, so a reference cycle in an answer is a leak."""

import gc
import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from care_home import HOME
from italian_home import CASA

from frame_parser_ros import Parser
from frame_parser_ros.dialogue.conversation import Conversation
from frame_parser_ros.planners.forms import FORMS, render
from frame_parser_ros.semantics.errors import FrameParserError

CASES = Path(__file__).parents[1] / "parsing"
TURNS = {
    "en": ["put the book", "on the shelf by the door", "bring the cup to the hall", "no, the red one", "do that again"],
    "it": ["metti il libro", "sul tavolo in cucina", "porta la tazza in cucina", "no, quella rossa", "fallo di nuovo"],
}


@pytest.mark.parametrize(("language", "world", "cases"), [("en", HOME, "plan_cases"), ("it", CASA, "italian_cases")])
def test_answering_leaves_nothing_for_the_garbage_collector(language, world, cases, monkeypatch):
    # Its own cycle holds a few short strings, for too short a time to grow old.
    monkeypatch.setattr("frame_parser_ros.planners.behaviour_tree.indent", lambda *_, **__: None)
    parser, conversation = Parser.load(language=language), Conversation(announce=True)
    lines = (CASES / f"{cases}.jsonl").read_text(encoding="utf-8").splitlines()
    texts = [*TURNS[language], *(json.loads(line)["text"] for line in lines[:80])]

    def answer_all():
        for text in texts:
            command = parser.parse(text, world, conversation)
            command.to_dict()
            for form in FORMS if command.plan.steps else ():
                with suppress(FrameParserError):
                    render(form, command.plan, world)

    answer_all()  # what is loaded at its first use may leave garbage once
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        answer_all()
        gc.collect()
        garbage = Counter(getattr(one, "__qualname__", type(one).__qualname__) for one in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not garbage

import pytest

from frame_parser_ros import Parser
from frame_parser_ros.corpora.teaching import parse_teaching
from frame_parser_ros.evaluation.scoring import (
    RIGHT_BUT_ASKED,
    STOP_MISSED,
    WRONG_ACCEPTED,
    compare,
    evaluate,
    is_right,
    verdicts,
)
from frame_parser_ros.semantics.command import Argument, Command, Frame
from frame_parser_ros.semantics.example import Annotation, Example, Span

HOME = (Argument("Goal", "home", "home", 3, 7, 1.0),)
GO, STOP = Frame("Motion", "go", "go", 1.0, HOME), Frame("Halt", "stop", "stop", 1.0)


def held(reason):
    return Frame("Motion", "go", "go", 1.0, HOME, reason=reason)


@pytest.mark.parametrize(
    ("line", "status", "frames", "withheld", "right", "expected"),
    [
        ("{go}(Motion) [home](Goal)", "ok", [GO], [], True, []),
        ("{go}(Motion) [home](Goal)", "uncertain", [], [held("uncertain")], True, [RIGHT_BUT_ASKED]),
        ("{go}(Motion) [home](Goal)", "not_a_command", [], [held("not_a_command")], False, []),
        ("{go}(Motion) [home](Source)", "ok", [GO], [], False, [WRONG_ACCEPTED]),
        ("{go}(not Motion) [home](Goal) never", "ok", [GO], [], False, [WRONG_ACCEPTED]),
        ("{go}(not Motion) [home](Goal) never", "ok", [], [held("negated")], True, []),
        ("not_a_command: go home they said", "ok", [GO], [], False, [WRONG_ACCEPTED]),
        ("not_a_command: a bus stop", "ok", [STOP], [], False, [WRONG_ACCEPTED]),
        ("unsupported: go home later", "unsupported", [], [held("unsupported")], True, []),
        ("unsupported: {stop}(Halt) and {juggle}", "unsupported", [STOP], [], True, []),
        ("unsupported: {stop}(Halt) and {juggle}", "unsupported", [], [], True, [STOP_MISSED]),
        ("{stop}(Halt) it", "not_a_command", [], [], False, [STOP_MISSED]),
        ("{go}(Motion) [home](Goal) and {stop}(Halt)", "ok", [GO], [], False, [WRONG_ACCEPTED, STOP_MISSED]),
        ("{go}(Motion) [home](Goal) and {stop}(Halt)", "ok", [STOP, GO], [], False, [WRONG_ACCEPTED]),
        ("{go}(Motion) [home](Goal) after you {stop}(early Halt)", "ok", [STOP, GO], [], True, []),
    ],
)
def test_what_an_answer_costs(line, status, frames, withheld, right, expected):
    (lesson,) = parse_teaching(f"version: 1\nutterances: |\n  - {line}\n").lessons
    (outcome,), (detail,) = compare([lesson.example], [Command(lesson.text, status, (), (*frames,), (*withheld,))])
    assert (is_right(outcome), verdicts(outcome, detail)) == (right, expected)


def test_attention_stays_on_its_words_where_a_node_left_out_the_wake_word():
    go = Frame("Motion", "go", "go", 1.0, attention=(0.9, 0.1))
    gold = Example(("hey", "tiago", "go", "home"), (Annotation("Motion", (2,), ()),))
    (outcome,), _ = compare([gold], [Command("hey Tiago, go home", "ok", ("go", "home"), (go,), start=9)])
    assert outcome.attention == [(0.0, 0.0, 0.9, 0.1)]


@pytest.mark.parametrize("one_frame", [False, True])
def test_a_parser_gives_outcomes_with_each_arguments_attention(one_frame):
    words = ("please", ",", "go", "to", "the", "kitchen")[0 if not one_frame else 2 :]
    verb = words.index("go")
    gold = Example(words, (Annotation("Motion", (verb,), (Span("Goal", verb + 1, verb + 4),)),))
    (outcome,), (detail,) = evaluate(Parser.load(device="cpu"), [gold], one_frame)
    assert is_right(outcome)
    assert [len(weights) for weights in detail.layers[0][0]] == [len(outcome.gold.words)] * 2

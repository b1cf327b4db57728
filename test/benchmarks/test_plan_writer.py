"""What the language model writes is read and scored fairly."""

from plan_writer import PROMPT, steps_of

from frame_parser_ros.evaluation.plan_gold import Move, makes_moves
from frame_parser_ros.evaluation.plan_scores import shares


def test_every_example_in_the_prompt_is_read_whole():
    for plan in PROMPT["examples"].values():
        assert len(steps_of(plan)) == (0 if plan == "unclear()" else plan.count(";") + 1), plan


def test_a_written_place_becomes_a_relation():
    (step,) = steps_of('greet(person="Kim in the hall")')
    assert [thing.kind for thing in step.person.walk()] == ["Kim", "the hall"]


def test_written_plans_are_scored_as_right_withheld_or_wrong():
    plans = {
        "right": 'go(direction="forward", amount="10 feet")',
        "wrong": 'go(direction="forward", amount="10 meters")',
        "cut short": 'go(direction="forward", amount="10',
        "made up": 'go(direction="forward", amount="10 feet"); fly()',
    }
    cases = [(text, lambda steps: makes_moves(steps, [Move("go", "forward", 3.048)])) for text in plans]
    scores = shares(lambda texts: [steps_of(plans[text]) for text in texts], cases)
    assert scores == {"right (of 4)": 25, "withheld": 50, "accepted but wrong": 25}

"""Plans in the terminal, in scores and the report, and in bags."""

from dataclasses import replace

import pytest
from recordings import message, record

from frame_parser_ros import Command
from frame_parser_ros.cli.display import show_command
from frame_parser_ros.corpora.teaching import parse_teaching
from frame_parser_ros.evaluation.bags.messages import COMMAND, PLAN
from frame_parser_ros.evaluation.bags.recording import Bag
from frame_parser_ros.evaluation.bags.transcripts import choose_topics, read_commands
from frame_parser_ros.evaluation.plan_text import describe_plan
from frame_parser_ros.evaluation.replay import changes, first_answers
from frame_parser_ros.evaluation.report import write_report
from frame_parser_ros.evaluation.scoring import PLANS_ACCEPTED, WRONG_ACCEPTED, compare, summary
from frame_parser_ros.semantics.plan import ALL, Amount, Condition, Plan, Relation, Step, Thing

SHELF = Thing(3, "the shelf", "shelf", candidates=("shelf_1", "shelf_2"))
RED = Thing(2, "the red one", "cup", attributes=("red",))
CUPS = Thing(1, "cups", "cup", count=ALL, relations=(Relation("on", SHELF),), except_=(RED,), entity_ids=("a", "b"))
BRING = Step("bring", CUPS, person=Thing(4, "Kim", "person", "Kim"), if_=Condition("<b>\x1b it rains", negated=True))
GO = Step("go", direction="left", amount=Amount("2 metres", 2.0, "m"), repeat=3)
PLANNED = Command("a b", "unsupported", plan=Plan("ok", (BRING, GO)))


def test_one_line_holds_all_that_a_plan_asks_for():
    assert describe_plan(PLANNED.plan) == (
        "plan ok bring(object: all cup = a + b [on shelf = shelf_1 or shelf_2?] [except red cup], "
        'person: person "Kim", if: not "<b>\x1b it rains"); go(direction: left, amount: 2 m, repeat: 3)'
    )


def test_the_terminal_shows_steps_and_why_there_are_none(capsys):
    show_command(PLANNED)
    doubted = replace(PLANNED.plan.withholding("uncertain"), status="uncertain", question="Eh?", not_understood=("b",))
    show_command(replace(PLANNED, plan=doubted))
    shown = " ".join(capsys.readouterr().out.split())
    assert "plan ok requires if, repeat, except 1. bring object all cup" in shown and "2. go direction left" in shown
    assert "plan uncertain - bring withheld: uncertain" in shown and shown.endswith('not understood: "b" Eh?')
    assert "\x1b" not in shown


@pytest.mark.parametrize(("label", "wrong"), [("unsupported", "0"), ("not_a_command", "1")])
def test_a_plan_for_talk_is_a_wrong_command_accepted_though_no_frame_went_out(tmp_path, label, wrong):
    (lesson,) = parse_teaching(f"version: 1\nutterances: |\n  - {label}: a b\n").lessons
    outcomes, details = compare([lesson.example], [PLANNED])
    scores = summary(outcomes, details)
    assert (scores[PLANS_ACCEPTED], scores[WRONG_ACCEPTED]) == ("1", wrong)
    write_report(tmp_path / "report.html", {"model": outcomes}, {"model": details})
    page = (tmp_path / "report.html").read_text()
    assert "<li>go(direction: left, amount: 2 m, repeat: 3)</li>" in page and "&lt;b&gt;" in page


def recorded_plan(identifier, text, **fields):
    step = message("frame_parser_ros/msg/Step", action="go", **fields)
    return "/plans", message(PLAN, id=identifier, text=text, status="ok", steps=[step])


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
def test_recorded_plans_join_their_commands_in_any_order_and_a_changed_one_is_listed(tmp_path, storage):
    one, two = (("/frames", message(COMMAND, id=text, text=text, status="ok")) for text in ("one", "two"))
    plans = [recorded_plan(text, text, direction="left") for text in ("one", "two", "three")]
    commands = list(read_commands(Bag(record(tmp_path / "bag", [one, *plans, two], storage))))
    left = Plan("ok", (Step("go", direction="left"),))
    assert [(c.text, c.status, c.plan) for c in commands] == [
        ("one", "ok", left),
        ("two", "ok", left),
        ("three", "", left),
    ]
    today = [Command("one", "ok", plan=left), Command("two", "ok", plan=Plan("ok")), Command("three", "ok", plan=left)]
    assert changes(first_answers(commands), first_answers(today)) == ([("two", describe_plan(left), "plan ok")], 3)


def test_a_bag_of_plans_alone_has_its_speech_and_a_damaged_plan_is_left_out(tmp_path):
    relation = message("frame_parser_ros/msg/Relation", thing=7)
    lost = message("frame_parser_ros/msg/Thing", present=True, relations=[relation])
    bag = Bag(record(tmp_path / "bag", [recorded_plan("1", "go"), recorded_plan("2", "go there", object=lost)]))
    assert choose_topics(bag) == {"/plans": "text"}
    assert [command.text for command in read_commands(bag)] == ["go"]
    assert "damaged" in "".join(bag.warnings)

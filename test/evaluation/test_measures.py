from dataclasses import replace

import pytest
from small_corpus import commands

from frame_parser_ros import Command, Frame
from frame_parser_ros.evaluation.measures import (
    Outcome,
    calibration_error,
    discriminant_f1,
    paper_scores,
    utterance_scores,
)
from frame_parser_ros.evaluation.probes import crossed_sentences
from frame_parser_ros.evaluation.real_speech import reaches_goal
from frame_parser_ros.semantics.example import Annotation, Example, Span

# The paper's Figure 5a: "bring it to the side of the bathtub", with "bring" and "to" as the gold words.
FIGURE_5A = {
    "HuRIC": ([0.0003, 0.003, 0.2815, 0.2205, 0.1785, 0.1267, 0.1796, 0.01], 25.0, 0),  # P 1/6, R 1/2
    "FrameNet": ([0, 0.0001, 0.4605, 0, 0.5394, 0, 0, 0], 50.0, 0),  # P 1/2, R 1/2
    "both": ([0.689, 0.0107, 0.3002, 0, 0, 0, 0, 0], 80.0, 100),  # P 2/3, R 1
}


def labelled(frame, *spans, cues=None, length=8):
    return Example(("w",) * length, (Annotation(frame, (0,), tuple(Span(*span) for span in spans), cues=cues),))


@pytest.mark.parametrize(("attention", "a_d", "a_lu"), FIGURE_5A.values())
def test_alignment_on_the_papers_figure_5(attention, a_d, a_lu):
    gold = labelled("Bringing", cues=(2,))
    scores = paper_scores([Outcome(gold, gold, [attention])])
    assert discriminant_f1(attention, [0, 2]) == pytest.approx(a_d)
    assert (scores["A_D"], scores["A_LU"], scores["cue recall"]) == (pytest.approx(a_d), a_lu, 100)


def test_span_scores_end_to_end_and_given_the_step_before():
    gold = labelled("Bringing", ("Theme", 1, 3), ("Goal", 3, 6))
    wrong_role = labelled("Bringing", ("Theme", 1, 3), ("Source", 3, 6))
    wrong_frame = labelled("Taking", ("Theme", 1, 6))
    scores = paper_scores([Outcome(gold, read, [[1.0] * 8]) for read in (wrong_role, wrong_frame)])
    expected = {"AD": 50, "AI": 400 / 7, "AC": 200 / 7, "AI|AD": 100, "AC|AI": 50}
    assert {name: scores[name] for name in expected} == pytest.approx(expected)


def test_a_head_can_be_right_where_its_span_is_not():
    gold = labelled("Taking", ("Theme", 1, 6, 2))
    scores = utterance_scores([Outcome(gold, labelled("Taking", ("Theme", 1, 3, 2))), Outcome(gold, gold)])
    assert scores == {"frame F1": 100, "span F1": 50, "head F1": 100, "entirely right": 50}


def test_a_missed_negation_is_not_right():
    read = labelled("Taking")
    gold = replace(read, frames=(replace(read.frames[0], negated=True),))
    assert utterance_scores([Outcome(gold, read)])["entirely right"] == 0


def test_calibration_error_weighs_each_bins_gap():
    assert calibration_error([0.95, 0.95, 0.25, 0.25], [True, True, True, False]) == pytest.approx(0.15)


@pytest.mark.parametrize(("actions", "reached"), [("go pick bring", True), ("go pick", False), ("open bring", False)])
def test_a_goal_is_reached_only_without_stray_actions(actions, reached):
    frames = tuple(Frame("", action, "", 1.0) for action in actions.split())
    assert reaches_goal(Command("", "ok", frames=frames), "bring") is reached


def test_the_bias_probe_gives_verbs_only_objects_that_they_never_had():
    shoes = Example(("inspect", "the", "shoes"), (Annotation("Inspecting", (0,), (Span("Ground", 1, 3),)),))
    pairs = {(example.words[0], example.words[2]) for example in crossed_sentences([*commands(), shoes])}
    assert pairs == {("take", "shoes"), *(("inspect", thing) for thing in ("mug", "book", "towel", "phone"))}

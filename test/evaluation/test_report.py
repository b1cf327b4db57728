import re

import pytest

from frame_parser_ros.evaluation.measures import Outcome, Tally
from frame_parser_ros.evaluation.report import write_report
from frame_parser_ros.evaluation.report_tables import StrayWord, confusions, frame_tallies, role_tallies, stray_words
from frame_parser_ros.semantics.errors import DataError
from frame_parser_ros.semantics.example import Annotation, Example, Span

SHOES = ("inspect", "the", "red", "shoes")
INSPECT = Example(SHOES, (Annotation("Inspecting", (0,), (Span("Ground", 1, 4),)),))
BIASED = Outcome(INSPECT, Example(SHOES, (Annotation("Taking", (1,), (Span("Theme", 1, 4),)),)), [[0.0, 0.6, 0.4, 0.0]])
ALIGNED = Outcome(INSPECT, INSPECT, [[1.0, 0.0, 0.0, 0.0]])
GO, TAKE = Annotation("Motion", (0,), (Span("Goal", 1, 2),)), Annotation("Taking", (3,), (Span("Theme", 4, 5),))
WORDS = ("go", "home", "and", "take", "it")
HALF_READ = Outcome(Example(WORDS, (GO, TAKE)), Example(WORDS, (TAKE,)), [[0.0, 0.0, 0.0, 1.0, 0.0]])


def page(tmp_path, outcomes, **more):
    write_report(tmp_path / "report.html", outcomes, **more)
    return (tmp_path / "report.html").read_text()


def test_tables_on_a_case_worked_out_by_hand():
    outcomes = [BIASED, ALIGNED, HALF_READ]
    assert confusions(outcomes) == {
        ("Inspecting", "Taking"): 1,
        ("Inspecting", "Inspecting"): 1,
        ("Taking", "Taking"): 1,
        ("Motion", "(none)"): 1,
    }
    assert frame_tallies(outcomes) == {"Inspecting": Tally(1, 1, 2), "Taking": Tally(1, 2, 1), "Motion": Tally(0, 0, 1)}
    assert role_tallies(outcomes)["Taking · Theme"] == Tally(1, 2, 1)
    assert stray_words(outcomes) == [StrayWord("the", 0.6, 2, 1, 1, 0), StrayWord("red", 0.4, 2, 1, 0, 0)]


def test_two_models_share_each_heat_map_and_every_error_is_there(tmp_path):
    html = page(tmp_path, {"biased": [BIASED, HALF_READ], "aligned": [ALIGNED, HALF_READ]})
    assert "Errors (2)" in html
    first = html.split("<figure")[1]
    assert first.index("biased") < first.index("Taking ✗") < first.index("aligned")
    assert re.findall(r'class="heat"[^>]*>(\d+)', first) == ["60", "40", "100"]


def test_the_papers_measures_appear_for_one_frame_sentences(tmp_path):
    assert ">A_LU<" in page(tmp_path, {"m": [BIASED, ALIGNED]})
    assert ">A_LU<" not in page(tmp_path, {"m": [HALF_READ]})


def test_the_page_stands_alone_and_users_text_stays_text(tmp_path):
    odd = '"><script>{{ 7*7 }}\ud800'
    example = Example((odd, "x"), (Annotation(odd, (0,), (Span(odd, 1, 2),)),))
    html = page(tmp_path, {odd: [Outcome(example, example, [[0.5, 0.5]])]}, title=odd, notes=[odd])
    assert "&lt;script&gt;{{ 7*7 }}" in html
    assert not re.search(r'<script|src=|url\(|href="[^#]', html)


def test_models_on_different_sentences_are_refused(tmp_path):
    with pytest.raises(DataError, match="same gold sentences"):
        page(tmp_path, {"a": [BIASED], "b": [HALF_READ]})

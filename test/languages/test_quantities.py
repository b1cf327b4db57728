import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frame_parser_ros.languages.language import ENGLISH


@pytest.mark.parametrize(
    ("phrase", "value", "unit"),
    [
        ("by two point five metres", 2.5, "m"),
        ("point five meters", 0.5, "m"),
        ("zero point two five m", 0.25, "m"),
        ("1,5 m", 1.5, "m"),
        ("1,500 mm", 1.5, "m"),
        ("twenty-five cm", 0.25, "m"),
        ("two and a half meters", 2.5, "m"),
        ("a metre and a half", 1.5, "m"),
        ("1 1/2 feet", 0.4572, "m"),
        ("half a metre", 0.5, "m"),
        ("three feet", 0.9144, "m"),
        ("a hundred and eighty degrees", math.pi, "rad"),
        ("minus ninety degrees", -math.pi / 2, "rad"),
        ("a quarter turn", math.pi / 2, "rad"),
        ("for a second", 1, "s"),
        ("thirty seconds", 30, "s"),
        ("a couple of minutes", 120, "s"),
        ("half an hour", 1800, "s"),
        ("three quarters of an hour", 2700, "s"),
        ("two minutes and ten seconds", 130, "s"),
        ("two seventy degrees", 1.5 * math.pi, "rad"),
        ("2 min 15", 135, "s"),
        ("one metre twenty", 1.2, "m"),
        ("five more feet", 1.524, "m"),
        ("minus a quarter of a metre", -0.25, "m"),
        ("1¾ m", 1.75, "m"),
        ("to metres", 2, "m"),
        ("about for feet", 1.2192, "m"),
    ],
)
def test_si_values(phrase, value, unit):
    assert ENGLISH.quantities.read(ENGLISH.words_of(phrase)) == (pytest.approx(value, abs=1e-5), unit)


@pytest.mark.parametrize(
    "phrase",
    ["a bit", "three steps", "a few minutes", "five", "for minutes", "for a few feet", "2 metres 3 seconds", "1/0 m"],
)
def test_no_value_is_guessed(phrase):
    assert ENGLISH.quantities.read(ENGLISH.words_of(phrase)) is None


def test_a_bare_angle_is_in_degrees():
    assert ENGLISH.quantities.read(["by", "ninety"], "degree") == (pytest.approx(math.pi / 2), "rad")


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from("a and half point one ninety hundred 0 9e9 1/2 7:30 ٣ minus m turn of hours".split())))
def test_any_run_of_number_words_gives_a_finite_value_or_none(words):
    quantity = ENGLISH.quantities.read(words, "degree")
    assert quantity is None or math.isfinite(quantity.value)


@pytest.mark.parametrize(
    ("phrase", "direction"),
    [
        ("straight ahead", "forward"),
        ("back up", "backward"),
        ("to your right", "right"),
        ("counter clockwise", "left"),
        ("right around", "around"),
        ("around to the right", "right"),
        ("at the wall", ""),
    ],
)
def test_directions(phrase, direction):
    assert ENGLISH.directions.read(phrase.split()) == direction

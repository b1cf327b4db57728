"""Italian stops. These sentences were seen while the rules were written."""

import pytest
from italian_stops import CALLS_FOR_HELP, IN_THEIR_TURN, NO_STOPS, STOPS

from frame_parser_ros.languages.language import load_language
from frame_parser_ros.languages.wording import Wording

ITALIAN = load_language("it")


def wording(text):
    return Wording.of(text, ITALIAN.tokenize(text))


def cue(text):
    found = ITALIAN.stops.find(wording(text))
    return found and ("help" if found.is_distress else "now" if found.urgent else "in turn")


@pytest.mark.parametrize(
    ("texts", "expected"), [(STOPS, "now"), (CALLS_FOR_HELP, "help"), (IN_THEIR_TURN, "in turn"), (NO_STOPS, None)]
)
def test_cues(texts, expected):
    assert {text: cue(text) for text in texts if cue(text) != expected} == {}


@pytest.mark.parametrize(
    ("text", "is_called_off"),
    [("apri il cancello, anzi no", True), ("portami il tè, lascia stare", True), ("vieni no lascia perdere", True),
     ("lascia stare il gatto", False), ("cerca le chiavi e non lasciare stare", False)],
)  # fmt: skip
def test_last_words_that_call_a_request_off(text, is_called_off):
    assert any(wording(text).find(ITALIAN.stops.calling_off)) == is_called_off

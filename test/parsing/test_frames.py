from frame_parser_ros import Parser
from frame_parser_ros.languages.language import ENGLISH
from frame_parser_ros.model.roles import slots_of
from frame_parser_ros.semantics.question import CONFIRM, MISSING, Question
from frame_parser_ros.semantics.utterance import Utterance


def test_a_taught_frame_gets_slots_from_its_roles_and_wording():
    def slots(frame, **phrases):
        return slots_of(frame, [(role, text.split()) for role, text in phrases.items()], ENGLISH)

    found = slots("Pouring", Fluid="the tea", Vessel="into a cup", Tool="with a jug", Amount="two litres")
    assert found == {"object": 0, "destination": 1, "amount": 3}
    assert slots("Motion", Manner="slowly") == {}


def test_a_frame_carries_the_place_of_its_own_verb():
    text = "Tiago, go to the hall after you go to the kitchen"
    command = Parser.load().parse(Utterance(text, start=5))
    assert [(frame.start, frame.end) for frame in command.frames] == [(32, 34), (7, 9)]
    assert (command.text, command.start, command.tokens[0]) == (text, 5, "go")


def test_a_question_says_what_it_asks_for():
    parser = Parser.load()
    assert parser.parse("put the mug").asks == Question(MISSING, "destination")
    assert parser.parse("go to the hall").asks is None
    parser.threshold = 1.0
    assert parser.parse("go to the hall").to_dict()["asks"] == {"kind": CONFIRM}

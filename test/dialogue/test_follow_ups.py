import io
import json
import random

import pytest
from care_home import HOME
from plan_notation import steps

from frame_parser_ros import Parser
from frame_parser_ros.cli.main import main
from frame_parser_ros.corpora.grammar import Grammar
from frame_parser_ros.dialogue.conversation import Conversation
from frame_parser_ros.semantics.utterance import Utterance

PARSER = Parser.load()
GREEN, WHITE = "green jug #jug_green", "white jug #jug_white"


class Room:
    def __init__(self, **options):
        self.now = 100.0
        self.conversation = Conversation(clock=lambda: self.now, follow_ups=True, **options)

    def hears(self, text, speaker="", after=1.0):
        self.now += after
        self.last = Utterance(text, speaker=speaker, arrived=self.now)
        return PARSER.parse(self.last, HOME, self.conversation)


def last_of(turns):
    room = Room()
    return [room.hears(turn) for turn in turns.split(" | ")][-1]


@pytest.mark.parametrize(
    ("turns", "plan"),
    [
        ("put the pear | on the trolley", "place(object=pear #pear, destination=on trolley #trolley)"),
        ("bring me the jug | the white one", f"bring(object={WHITE}, person=speaker)"),
        ("bring me the jug | the purple one | green", f"bring(object={GREEN}, person=speaker)"),
        ("bring me the jug | the second one", "bring(object=jug #jug_white, person=speaker)"),
        ("bring me the jug | both", "bring(object=all jug #jug_green #jug_white, person=speaker)"),
        ("bring me the jug | either", "bring(object=jug, person=speaker)"),
        ("switch on the fan | in the porch", "switch_on(object=fan #fan_porch [in porch #porch])"),
        ("go to the desk | eleven", "go(destination=desk 11 #desk_11)"),
        ("take the jug to the desk | green | desk one", f"bring(object={GREEN}, destination=desk 1 #desk_1)"),
        ("turn | right", "turn(direction=right)"),
        ("bring me | lemonade | yes", "bring(object=lemonade, person=speaker)"),
        ("open the gate at eight | in the evening", "open(object=gate #gate, at=20:00)"),
        ("put the pear | go to the porch", "go(destination=porch #porch)"),
        ("pick up the pear | now give it to Lars", "bring(object=pear #pear, person=person Lars #lund)"),
        ("find Amara | follow her", "follow(person=person Amara #okafor)"),
        ("go to the porch | put the pear there", "place(object=pear #pear, destination=at porch #porch)"),
        ("bring me the green jug | no, the other one", "bring(object=jug #jug_white, person=speaker)"),
        ("bring me the green jug | no, I meant the white one", f"bring(object={WHITE}, person=speaker)"),
        ("bring me the green jug | and the pear too", "bring(object=pear #pear, person=speaker)"),
        ("bring the pear to Lars | no, to Amara", "bring(object=pear #pear, person=person Amara #okafor)"),
        ("move back two metres | do that again", "go(direction=backward, amount=2 m)"),
        ("move back two metres | another half a metre", "go(direction=backward, amount=0.5 m)"),
        ("move back two metres | move one metre", "go(direction=backward, amount=1 m)"),
        ("turn right | a little more", "turn(direction=right, amount=a little)"),
        ("follow me | slow down", "adjust(manner=slower)"),
        ("go to the porch | stop | carry on", "resume()"),
        ("take the pear to | the library", "bring(object=pear #pear, destination=library #library)"),
        ("if the gate is open | close it", "close(object=gate #gate, if=the gate is open)"),
        ("open the gate | in ten minutes", "open(object=gate #gate, delay=600.0)"),
        ("put the pear | help I've fallen", "help()"),
    ],
)
def test_answers_and_follow_ups(turns, plan):
    assert steps(last_of(turns).plan) == plan


@pytest.mark.parametrize(
    "turns",
    [
        "put the pear | never mind | on the trolley",
        "put the pear | stop | on the trolley",
        "put the pear | go to the porch | never mind | on the trolley",
        "bring me | good morning",
        "bring me the pear | do it",
        "bring me the pear | the green jug",
        "go to the porch | stop | do that again",
        "don't | open the gate",
        "bring me the pear | fold the towel | do that again",
    ],
)
def test_what_asks_for_nothing(turns):
    command = last_of(turns)
    assert (command.plan.steps, command.frames) == ((), ())


@pytest.mark.parametrize("text", ["put it on the trolley", "follow him", "go there", "do that again", "the other one"])
def test_with_nothing_to_refer_to_the_robot_asks_and_no_frame_runs(text):
    command = last_of(text)
    assert (command.plan.status, command.frames, command.say[-1]) == ("uncertain", (), "?")


def test_a_completed_command_has_frames_and_a_text_that_their_offsets_point_into():
    command = last_of("put the pear | on the trolley")
    (frame,) = command.frames
    assert (command.text, command.heard, frame.action) == ("put the pear on the trolley", "on the trolley", "place")
    assert [command.text[a.start : a.end] for a in frame.arguments] == ["the pear", "on the trolley"]
    assert [frame.slot(slot).entity_id for slot in ("object", "destination")] == ["pear", "trolley"]


@pytest.mark.parametrize(
    ("text", "replaces"),
    [("actually, go to the library instead", True), ("no, the library", True), ("go to the library", False)],
)
def test_a_correction_names_the_command_that_it_replaces(text, replaces):
    room = Room()
    room.hears("go to the porch")
    first = room.last.id
    command = room.hears(text)
    assert (steps(command.plan), command.replaces) == ("go(destination=library #library)", first * replaces)


def test_a_question_and_a_memory_expire():
    room = Room()
    room.hears("put the pear")
    assert room.hears("on the trolley", after=9).plan.steps == ()
    room.hears("pick up the pear")
    assert room.hears("bring it to me", after=61).plan.question == "What should I bring to you?"


def test_one_speakers_it_and_answer_are_never_anothers():
    room = Room()
    room.hears("pick up the pear", "ann")
    assert room.hears("bring it to me", "bob").plan.status == "uncertain"
    assert room.hears("bring it to me", "").plan.status == "uncertain"
    assert room.hears("the scarf", "cem").plan.steps == ()
    assert steps(room.hears("bring it to me", "ann").plan) == "bring(object=pear #pear, person=speaker)"


def test_memory_is_bounded():
    room = Room()
    room.hears("pick up the pear", "first")
    for number in range(40):
        room.hears("hello", f"voice {number}", after=0.01)
    assert room.hears("bring it to me", "first").plan.status == "uncertain"


def test_the_robot_says_what_it_will_do_what_it_cannot_and_what_it_did_not_understand():
    assert Room().hears("bring me the pear").say == ""
    room = Room(announce=True)
    assert room.hears("bring me the pear").say == "I will bring the pear to you."
    assert room.hears("I will bring the pear to you").plan.steps == ()
    assert room.hears("fold the towels").say == "I do not know how to fold."
    assert "the way" in room.hears("bring me the pear the way Kim likes it").say


def test_no_talk_fragment_or_yes_gives_a_step_that_nobody_asked_for():
    grammar, rng = Grammar(), random.Random(14)
    replies = ["yes", "yes please", "ok", "do it", "no", "the other one", "do that again", "a bit more", "both", "why"]
    drawn = [grammar.generate(rng, rule).text for rule in ("chat", "fragment") for _ in range(150)]
    # One that is a request by itself, as "the jug please" is, has asked.
    idle = [c.text for c in PARSER.parse_many(drawn, HOME) if c.plan.status == "not_a_command"]
    requests = {"": set(), "put the pear": {"place"}, "bring me the jug": {"bring"}, "don't open the gate": set()}
    for _ in range(200):
        room, request = Room(), rng.choice(list(requests))
        turns = [request, *(rng.choice(rng.choice([idle, replies])) for _ in range(5))]
        done = [step.action for turn in turns for step in room.hears(turn).plan.steps]
        assert set(done) <= requests[request], turns


def test_chat_gives_one_json_line_a_turn_with_what_the_robot_says(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"put the book\n\non the shelf\n")))
    assert main(["chat", "--json"]) == 0
    asked, blank, done = map(json.loads, capsys.readouterr().out.splitlines())
    assert (asked["say"], blank["say"], done["say"]) == ("Where should I put the book?", "", "")
    assert done["plan"]["steps"][0]["destination"]["kind"] == "shelf"

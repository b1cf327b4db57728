"""What is said around a robot must neither move it nor cancel its task."""

import random

import pytest
from care_home import HOME
from plan_notation import steps

from frame_parser_ros import Parser
from frame_parser_ros.dialogue.conversation import Conversation
from frame_parser_ros.semantics.utterance import Utterance
from frame_parser_ros.world.entities import Entity

PARSERS = {code: Parser.load(language=code) for code in ("en", "it")}


class Talk:
    def __init__(self, turns="", language="en", world=HOME, **options):
        self.now, self.ids, self.parser = 100.0, [], PARSERS[language]
        self.world = world if language == "en" else None
        self.conversation = Conversation(clock=lambda: self.now, **{"follow_ups": True, **options})
        for turn in filter(None, turns.split(" | ")):
            self.hears(turn)

    def hears(self, text, speaker="", after=1.0):
        self.now += after
        utterance = Utterance(text, speaker=speaker, arrived=self.now)
        self.ids.append(utterance.id)
        self.last = self.parser.parse(utterance, self.world, self.conversation)
        return self.last


def pairs(table):
    return [(language, first, then) for (language, first), turns in table.items() for then in turns.split(" / ")]


REMARKS = {
    ("en", "move back two metres"): "thanks again / thank you once more / sorry again / no again / sorry more / again?",
    ("en", "go to the porch"): "sorry Amara / no thanks Lars / now Amara / thanks Lars too / sorry about the mess"
    " / no worries / sorry, my mistake / and the weather / and thanks for the pear / actually the pear is on the desk",
    ("en", "bring the pear to Lars"): "sorry Amara / thanks Amara / and Amara",
    ("en", "bring me a coffee"): "no sugar / no milk please / no, tea",
    ("it", "vai avanti di un metro"): "grazie ancora / grazie di nuovo / scusa ancora",
    ("it", "vai in cucina"): "scusa Maria / no grazie Maria / scusa il disturbo",
    ("it", "portami un caffè"): "no zucchero",
}
NO_ANSWERS = {
    ("en", "put the pear"): "anywhere except the trolley / let me think / to be honest / with care / my goodness"
    " / from the trolley / Amara / where shall I put the pear / where should I put a pear",
    ("en", "bring me"): "let me think / my goodness / one second",
    ("en", "bring me the jug"): "one second / just a second / at last / green or white / green one or the white one",
    ("en", "turn"): "all right / right away / right then / two seconds",
    ("en", "go"): "one second / two minutes / back soon / let me think",
    ("it", "metti il libro"): "ovunque tranne sul tavolo / fammi pensare / con calma / da qualche parte",
}


@pytest.mark.parametrize(("language", "task", "remark"), pairs(REMARKS))
def test_a_remark_neither_starts_nor_cancels_anything(language, task, remark):
    talk = Talk(task, language)
    assert talk.last.plan.steps
    command = talk.hears(remark)
    assert {step.action for step in (*command.plan.steps, *command.frames)} <= {"inform"}
    assert not command.replaces


@pytest.mark.parametrize(("language", "request_", "reply"), pairs(NO_ANSWERS))
def test_a_reply_fills_a_slot_only_if_that_accounts_for_all_of_it(language, request_, reply):
    talk = Talk(request_, language)
    assert talk.last.plan.question
    command = talk.hears(reply)
    assert (command.plan.steps, command.frames) == ((), ())


@pytest.mark.parametrize(
    ("turns", "plan"),
    [
        ("put the cup on the shelf | no, I meant the table", "place(object=cup, destination=on table)"),
        ("put the cup on the shelf | no, the box | yes", "place(object=box, destination=on shelf)"),
        ("take the book to the kitchen | no, the magazine", "bring(object=magazine, destination=kitchen)"),
        ("bring the pear to Lars | I meant Kim", "bring(object=pear, person=person Kim)"),
        ("bring me a coffee | no sugar | no, a tea", "bring(object=tea, person=speaker)"),
        ("bring me a coffee | no, tea | yes", "bring(object=tea, person=speaker)"),
        ("bring the pear to Lars | sorry Kim | no, to Hans", "bring(object=pear, person=person Hans)"),
        ("bring the pear to Lars | not Lars, Kim", "bring(object=pear, person=person Kim)"),
        ("bring the pear to Lars | Kim, not Lars", "bring(object=pear, person=person Kim)"),
        ("bring me the pear | oops, I meant the apple", "bring(object=apple, person=speaker)"),
        ("put the plate on the counter | no, the sink", "place(object=plate, destination=sink)"),
        ("go | three steps forward", "go(direction=forward, amount=3 step)"),
        ("turn | to the left hand side", "turn(direction=left)"),
    ],
)
def test_a_correction_or_answer_keeps_its_slot_and_ends_the_first_command(turns, plan):
    first, *rest = turns.split(" | ")
    talk = Talk(first, world=None)
    replaced = [talk.hears(turn).replaces for turn in rest]
    assert steps(talk.last.plan) == plan
    assert replaced.count(talk.ids[0]) == 1


def test_a_correction_that_may_be_for_either_slot_is_confirmed():
    talk = Talk("put the cup on the shelf | no, the box", world=None)
    assert (talk.last.plan.steps, talk.last.say) == ((), "Should I put the box on the shelf?")


def test_denying_a_thing_of_the_task_ends_it_and_other_denials_do_not():
    talk = Talk("go to the porch | no, not the porch")
    assert (talk.last.plan.steps, talk.last.replaces, talk.last.say) == ((), talk.ids[0], "What should I do instead?")
    for remark in ("not the library", "not bad Amara", "not the porch that I grew up with"):
        command = Talk(f"go to the porch | {remark}").last
        assert (command.plan.steps, command.replaces) == ((), "")


@pytest.mark.parametrize("difference", ["attributes", "owner", "location", "names"])
def test_each_option_that_the_robot_offers_is_an_answer(difference):
    values = {"attributes": (("red",), ("blue",)), "owner": ("okafor", "lund"), "location": ("porch", "trolley")}
    values["names"] = (("work phone",), ("house phone",))
    world = HOME.updated([Entity(f"p{n}", type="phone", **{difference: values[difference][n]}) for n in (0, 1)])
    options = Talk("bring me the phone", world=world).last.say.rstrip("?").split(" or ")
    chosen = [Talk(f"bring me the phone | {option}", world=world).last.plan.steps for option in options]
    assert [step.object.entity_ids for (step,) in chosen] == [("p0",), ("p1",)]


def test_a_name_that_the_map_lacks_can_be_mended_by_the_answer():
    talk = Talk("go to room 8 | room 7")
    assert steps(talk.last.plan) == "go(destination=room 7 #room_7)"


WITHDRAWALS = {
    ("en", "go to the porch"): "never mind / oh, forget it / don't do that / cancel that / I've changed my mind"
    " / I don't need it any more",
    ("it", "vai in cucina"): "lascia stare / non importa / non farlo / annulla / no vabbè, lascia perdere",
}


@pytest.mark.parametrize(("language", "task", "words"), pairs(WITHDRAWALS))
def test_calling_off_stops_the_robot_and_names_the_command(language, task, words):
    assert steps(PARSERS[language].parse(words).plan) == "stop(property=task)"
    talk = Talk(f"{task} | {words}", language)
    assert (talk.last.opens_with_stop, talk.last.plan.opens_with_stop) == (True, True)
    assert (talk.last.replaces, talk.last.say) == (talk.ids[0], talk.parser.language.replies.dropped)


@pytest.mark.parametrize(
    ("language", "text", "plan"),
    [
        ("en", "don't go anywhere", "stop()"),
        ("en", "Don't move, there is glass on the floor.", "stop()"),
        ("en", "stay where you are", "stop()"),
        ("en", "no more", "stop()"),
        ("en", "hold on", "stop()"),
        ("en", "cancel everything", "stop(property=schedule)"),
        ("en", "Stop. Cancel all your jobs, please.", "stop(property=schedule)"),
        ("en", "cancel everything, stop", "stop(property=schedule)"),
        ("en", "never mind, go to the hall", "stop(property=task); go(destination=hall)"),
        ("it", "non andare da nessuna parte", "stop()"),
        ("it", "annulla tutto", "stop(property=schedule)"),
    ],
)
def test_what_a_stop_cancels_for_good(language, text, plan):
    assert steps(PARSERS[language].parse(text).plan) == plan


@pytest.mark.parametrize("text", ["don't cancel everything", "never mind the mess", "leave it there", "don't move it"])
def test_the_same_words_inside_a_sentence_stop_nothing(text):
    assert not PARSERS["en"].parse(text).plan.opens_with_stop


def test_calling_off_reaches_only_the_speakers_own_last_command():
    talk = Talk("go to the porch | go to the library")
    assert not talk.hears("never mind", after=61).replaces
    talk = Talk("go to the porch | go to the library | never mind")
    assert talk.last.replaces == talk.ids[1]
    assert not talk.hears("never mind").replaces
    talk.hears("go to the porch", "ann")
    assert not talk.hears("forget it", "bob").replaces


def test_never_mind_after_a_question_drops_only_the_question():
    command = Talk("go to the porch | put the pear | never mind").last
    assert (command.plan.steps, command.replaces, command.say) == ((), "", "I will leave it.")


@pytest.mark.parametrize(("ban", "ends"), [("don't go", True), ("don't go to the library", False)])
def test_a_prohibition_names_the_command_that_it_forbids(ban, ends):
    talk = Talk(f"go to the porch | {ban}")
    assert talk.last.replaces == talk.ids[0] * ends


@pytest.mark.parametrize(
    "sentence",
    [
        "I cannot call anyone for help.",
        "Should I bring the green jug to Mrs Okafor?",
        "Should I go to the porch, then stop?",
        "I will go to the library and stop by the gate.",
    ],
)
def test_the_robots_own_sentence_with_a_word_misheard_is_no_command(sentence):
    rng, words = random.Random(22), sentence.rstrip(".?").split()
    for index in range(2, len(words)):
        talk = Talk()
        talk.conversation.note_said(sentence)
        heard = " ".join([*words[:index], *rng.choice([[], ["the"], ["a"]]), *words[index + 1 :]])
        command = talk.hears(heard)
        assert (command.plan.steps, command.frames, command.say) == ((), (), ""), heard


@pytest.mark.parametrize(
    ("sentence", "text", "action"),
    [
        ("I cannot call anyone for help.", "help", "help"),
        ("I cannot call anyone for help.", "I cannot call anyone for help. Help!", "help"),
        ("Go to the porch.", "go to the library", "go"),
        ("Stop.", "stop", "stop"),
        ("I will bring the green jug to you.", "I will bring the green jug to you. Stop!", "stop"),
        ("Should I go to the porch?", "go to the porch", "go"),
        ("I could not go to the porch.", "I said go to the porch", "go"),
    ],
)
def test_a_person_is_heard_in_words_that_the_robot_has_just_used(sentence, text, action):
    talk = Talk()
    talk.conversation.note_said(sentence)
    assert [step.action for step in talk.hears(text).plan.steps] == [action]


def test_an_echo_leaves_the_question_open_and_is_forgotten_in_time():
    talk = Talk("put the pear | where shall I put the pear | on the trolley")
    assert steps(talk.last.plan) == "place(object=pear #pear, destination=on trolley #trolley)"
    talk.conversation.note_said("Go to the porch.")
    assert not talk.hears("go to the porch").plan.steps
    assert talk.hears("go to the porch", after=30).plan.steps

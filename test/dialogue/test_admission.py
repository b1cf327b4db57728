from collections import Counter

from frame_parser_ros import Parser
from frame_parser_ros.dialogue.admission import Admission
from frame_parser_ros.ros.parser.settings import Settings
from frame_parser_ros.semantics.utterance import Utterance

PARSER = Parser.load()


def admitted(*utterances, **settings):
    admission = Admission(Counter())
    return [
        u.text
        for u in utterances
        if admission.admits(u, PARSER, Settings(duplicate_window=60.0, **settings), muted=False) and not u.ignored_as
    ]


def test_a_stop_on_two_topics_is_one_unless_a_command_came_between():
    assert admitted(Utterance("stop", "a"), Utterance("stop", "b")) == ["stop"]
    assert admitted(Utterance("stop", "a"), Utterance("go", "a"), Utterance("stop", "b")) == ["stop", "go", "stop"]


def test_a_sentence_said_twice_and_heard_on_two_topics_counts_twice():
    assert admitted(*(Utterance("go", source) for source in "aabb")) == ["go", "go"]


def test_a_wake_word_alone_serves_one_utterance_of_the_same_speaker_in_time():
    wake = Utterance("Tiago", speaker="kim")
    others = [Utterance("sit", speaker="lee"), Utterance("go", speaker="kim"), Utterance("turn", speaker="kim")]
    assert admitted(wake, *others, wake_word="tiago", wake_window=60.0) == ["go"]
    assert admitted(wake, Utterance("go", arrived=wake.arrived + 61), wake_word="tiago", wake_window=60.0) == []


def test_what_follows_a_stop_in_the_robots_own_speech_is_withheld():
    utterance = Utterance("stop and go to the kitchen")
    assert Admission(Counter()).admits(utterance, PARSER, Settings(), muted=True)
    assert utterance.reason == "not_a_command"


def partial(text):
    return Utterance(text, "voice", partial=True)


def test_only_the_first_partial_result_with_a_stop_counts_and_the_final_one_knows():
    final = Utterance("please stop now", "voice")
    heard = [partial("please"), partial("please stop"), partial("please stop now"), final]
    assert admitted(*heard, partial("stop")) == ["please stop", "please stop now", "stop"]
    assert final.stop_answered


def test_a_partial_wait_may_yet_be_a_task():
    assert admitted(partial("wait"), partial("wait for"), partial("go")) == []


def test_a_command_between_a_partial_stop_and_its_final_result_is_stopped_too():
    final = Utterance("stop", "voice")
    assert admitted(partial("stop"), Utterance("go", "keyboard"), final) == ["stop", "go", "stop"]
    assert not final.stop_answered

"""Correction by speech, between a real parser node and a real retrainer node."""

from ros_graph import actions
from std_msgs.msg import String

from frame_parser_ros.srv import ReviewCorrections


def test_it_is_off_by_default(graph):
    parser = graph.start_parser(threshold=1.0)
    assert parser.ask("bring me the mug").status == "uncertain"
    assert not parser.ask("yes").frames and not graph.node.count_publishers("/say")


def test_the_robots_own_question_is_not_carried_out_and_leaves_time_for_the_answer(graph):
    settings = {"wake_word": "tiago", "reply_window": 60.0, "wake_window": 60.0, "threshold": 1.0}
    parser = graph.start_parser(spoken_correction=True, **settings)
    doubted = parser.ask("Tiago, open the door and turn on the light")
    assert parser.set("threshold", 0.0).successful
    assert not parser.ask(doubted.question).frames
    assert actions(parser.ask("yes")) == ["open", "switch_on"]


def test_why_no_i_meant_and_yes(graph):
    def review(**fields):
        return graph.call(ReviewCorrections, "/frame_retrainer/review_corrections", **fields)

    graph.start("retrainer_node", config="retrainer.yaml")
    parser = graph.start_parser(spoken_correction=True, wake_word="tiago", reply_window=60.0, wake_window=60.0)
    spoken = graph.collect(String, "/say")
    parser.heard_by(2)
    assert not review().waiting

    first = parser.ask("Tiago, go to the kitchen")
    assert not parser.ask("Tiago, why?").frames
    assert graph.until(lambda: spoken)[0].data == first.explanation

    corrected = parser.ask("Tiago, no, I meant the bedroom")
    assert corrected.replaces == first.id and corrected.frames[0].arguments[0].text == "to the bedroom"

    parser.set("threshold", 1.0)
    doubted = parser.ask("Tiago, bring me the mug")
    assert not doubted.frames and graph.until(lambda: spoken[1:])[0].data == doubted.question
    released = parser.ask("yes")
    assert (released.status, actions(released), released.replaces) == ("ok", ["bring"], doubted.id)

    graph.until(lambda: len(review().waiting) == 2)
    listed = review(approve=[2])
    assert (list(listed.waiting), list(listed.approved)) == ([1], [2])
    assert "? {go}(Motion) [to the ^bedroom](Goal)" in listed.teaching_file and "- {bring}" in listed.teaching_file

    parser.ask("Tiago, open the door")
    assert actions(parser.ask("stop")) == ["stop"]
    assert not parser.ask("Tiago, yes").frames

"""The robot's speech on `say`, played back into a real parser's `transcript`."""

import pytest
from plan_traffic import PlanTraffic
from std_msgs.msg import String

from frame_parser_ros.msg import Plan
from frame_parser_ros.ros.client import PlanClient
from frame_parser_ros.ros.parser.sources import import_message

# What a client of the first release answers to a cry.
NO_HELP = "I cannot call anyone for help."


class Room:
    def __init__(self, graph, **settings):
        self.graph, self.parser = graph, graph.start_parser(max_age=0.0, **settings)
        self.plans, self.voice = graph.collect(Plan, "plans"), graph.publisher(String, "say")

    def speak(self, sentence):
        self.voice.publish(String(data=sentence))
        self.graph.spin_for(0.05)

    def hear(self, text):
        command = self.parser.ask(text)
        plan = self.graph.until(lambda: next((plan for plan in self.plans if plan.id == command.id), None))
        assert plan.steps or not command.frames
        return [step.action for step in plan.steps]


@pytest.fixture(scope="module", params=[False, True], ids=["by default", "in a conversation"])
def room(request, module_graph):
    room = Room(module_graph, conversation=request.param)
    yield room
    room.parser.process.end()
    module_graph.node.destroy_publisher(room.parser.transcript)
    module_graph.node.destroy_publisher(room.voice)


@pytest.mark.parametrize(
    ("said", "heard", "actions"),
    [
        (NO_HELP, "i cannot call anyone for help", []),
        ("Kim has a message. Go to the kitchen.", "go to the kitchen", []),
        ("Please bring the red mug to the sink.", "please bring the red mud to the sink", []),
        ("Go to the hall and then stop.", "go to the hall and then stop", []),
        (NO_HELP, "help", ["help"]),
        (NO_HELP, "i cannot call anyone for help help", ["help"]),
        ("I am about to go to the ward.", "i am about to stop go to the ward", ["stop"]),
        ("I cannot get up.", "I cannot get up", ["help"]),
        ("Stop.", "stop", ["stop"]),
        ("I could not follow you.", "follow me", ["follow"]),
    ],
)
def test_the_robots_words_do_nothing_and_a_persons_are_heard(room, said, heard, actions):
    assert room.hear("open the door") == ["open"]
    room.speak(said)
    assert room.hear(heard) == actions


def test_a_cry_that_the_robot_repeats_starts_no_loop_and_the_next_is_heard(room):
    client = PlanClient(room.graph.node)
    traffic, calls = PlanTraffic(room.graph), []
    client.on("help")(lambda step, cancelled: calls.append(step) or client.say("Help!"))
    assert room.hear("I have fallen") == ["help"]
    traffic.hears("Help!")
    room.speak("Kim is in the garden.")
    assert room.hear("help") == [] and len(calls) == 1
    assert room.hear("help") == ["help"]
    room.graph.until(lambda: len(calls) == 2)
    client.close()
    room.graph.node.destroy_publisher(traffic.plans)
    assert int(room.parser.diagnostics()["echoes"]) > 0


def test_a_robot_that_hears_all_it_says_keeps_its_round_over_a_stop_and_a_cry(room):
    client = PlanClient(room.graph.node)
    client.on("go")(lambda step, cancelled: None)
    traffic = PlanTraffic(room.graph)
    kept, dropped = "I still plan to go to the ward.", "I am no longer going to go to the ward."
    for text, actions, said in (
        ("go to the ward in two hours", ["go"], []),
        ("hold on", ["stop"], [kept]),
        ("help", ["help"], ["I have no way to reach anyone.", kept]),
        ("cancel everything", ["stop"], [dropped]),
    ):
        traffic.speech.clear()
        assert room.hear(text) == actions
        room.graph.until(lambda said=said: [sentence.data for sentence in traffic.speech] == said)
        assert not any(room.hear(sentence) for sentence in said)
    assert not client.pending
    client.close()
    room.graph.node.destroy_publisher(traffic.plans)


def test_a_partial_result_of_the_robots_answer_starts_no_loop(graph, neighbours):
    room = Room(graph, env=neighbours, sources=["string", "ros4hri:voice"], partial_stops=True)
    speech = import_message("hri_msgs/LiveSpeech")
    microphone = graph.publisher(speech, "voice")
    assert room.hear("I have fallen") == ["help"]
    room.speak("Help is on its way.")
    microphone.publish(speech(incremental="help"))
    (command,) = room.parser.answers(lambda: microphone.publish(speech(final="help is on its way")))
    assert (command.text, command.frames) == ("help is on its way", [])

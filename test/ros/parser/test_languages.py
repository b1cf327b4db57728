"""The parameter `language`, and other languages' speech, on the built nodes."""

import pytest
from ros_graph import actions
from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from frame_parser_ros.model.folder import find_model
from frame_parser_ros.msg import Correction
from frame_parser_ros.ros.parser.sources import import_message
from frame_parser_ros.srv import AddCorrection, LoadModel

ENGLISH_MODEL, ITALIAN_MODEL = str(find_model()), str(find_model(language="it"))


def test_an_italian_robot_keeps_to_italian(graph):
    parser = graph.start_parser(language="it_IT")
    assert parser.diagnostics()["language"] == "it"
    assert actions(parser.ask("vai in cucina")) == ["go"]
    assert parser.ask("go to the kitchen").status == "not_a_command"
    assert actions(parser.ask("hold on")) == ["stop"]
    refusal = parser.call(LoadModel, "load_model", path=ENGLISH_MODEL)
    assert not refusal.success
    assert "is for English (en), but the language asked for is Italian (it)" in refusal.message
    assert parser.call(LoadModel, "load_model", path="").model_id == refusal.model_id
    assert not parser.set("language", "en").successful


def test_with_no_language_a_named_model_speaks_its_own(graph):
    parser = graph.start_parser(model=ITALIAN_MODEL)
    assert actions(parser.ask("vai in cucina")) == ["go"]
    assert parser.call(LoadModel, "load_model", path="").success
    assert actions(parser.ask("vai in bagno")) == ["go"]
    assert parser.call(LoadModel, "load_model", path=ENGLISH_MODEL).success
    assert actions(parser.ask("go to the kitchen")) == ["go"]


@pytest.mark.parametrize(
    ("parameters", "error"),
    [({"language": "tlh"}, "unknown language 'tlh'"), ({"language": "it", "model": ENGLISH_MODEL}, "is for English")],
)
def test_a_wrong_choice_leaves_the_node_unconfigured_and_says_why(graph, parameters, error):
    parser = graph.start_parser(connect=False, **parameters)
    assert parser.diagnostics(lambda report: error in report["message"])["state"] == "unconfigured"


@pytest.mark.parametrize("node", ["retrainer_node", "navigator_node"])
def test_the_other_nodes_refuse_an_unknown_language(graph, node):
    process = graph.start(node, language="tlh")
    graph.until(lambda: process.poll() is not None)
    assert process.returncode
    assert "unknown language 'tlh'" in process.output


def test_another_languages_stop_is_heard_while_muted_and_its_locale_is_believed(graph, neighbours):
    parser = graph.start_parser(env=neighbours, sources=["string", "ros4hri"], robot_speaking_topic="speaking")
    speech = import_message("hri_msgs/LiveSpeech")
    voice = graph.publisher(speech, "/humans/voices/anna/speech")

    def heard(text, locale):
        return actions(parser.answers(lambda: voice.publish(speech(final=text, locale=locale)))[0])

    assert heard("come here", "en_GB") == ["go"]
    assert heard("come here", "de_DE") == []
    assert heard("stop", "de_DE") == ["stop"]
    graph.publisher(Bool, "speaking").publish(Bool(data=True))
    graph.spin_for(0.5)
    (command,) = parser.answers(lambda: parser.say("go to the kitchen", "fermati"))
    assert (command.text, actions(command)) == ("fermati", ["stop"])


def test_the_retrainer_stores_only_what_is_said_in_its_language(graph, tmp_path):
    def add():
        correction = Correction(marked_up="{apri}(Closure:open) [l'armadio](Container_portal)")
        return graph.call(AddCorrection, "/frame_retrainer/add_correction", correction=correction)

    parser = graph.start_parser(language="it", state_dir=tmp_path)
    graph.start("retrainer_node", language="it", state_dir=tmp_path)
    assert add().success
    assert [path.relative_to(tmp_path).parts[:-1] for path in tmp_path.rglob("*.sqlite")] == [("languages", "it")]
    assert parser.transition("deactivate", "cleanup")
    assert parser.set("language", "en").successful
    # A correction is kept while the parser is slow to answer.
    refused = graph.until(lambda: [response for response in [add()] if not response.success])
    for refusal in (*refused, graph.call(Trigger, "/frame_retrainer/rollback")):
        assert not refusal.success
        assert "the parser speaks en, but the retrainer keeps it" in refusal.message

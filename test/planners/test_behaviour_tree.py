import json
from dataclasses import replace
from xml.etree.ElementTree import fromstring

import pytest
from flat_plans import ME, WORLD, plan, said, the
from hypothesis import given, settings
from hypothesis import strategies as st

from frame_parser_ros import FrameParserError
from frame_parser_ros.msg import Frame
from frame_parser_ros.msg import Step as StepMessage
from frame_parser_ros.planners.forms import domain, render
from frame_parser_ros.semantics.plan import Amount, Condition, Step
from frame_parser_ros.semantics.text import printable

OPEN = Condition("the door is open", the("front_door"), "open")
SHUT = replace(OPEN, negated=True)
MODELS = {model.get("ID"): {port.get("name") for port in model} for model in fromstring(domain("bt"))[0]}


def document(*steps):
    return fromstring(render("bt", plan(*steps), WORLD))


def top(*steps):
    return document(*steps).find("BehaviorTree")[0]


def outline(node):
    return f"{node.tag}({' '.join(map(outline, node))})" if len(node) else node.tag


def value(node, port):
    return json.loads(node.get(port).removeprefix("json:"))


def test_a_document_has_its_main_tree_and_the_models_of_its_nodes():
    root = document(Step("go", destination=the("kitchen")), Step("switch_on", the("lamp"), if_=OPEN))
    assert root.attrib == {"BTCPP_format": "4", "main_tree_to_execute": root.find("BehaviorTree").get("ID")}
    models = [(model.tag, model.get("ID")) for model in root.find("TreeNodesModel")]
    assert models == [("Action", "Go"), ("Action", "SwitchOn"), ("Condition", "Holds")]


def test_ports_hold_each_thing_whole_with_its_poses():
    cups = said("two cups", "cup", count=2, at=the("desk"), except_=(the("mug"),))
    node = top(Step("bring", cups, person=ME, avoid=(the("hall"),), manner=("slowly",)))
    assert (node.tag, set(node.attrib)) == ("Bring", {"object", "person", "avoid", "manner"})
    thing = value(node, "object")
    assert (thing["count"], thing["except"][0]["entity_ids"]) == (2, ["mug"])
    assert thing["relations"][0]["thing"]["poses"] == {
        "desk": {"frame_id": "map", "x": 6.5, "y": 5.5, "z": 0, "yaw": 0}
    }
    assert (value(node, "avoid")[0]["entity_ids"], value(node, "manner")) == (["hall"], ["slowly"])


def test_every_action_has_a_node_and_none_is_named_as_one_of_nav2s():
    actions = [getattr(kind, name) for kind in (Frame, StepMessage) for name in dir(kind) if name.startswith("ACTION_")]
    nodes = [node.tag for node in top(*map(Step, actions))]
    assert sorted(nodes) == sorted(MODELS.keys() - {"Skill", "WaitForTime", "Holds"})
    assert "Wait" not in nodes


@pytest.mark.parametrize("step", [Step("water", the("lamp")), Step("holds"), Step("wave", amount=Amount("a bit"))])
def test_what_no_node_has_ports_for_is_a_skill(step):
    node = top(step)
    assert (node.tag, node.get("action"), set(node.attrib)) == ("Skill", step.action, set(step.to_dict()))
    assert set(node.attrib) <= MODELS["Skill"]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([Step("wave", repeat=3)], "Repeat(Wave)"),
        (
            [Step("close", if_=OPEN), Step("wave", if_=OPEN), Step("open", if_=SHUT), Step("go")],
            "Sequence(IfThenElse(Holds Sequence(Close Wave) Open) Go)",
        ),
        ([Step("open", if_=SHUT)], "IfThenElse(Holds AlwaysSuccess Open)"),
        (
            [Step("go", when=OPEN), Step("wave", when=OPEN)],
            "Sequence(ReactiveFallback(Holds KeepRunningUntilFailure(AlwaysSuccess)) Go Wave)",
        ),
        (
            [Step("go", until=SHUT), Step("wave", until=SHUT, repeat=2)],
            "ReactiveFallback(Inverter(Holds) KeepRunningUntilFailure(Sequence(Go Repeat(Wave))))",
        ),
        ([Step("go", at="08:00"), Step("wave", at="08:00")], "Sequence(WaitForTime Go Wave)"),
        ([Step("go"), Step("wave", delay=1.5)], "Sequence(Parallel(Go Sleep) Wave)"),
    ],
)
def test_conditions_repeats_and_times_become_the_librarys_nodes(steps, expected):
    assert outline(top(*steps)) == expected


def test_their_numbers_and_words_are_kept():
    tree = top(Step("go", at="08:00"), Step("wave", repeat=3, delay=1.5, if_=OPEN))
    assert tree.find("Parallel").attrib == {"success_count": "2", "failure_count": "1"}
    found = {node.tag: node.attrib for node in tree.iter()}
    assert [found[tag] for tag in ("WaitForTime", "Sleep", "Repeat")] == [
        {"time": "08:00"},
        {"msec": "1500"},
        {"num_cycles": "3"},
    ]
    assert (found["Holds"]["text"], found["Holds"]["state"]) == (OPEN.text, "open")


def test_a_condition_is_tested_once_though_a_delay_parts_its_steps():
    tree = top(Step("close", if_=OPEN), Step("open", if_=OPEN, delay=60))
    (test,), (memory,) = tree.iter("Holds"), tree.iter("ScriptCondition")
    entry = memory.get("code")
    assert (test.get("_onSuccess"), test.get("_onFailure")) == (f"{entry} := true", f"{entry} := false")


@settings(derandomize=True)
@given(
    st.lists(st.sampled_from(["'", '"', "<Go/>", "&quot;", "json:", '="', "\x00", "é", "\ud800", " ", "a"]), min_size=1)
)
def test_words_stay_text(parts):
    text = "".join(parts)
    node = top(Step("tell", content=text, person=said(text, "person")))
    assert (outline(node), node.get("content")) == ("Tell", printable(text))
    assert printable(value(node, "person")["text"]) == printable(text)


@pytest.mark.parametrize("text", ["{secret}", " {@root} ", "="])
def test_words_never_name_a_blackboard_entry(text):
    assert top(Step("tell", content=text)).get("content") == f"{text}\n"


@pytest.mark.parametrize(
    "step", [Step("go", delay=1e9), Step("go", repeat=2**31), Step("go", amount=Amount("", float("nan"), "m"))]
)
def test_a_number_that_the_library_would_misread_is_an_error(step):
    with pytest.raises(FrameParserError, match="cannot hold"):
        document(step)

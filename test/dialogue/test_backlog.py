from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from frame_parser_ros.dialogue.backlog import Backlog
from frame_parser_ros.semantics.utterance import Utterance


def make_backlog(capacity, counts=None):
    """A "hidden" stop is one that only the model can tell."""
    return Backlog(capacity, Counter() if counts is None else counts, lambda utterance, _: "hidden" in utterance.text)


def turn(backlog):
    if not backlog.has_stop:
        backlog.screen()
    return backlog.take(max_age=0)


KINDS = ["command", "stop", "hidden", "muted", "muted hidden"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*KINDS, "turn"]), max_size=60), st.integers(1, 8))
def test_nothing_said_before_a_stop_comes_out_fresh_after_it(steps, capacity):
    counts = Counter()
    backlog, added, taken = make_backlog(capacity, counts), [], []
    for index, step in enumerate([*steps, *["turn"] * 2 * len(steps)]):
        if step != "turn":
            added.append(Utterance(step, arrived=index, is_stop=step == "stop", ignored_as="muted" * ("muted" in step)))
            backlog.add(added[-1])
        elif utterance := turn(backlog):
            taken.append(utterance)
    assert not backlog
    assert len(taken) + counts.total() == len(added)
    stops = [u for u in added if u.text.endswith(("stop", "hidden"))]
    assert {*stops[-1:], *(u for u in stops if u.text == "stop")} <= set(taken)
    assert all(u.text != "muted" for u in taken)
    for position, utterance in enumerate(taken):
        if utterance.text == "command" and not utterance.reason:
            assert all(earlier.arrived < utterance.arrived for earlier in taken[:position])


def test_a_hidden_stop_behind_a_full_queue_goes_first():
    backlog = make_backlog(50)
    for text in [*["command"] * 200, "hidden"]:
        backlog.add(Utterance(text))
    assert turn(backlog).text == "hidden"
    assert turn(backlog).reason == "superseded"


def test_what_arrived_before_a_stop_is_superseded_though_it_is_queued_after_it():
    backlog = make_backlog(3)
    backlog.add(Utterance("stop", arrived=2, is_stop=True))
    assert not turn(backlog).reason
    backlog.add(Utterance("command", arrived=1))
    assert turn(backlog).reason == "superseded"


def test_only_what_waited_past_the_age_is_stale():
    backlog = make_backlog(3)
    old, new = Utterance("old"), Utterance("new")
    old.arrived -= 100
    backlog.add(old)
    backlog.add(new)
    assert [backlog.take(max_age=99).reason for _ in range(2)] == ["stale", ""]

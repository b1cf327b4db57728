from hypothesis import given, settings
from hypothesis import strategies as st

from frame_parser_ros.dialogue.backlog import Backlog
from frame_parser_ros.semantics.utterance import Utterance


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["command", "stop", "take"]), max_size=60), st.integers(1, 8))
def test_nothing_said_before_a_stop_comes_out_fresh_after_it(steps, capacity):
    backlog, added, taken, dropped = Backlog(capacity), [], [], 0
    for index, step in enumerate([*steps, *["take"] * len(steps)]):
        if step != "take":
            added.append(Utterance(f"{index:03}", stop_test=lambda step=step: step == "stop"))
            dropped += backlog.add(added[-1])
        elif backlog:
            taken.append(backlog.take(max_age=0))
    assert len(taken) + dropped == len(added)
    assert [u for u in taken if u.is_stop] == [u for u in added if u.is_stop]
    fresh = [u.text for u in taken if not u.reason]
    assert fresh == sorted(fresh)


def test_only_what_waited_past_the_age_is_stale():
    backlog = Backlog(3)
    old, new = Utterance("old"), Utterance("new")
    old.arrived -= 100
    backlog.add(old)
    backlog.add(new)
    assert [backlog.take(max_age=99).reason for _ in range(2)] == ["stale", ""]

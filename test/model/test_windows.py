from hypothesis import given, settings
from hypothesis import strategies as st

from frame_parser_ros.model.windows import CONTEXT, LONGEST_TRAINED, WINDOW, argument_windows, encoding_starts


def test_the_encoding_windows_overlap_and_reach_the_end():
    for length in range(1, 1001):
        starts = encoding_starts(length)
        assert starts[0] == 0 and starts[-1] + WINDOW >= length
        assert all(start + 2 * CONTEXT < length for start in starts[1:])
        assert (len(starts) == 1) == (length <= WINDOW)


@settings(derandomize=True)
@given(st.lists(st.integers(1, 90), min_size=1, max_size=30), st.integers(0, 20))
def test_a_clauses_window_is_bounded_and_holds_the_clause(sizes, opening):
    starts = [opening + sum(sizes[:index]) for index in range(len(sizes))]
    length = opening + sum(sizes)
    for start, size, window in zip(starts, sizes, argument_windows(starts, length), strict=True):
        assert 0 <= window.start <= start < window.stop <= min(length, window.start + WINDOW)
        assert window.stop >= start + min(size, WINDOW - CONTEXT)
        assert length > LONGEST_TRAINED or window == slice(0, length)


def test_the_work_for_a_command_does_not_grow_with_their_number():
    for count in (10, 50, 200):
        assert {w.stop - w.start for w in argument_windows(range(0, 5 * count, 5), 5 * count)} == {24}


def test_a_bare_verb_reaches_the_arguments_of_the_next():
    bare, _, _ = argument_windows([0, 2, 30], 40)
    assert bare.stop >= 30

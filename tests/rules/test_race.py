from hypothesis import given
from hypothesis import strategies as st

from pegwise.rules.race import Run, race_outcome

ENDED = st.builds(Run, st.sampled_from(["won", "lost"]), st.integers(1, 10), st.integers(0, 5))


@given(ENDED, ENDED)
def test_fewer_tries_win_then_less_time_and_no_crack_ties_with_no_crack(mine, theirs):
    me, them = ((run.tries, run.milliseconds) if run.status == "won" else (11, 0) for run in (mine, theirs))
    assert race_outcome(mine, theirs) == ("draw" if me == them else "won" if me < them else "lost")


@given(ENDED, st.integers(0, 9))
def test_it_is_decided_exactly_when_no_later_row_could_change_it(mine, rows):
    endings = [Run("lost", rows), *(Run("won", tries, 6) for tries in range(rows + 1, 11))]
    possible = {race_outcome(mine, ending) for ending in endings}
    assert race_outcome(mine, Run("playing", rows)) == (possible.pop() if len(possible) == 1 else None)

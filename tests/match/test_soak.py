import pytest

from tests.match.soak import VARIANTS, soak


@pytest.mark.parametrize("seed", range(len(VARIANTS)))
def test_a_random_game_ends_whole_through_undo_redo_and_reloading(seed):
    assert "unfinished" not in soak(seed, undo_rate=0.03, reload_rate=0.002)

import pytest

from tests.match.soak import HOUSE_VARIANTS, VARIANTS, soak


@pytest.mark.parametrize("seed", range(len(VARIANTS)))
def test_a_random_game_ends_whole_through_undo_redo_and_reloading(seed):
    assert "unfinished" not in soak(seed, undo_rate=0.03, reload_rate=0.002)


@pytest.mark.parametrize("seed", range(len(HOUSE_VARIANTS)))
def test_so_does_one_under_each_house_rule_and_under_all(seed):
    assert "unfinished" not in soak(seed, undo_rate=0.03, reload_rate=0.002, options=HOUSE_VARIANTS[seed])

import pytest

from tests.rules.recorded_games import MODES, recorded, summary


@pytest.mark.parametrize("number", range(len(MODES)))
def test_a_game_of_each_mode_goes_as_recorded(number):
    assert summary(number) == recorded()[number]

import pytest

from tests.app.monkey import Monkey
from tests.app.windows import main_window


@pytest.mark.parametrize("seed", [1, 5])
def test_random_events_never_crash_stick_or_part_the_table_from_the_position(qtbot, seed):
    with main_window(qtbot) as window:
        assert Monkey(window, seed).run(700)["moves"] > 10

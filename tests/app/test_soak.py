import subprocess
import sys

import pytest

from tests.app.monkey import Monkey
from tests.app.windows import main_window


@pytest.mark.parametrize("seed", [1, 5])
def test_random_events_never_crash_stick_or_part_the_table_from_the_position(qtbot, seed):
    with main_window(qtbot) as window:
        monkey = Monkey(window, seed)
        # A bot may be first, and on a slow machine the events would run out before its process had started.
        qtbot.waitUntil(lambda: bool(window.game_screen.game.controller.deciding), timeout=60_000)
        assert monkey.run(400)["moves"] > 10


@pytest.mark.skipif(sys.platform != "linux", reason="the script forks")
def test_a_killed_app_offers_its_game_back_at_most_one_move_behind(pytestconfig):
    run = subprocess.run([sys.executable, "-m", "tests.app.kills", "3"], cwd=pytestconfig.rootpath, capture_output=True)
    assert run.returncode == 0, run

"""Whole games, through events on the viewport alone."""

import pytest

from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack
from tests.table.driver import Clicker, Driver, Typist, open_table

MOSTLY_PURPOSEFUL = ("novice", "novice", "novice", "random")


@pytest.mark.parametrize(
    ("hand", "options", "speed"),
    [
        (Driver, Options(1, "easy"), 1),
        (Driver, Options(3), 0),
        (Clicker, Options(1, "hard", "red", beginner=True), 0),
        (Typist, Options(2, edition="february"), 0),
    ],
    ids=["solo-by-drag", "three-players-by-drag", "solo-by-clicks", "two-players-by-keys"],
)
def test_a_whole_game_reaches_the_end_screen(qtbot, hand, options, speed):
    driver = open_table(qtbot, Match.new(bundled_pack(), options, seed=11), speed=speed, driver=hand)
    driver.play_out(seed=3, levels=MOSTLY_PURPOSEFUL)
    summary = driver.table.display.summary
    assert driver.state.result
    assert tuple(column.points for column in summary.columns) == driver.state.result.points
    assert all(column.hidden_sphere for column in summary.columns)
    driver.press("cancel")
    assert driver.table.display.summary is None
    driver.press("summary")
    assert driver.table.display.summary == summary

"""Whole games, through events on the viewport alone. Any deal must pass, and these are short."""

import pytest

from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack
from tests.table.driver import Clicker, Driver, Typist, open_table

MOSTLY_PURPOSEFUL = ("novice", "novice", "novice", "random")


@pytest.mark.parametrize(
    ("hand", "options", "deal", "speed"),
    [
        (Driver, Options(1, "easy"), 6, 1),
        (Driver, Options(3), 2, 0),
        (Clicker, Options(1, "hard", "red", beginner=True), 11, 0),
        (Typist, Options(2, edition="february"), 22, 0),
    ],
    ids=["solo-by-drag", "three-players-by-drag", "solo-by-clicks", "two-players-by-keys"],
)
def test_a_whole_game_reaches_the_end_screen(qtbot, hand, options, deal, speed):
    driver = open_table(qtbot, Match.new(bundled_pack(), options, deal), speed=speed, driver=hand)
    driver.play_out(seed=3, levels=MOSTLY_PURPOSEFUL)
    summary = driver.table.display.summary
    assert driver.state.result
    assert tuple(column.points for column in summary.columns) == driver.state.result.points
    assert all(column.hidden_sphere for column in summary.columns)
    driver.press("cancel")
    assert driver.table.display.summary is None
    driver.press("summary")
    assert driver.table.display.summary == summary

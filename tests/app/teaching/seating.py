"""A game on the main window's table, for the tests of hints, the rules viewer and reviews."""

from tests.app.windows import put_on_table
from tests.table.driver import Driver

PATIENCE = 60_000  # milliseconds to wait for another process


def sit_down(qtbot, window, match, kept=True):
    session = put_on_table(window, match, kept=kept)
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    return Driver(qtbot, session.view)

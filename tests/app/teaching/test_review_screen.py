import multiprocessing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ptx_desktop.app.picture import table_image
from ptx_desktop.controller.window_commands import GameCommand, WindowCommand
from ptx_desktop.match.branch import branch
from ptx_desktop.match.match import Seat
from ptx_desktop.teaching.review import judge, turns
from tests.app.teaching.seating import PATIENCE, sit_down
from tests.app.windows import main_window, screen_of
from tests.table.driver import overlaid
from tests.teaching.reviewed import blundered


@pytest.fixture
def window(qtbot):
    with main_window(qtbot) as opened:
        yield opened


def test_review_then_play_on_in_a_copy(qtbot, window):
    match = blundered((Seat("<b>Ada</b>"), Seat("Bo")))
    whole = match.snapshot()
    sit_down(qtbot, window, match).press("review")
    screen = screen_of(window)
    assert screen.progress.isVisible()
    assert not screen.play_on.isEnabled()
    assert not screen.picture.image.isNull()
    qtbot.waitUntil(lambda: not screen.progress.isVisible(), timeout=PATIENCE)
    assert screen.verdicts == [judge(turn) for turn in turns(match)]
    (worst,) = screen.costly
    assert [point.chances[0] for point in screen.chart.points] == [1, 0]
    assert screen.played.text().startswith(f"Played ({round(100 * worst.chance)}%): Fundraise.")
    assert screen.better.text().startswith("Better (100%): Commercialize")
    assert "fifth company" in screen.reason.text()
    assert ("<b>Ada</b>" in screen.caption.text(), screen.caption.textFormat()) == (True, Qt.TextFormat.PlainText)
    assert screen.picture.image != table_image(
        branch(match, worst.cursor), 1920, 1080
    )  # it has the better move's marks
    views = []
    for _click in range(3):
        views.append(screen.picture.grab().toImage())
        QTest.mouseClick(screen.picture, Qt.MouseButton.LeftButton)
    assert views[0] == views[2] != views[1]

    QTest.keyClick(screen.player, Qt.Key.Key_Down)
    assert {grade.seat for grade in screen.costly} <= {1}
    assert screen.play_on.isEnabled() == bool(screen.costly)
    QTest.keyClick(screen.player, Qt.Key.Key_Up)
    QTest.mouseClick(screen.play_on, Qt.MouseButton.LeftButton)
    copy = window.game_screen.match
    assert window.playing
    assert (copy.id != match.id, copy.state, copy.cursor) == (True, match.start, 0)
    assert match == whole


def test_esc_leaves_a_review_and_ends_its_thinking(qtbot, window):
    before = set(multiprocessing.active_children())
    sit_down(qtbot, window, blundered()).press("review")
    qtbot.waitUntil(lambda: set(multiprocessing.active_children()) > before, timeout=PATIENCE)
    QTest.keyClick(screen_of(window), Qt.Key.Key_Escape)
    assert window.playing
    qtbot.waitUntil(lambda: set(multiprocessing.active_children()) <= before, timeout=PATIENCE)


def test_a_review_keeps_its_verdicts_when_it_is_made_afresh(qtbot, window):
    sit_down(qtbot, window, blundered()).press("review")
    first = screen_of(window)
    qtbot.waitUntil(lambda: not first.progress.isVisible(), timeout=PATIENCE)
    costly = first.costly
    window.request(WindowCommand.LIBRARY)
    QTest.keyClick(screen_of(window), Qt.Key.Key_Escape)
    again = screen_of(window)
    assert again is not first
    assert (again.costly, again.progress.isVisible()) == (costly, False)


def test_a_game_in_progress_is_not_reviewed(qtbot, window):
    driver = sit_down(qtbot, window, blundered(finished=False))
    window.request(GameCommand.REVIEW)
    assert window.playing
    assert overlaid(driver.table, "refusal")

from datetime import date, datetime, timedelta
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from ptx_desktop.app.deals import deal_of_the_day
from ptx_desktop.app.screens import daily
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.storage.deal_code import deal_from
from ptx_desktop.storage.profile.daily import DAILY_NOTE, Par, daily_results, streak
from ptx_desktop.storage.profile.record import GameRecord, load_record
from ptx_desktop.wording.names import ending_name
from tests.app.windows import click, main_window, put_on_table, screen_of
from tests.match.games import played, step
from tests.session.headless import HeldThinker

DAY = date(2027, 3, 9)


@pytest.fixture
def window(qtbot, monkeypatch):
    monkeypatch.setattr(daily, "Background", lambda _screen: type("Idle", (HeldThinker,), {"busy": False})())
    monkeypatch.setattr(daily, "par_of", lambda _start: Par(True, 11))
    with main_window(qtbot) as window:
        yield window


def opened(window):
    window.request(WindowCommand.DEAL_OF_THE_DAY)
    return screen_of(window)


def test_the_deal_of_the_day_depends_on_the_date_alone():
    match = deal_of_the_day(DAY)
    assert match.state == deal_of_the_day(DAY).state != deal_of_the_day(date(2027, 3, 10)).state
    assert (match.seed, match.notes) == (20270309, {DAILY_NOTE: "2027-03-09"})


def test_a_days_deal_resumes_and_then_has_a_result_to_share(window):
    screen = opened(window)
    screen._worker.finish()
    click(screen.play)
    match, chance = window.game_screen.match, Random(1)
    for _ in range(5):
        step(match, chance)
    window.game_screen.keep()
    put_on_table(window, played())
    click(opened(window).play)
    match = window.game_screen.match
    assert (match.cursor, match.id) == (5, f"daily-{date.today()}")
    while not match.state.result:
        step(match, chance)
    window.game_screen.keep()

    screen = opened(window)
    assert ("11 points" in screen.par.text(), screen._worker.jobs) == (True, [])
    assert f"with {match.state.result.points[0]} point" in screen.result.text()
    click(screen.copy_result)
    line = QGuiApplication.clipboard().text()
    assert deal_from(line, [match.start.pack]).seed == match.seed
    assert ("Par 11" in line, ending_name(match.state.result.ending) in line) == (True, False)
    click(screen.play)
    assert (window.game_screen.match.state, DAILY_NOTE in window.game_screen.match.notes) == (match.start, False)
    assert [game.notes for game in load_record()] == [match.notes]


def test_the_calendar_reaches_yesterday_and_not_tomorrow(window):
    screen = opened(window)
    screen.calendar.setFocus()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Left):
        QTest.keyClick(screen.calendar.focusProxy(), key)
    click(screen.play)
    assert window.game_screen.match.id == f"daily-{date.today() - timedelta(1)}"


def result(day, finished=None, ending="plurality"):
    when = datetime(2027, 3, finished or day, 12).astimezone().isoformat()
    facts = {"mode": "solo-easy", "beginner": False, "people": 1, "levels": [], "rewinds": 0, "hints": 0}
    return GameRecord(id=f"daily-2027-03-{day:02}", date=when, ending=ending, won=False, points=1, notes={}, **facts)


@pytest.mark.parametrize(
    ("games", "days"),
    [
        ([result(7), result(8)], (2, 2)),
        ([result(7), result(8), result(9)], (3, 3)),
        ([result(6), result(7)], (0, 2)),
        ([result(7), result(8, finished=9), result(9)], (1, 1)),
        ([result(8), result(9, ending="resignation"), result(9)], (1, 1)),
    ],
)
def test_a_streak_is_of_deals_played_out_on_their_own_days(games, days):
    assert streak(daily_results(games), DAY) == days

from datetime import date, datetime, timedelta
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from ptx_desktop.app import pars
from ptx_desktop.app.deals import deal_of_the_day
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.jobs import par
from ptx_desktop.jobs.simulation.game import play_game
from ptx_desktop.storage.deal_code import deal_from
from ptx_desktop.storage.profile.daily import DAILY_NOTE, daily_results, known_par, streak
from ptx_desktop.storage.profile.record import GameRecord, load_record
from ptx_desktop.wording.names import ending_name
from tests.app.windows import click, main_window, put_on_table, screen_of
from tests.match.games import played, step
from tests.session.headless import HeldThinker

DAY = date(2027, 3, 9)


class Worker(HeldThinker):
    busy = property(lambda self: bool(self.held))
    close = HeldThinker.cancel

    def finish_all(self):
        while self.held:
            self.finish()


@pytest.fixture
def window(qtbot, monkeypatch):
    monkeypatch.setattr(pars, "Background", lambda _owner: Worker())
    monkeypatch.setattr(par, "play_game", lambda state, _bots, **limits: play_game(state, ["random"], **limits))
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
    window._pars._worker.finish_all()
    points = known_par(date.today()).points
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
    window.game_screen.refresh()
    assert f"with {points} point" in window.game_screen.table.display.summary.tie_break

    screen = opened(window)
    assert (f"with {points} point" in screen.par.text(), window._pars._worker.held) == (True, [])
    assert f"with {match.state.result.points[0]} point" in screen.result.text()
    click(screen.copy_result)
    line = QGuiApplication.clipboard().text()
    assert deal_from(line, [match.start.pack]).seed == match.seed
    assert (f"Par {points}" in line, ending_name(match.state.result.ending) in line) == (True, False)
    click(screen.play)
    assert (window.game_screen.match.state, DAILY_NOTE in window.game_screen.match.notes) == (match.start, False)
    assert [game.notes for game in load_record()] == [match.notes]


def test_the_par_shows_its_round_and_goes_on_while_the_deal_is_played(window):
    screen, worker = opened(window), window._pars._worker
    worker.finish()
    assert ("in round 2" in screen.par.text(), screen.progress.value()) == (True, 2)
    click(screen.play)
    worker.finish()
    screen = opened(window)
    assert "in round 3" in screen.par.text()
    screen.calendar.setSelectedDate(screen.calendar.selectedDate().addDays(-1))
    worker.finish_all()
    assert (screen.progress.isVisible(), known_par(date.today())) == (False, None)
    assert "in round 4" in opened(window).par.text()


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

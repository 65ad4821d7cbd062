"""The way from screen to screen, and back."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ptx_desktop.app.screens.game import GameScreen
from ptx_desktop.app.screens.lessons import LessonsScreen
from ptx_desktop.app.screens.library.screen import LibraryScreen
from ptx_desktop.app.screens.puzzles import PuzzlesScreen
from ptx_desktop.app.screens.replay.screen import ReplayScreen
from ptx_desktop.app.screens.screen import Screen
from ptx_desktop.app.screens.set_up.screen import NewGameScreen
from ptx_desktop.app.screens.start import StartScreen
from ptx_desktop.controller.window_commands import GameCommand, WindowCommand
from ptx_desktop.session.navigation import CloseGame, SetUp
from tests.app.windows import key, main_window, put_on_table, screen_of
from tests.match.games import played


@pytest.fixture
def window(qtbot):
    with main_window(qtbot) as window:
        yield window


def living_screens(window):
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return {type(screen) for screen in window.findChildren(Screen)}, len(window.findChildren(Screen))


@pytest.mark.parametrize(
    ("command", "kind", "back"),
    [
        (WindowCommand.NEW_GAME, NewGameScreen, StartScreen),
        (WindowCommand.LESSONS, LessonsScreen, StartScreen),
        (WindowCommand.PUZZLES, PuzzlesScreen, StartScreen),
        (WindowCommand.LIBRARY, LibraryScreen, GameScreen),
        (GameCommand.REPLAY, ReplayScreen, GameScreen),
        (WindowCommand.MAIN_MENU, StartScreen, StartScreen),
    ],
)
def test_escape_leads_back_and_the_game_stays_open(window, command, kind, back):
    session = put_on_table(window, played(moves=4))
    window.request(command)
    assert type(screen_of(window)) is kind
    key(window, "Escape")
    assert type(screen_of(window)) is back
    assert window.game_screen is session
    assert living_screens(window) == ({GameScreen, back}, len({GameScreen, back}))


def test_asking_for_a_screen_again_does_not_lengthen_the_way_back(window):
    put_on_table(window, played(moves=4))
    for _time in range(3):
        QTest.keyClick(window, Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)
    key(window, "Escape")
    assert window.playing


def test_the_way_back_does_not_lead_to_a_closed_game(window):
    put_on_table(window, played(moves=4))
    for request in (GameCommand.REPLAY, WindowCommand.LIBRARY, CloseGame()):
        window.request(request)
    key(window, "Escape")
    assert living_screens(window) == ({StartScreen}, 1)


def test_a_screen_that_cannot_be_made_leaves_the_player_where_they_were(qtbot, window, monkeypatch):
    def broken(*_arguments):
        raise RuntimeError("a fault of ours")

    put_on_table(window, played(moves=4))
    monkeypatch.setattr(PuzzlesScreen, "__init__", broken)
    with qtbot.captureExceptions() as raised:
        window.request(WindowCommand.PUZZLES)
    assert [kind for kind, _error, _traceback in raised] == [RuntimeError]
    assert window.playing
    window.request(WindowCommand.LIBRARY)
    key(window, "Escape")
    assert window.playing


def test_a_half_filled_new_game_survives_being_made_afresh(window):
    window.request(SetUp("solo"))
    first = screen_of(window)
    QTest.keyClicks(first.name, "Ada")
    QTest.keyClicks(first.seed, "77")
    QTest.keyClicks(first.level, "H")
    window.request(WindowCommand.LIBRARY)
    key(window, "Escape")
    again = screen_of(window)
    assert again is not first
    assert (again.name.text(), again.seed.text(), again._options.solo) == ("Ada", "77", "hard")

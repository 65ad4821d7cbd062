"""What the window keeps for the player, what it tells them about it, and how little it reads to do so."""

import os
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMessageBox

from ptx_desktop.app.deals import daily_request
from ptx_desktop.app.menus import RecentGames
from ptx_desktop.app.screens.library.shelf import PAGE
from ptx_desktop.app.screens.library.thumbnails import Thumbnails
from ptx_desktop.app.window import MainWindow
from ptx_desktop.controller.window_commands import PlayCommand, WindowCommand
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.state import Options
from ptx_desktop.session.navigation import CloseGame
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.record import load_record
from ptx_desktop.storage.profile.settings import load_settings
from ptx_desktop.storage.profile.tallies import LATEST, load_overview
from ptx_desktop.storage.saves.autosave import autosave_folder, list_autosaves
from ptx_desktop.storage.saves.file import SaveWriter, load_match, match_from_data, save_match
from tests.app.windows import answer, click, key, main_window, put_on_table, screen_of
from tests.match.games import played
from tests.storage.profile.results import write_record
from tests.table.driver import Driver
from tests.table.scripted import play

DAY = date(2027, 3, 9)


@pytest.fixture(autouse=True)
def no_thumbnails(monkeypatch):
    monkeypatch.setattr(Thumbnails, "get", lambda _self, _game: None)


def messages(window):
    boxes = [box for box in window.findChildren(QMessageBox) if box.isVisible()]
    return " ".join(f"{box.text()} {box.informativeText()}" for box in boxes)


def record_page(window):
    window.request(WindowCommand.LIBRARY)
    click(screen_of(window).tabs[1])
    return screen_of(window).pages.currentWidget()


def play_daily(window):
    window.request(daily_request(window.files, window.game_screen and window.game_screen.match, DAY))


def resign(qtbot, window):
    window.request(PlayCommand.RESIGN)
    Driver(qtbot, window.game_screen.view).press("confirm")


def test_ctrl_s_keeps_a_later_save_by_another_copy_and_says_so(qtbot, tmp_path):
    path = tmp_path / "game.ptxsave"
    save_match(played(moves=2), path)
    with main_window(qtbot) as window:
        window.open_file(path)
        theirs = load_match(path)
        theirs.play(engine.legal_moves(theirs.state)[-1])
        save_match(theirs, path)
        with qtbot.waitSignal(window.files.saved):
            QTest.keyClick(window, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
        assert "game.old-1.ptxsave" in messages(window)
        assert (load_match(path), load_match(tmp_path / "game.old-1.ptxsave")) == (window.game_screen.match, theirs)


def test_quitting_does_not_revert_another_copys_settings(qtbot, home):
    with main_window(qtbot) as first:
        first.apply_settings()
        with main_window(qtbot, end_turn_automatically=True):
            pass
    assert load_settings().end_turn_automatically


def test_a_cut_record_is_shown_whole_and_the_player_is_told(qtbot, home):
    write_record(20)
    (home / "record.json").write_bytes((home / "record.json").read_bytes()[:-10])
    with main_window(qtbot) as window:
        assert record_page(window).each_game.rowCount() == 20
        assert "record.damaged-1.json" in messages(window)


def test_damage_found_while_starting_is_told(qtbot, home):
    home.mkdir()
    (home / "settings.json").write_text('{"theme": "light", "ti')
    window = MainWindow(load_settings())
    qtbot.addWidget(window)
    qtbot.waitUntil(lambda: "settings.damaged-1.json" in messages(window))
    assert window.settings.theme == "light"


def test_a_record_that_cannot_be_read_is_not_shown_as_empty(qtbot, home):
    (home / "record.json").mkdir(parents=True)
    with main_window(qtbot) as window:
        page = record_page(window)
        (notice,) = page.findChildren(QLabel)
        assert "cannot be read" in notice.text()


def test_deleting_the_days_deal_and_restarting_it_is_a_repeated_deal(qtbot):
    with main_window(qtbot) as window:
        play_daily(window)
        match = window.game_screen.match
        Driver(qtbot, window.game_screen.view).play(engine.legal_moves(match.state)[0])
        window.request(WindowCommand.LIBRARY)
        answer("Delete")
        key(window, "Delete")
        assert list_autosaves() == []
        play_daily(window)
        Driver(qtbot, window.game_screen.view).play(engine.legal_moves(match.start)[0])
        resign(qtbot, window)
        table = record_page(window).each_game
        assert table.item(0, table.columnCount() - 1).text() == "Deal of the day, Repeated deal"


def test_resigning_against_two_bots_and_quitting_is_a_loss(qtbot):
    with main_window(qtbot) as window:
        put_on_table(window, match_from_data({"players": {"pink": {"bot": "master"}, "red": {"bot": "master"}}}))
        resign(qtbot, window)
    assert [(game.won, game.ending) for game in load_record()] == [(False, "resignation")]


def test_a_hint_taken_before_quitting_is_in_the_result(qtbot):
    with main_window(qtbot) as window:
        match = put_on_table(window, played("solo-easy", moves=1)).match
        window.request(PlayCommand.HINT)
        qtbot.waitUntil(lambda: match.hints == 1, timeout=60_000)
    with main_window(qtbot) as window:
        window.request(WindowCommand.CONTINUE)
        resign(qtbot, window)
    assert [game.hints for game in load_record()] == [1]


def test_older_results_are_listed_on_reaching_the_end_of_the_list(qtbot):
    write_record(LATEST + 7)
    with main_window(qtbot) as window:
        page = record_page(window)
        page.tabs.setCurrentIndex(page.tabs.count() - 1)
        table = page.each_game
        assert table.rowCount() == LATEST
        qtbot.waitUntil(lambda: table.verticalScrollBar().maximum() > 0)
        table.setFocus()
        QTest.keyClick(table, Qt.Key.Key_End, Qt.KeyboardModifier.ControlModifier)
        assert table.rowCount() == LATEST + 7


def test_finished_games_are_not_read_to_start_open_the_menu_or_play(qtbot, monkeypatch):
    write_record(PAGE * 2)
    load_overview()
    save_match(played(), going := autosave_folder() / "going.0.ptxsave")
    over = SaveWriter().content(played("solo-easy", 5000))
    for number in range(PAGE * 2):
        (autosave_folder() / f"done-{number}.0.ptxsave").write_bytes(over)
    os.utime(going, (0, 0))
    list_autosaves(1, unfinished=True)
    read, opened = [], Path.open
    monkeypatch.setattr(Path, "open", lambda path, *args, **more: read.append(path.name) or opened(path, *args, **more))

    def old_files_read():
        return sum(name.startswith("done-") or name == "record.json" for name in read)

    with main_window(qtbot) as window:
        assert WindowCommand.CONTINUE in screen_of(window).buttons
        window.request(WindowCommand.MENU)
        recent = window.findChild(RecentGames)
        recent.aboutToShow.emit()
        assert len(recent.actions()) == 1
        recent.parent().close()
        play_daily(window)
        play(Driver(qtbot, put_on_table(window, match_from_data({})).view), "hire bioethics")
        window.files.saver.flush()
        assert going.name in read and old_files_read() == 0
        record_page(window)
        assert old_files_read() == PAGE  # the first page of games, less the unfinished one, and the record


def test_a_continued_game_is_saved_to_the_file_that_it_had(qtbot, tmp_path):
    match = Match.new(bundled_pack(), Options(1, "easy"), 1)
    path = tmp_path / "mine.ptxsave"
    save_match(match, path)
    with main_window(qtbot, recent_files=[str(path)]) as window:
        put_on_table(window, match).keep()
        window.request(CloseGame())
        window.files.saver.flush()
        window.request(WindowCommand.CONTINUE)
        assert window.game_screen.path == path

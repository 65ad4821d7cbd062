"""From the start screen to a game, and to and from files."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QMessageBox

from ptx_desktop.app.picture import draw_picture
from ptx_desktop.controller import spots
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import Fundraiser
from ptx_desktop.rules.state import Options
from ptx_desktop.session.navigation import SetUp
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.packs.library import copy_pack, delete_pack
from ptx_desktop.storage.saves.autosave import list_autosaves
from ptx_desktop.storage.saves.file import load_match, match_from_data
from tests.app.windows import click, main_window, put_on_table, screen_of
from tests.table.driver import Driver
from tests.table.scripted import CUBE, play, space

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def window(qtbot):
    with main_window(qtbot) as window:
        yield window


def new_game(window, wanted):
    click(screen_of(window).buttons[WindowCommand.NEW_GAME])
    click(screen_of(window).tabs[wanted.kind])
    return screen_of(window)


def seated(qtbot, window, position):
    return Driver(qtbot, put_on_table(window, match_from_data(position)).view)


def messages(window):
    return " ".join(box.text() for box in window.findChildren(QMessageBox) if box.isVisible())


def test_a_local_game_takes_its_names_options_and_seed(window):
    screen = new_game(window, SetUp("local"))
    QTest.keyClicks(screen.count, "3")
    QTest.keyClicks(screen.seats["pink"].name, "<b>Ana</b> & {co}")
    QTest.keyClicks(screen.seed, "4x2")
    screen.beginner.click()
    screen.strict.click()
    assert not screen.seats["black"].isVisible()
    click(screen.start)
    match = window.game_screen.match
    assert window.game_screen.table.display.names == ("Blogger", "<b>Ana</b> & {co}", "Doctor")
    assert match.state == Match.new(bundled_pack(), Options(3, beginner=True), 42).state
    assert match.strict
    assert "Pax Transhumanity" in window.windowTitle()
    window.request(WindowCommand.NEW_GAME)
    assert screen_of(window).seats["pink"].name.text() == "<b>Ana</b> & {co}"


def test_a_solo_game_says_that_a_tie_loses(window):
    screen = new_game(window, SetUp("solo"))
    assert any("a tie is a loss" in label.text() for label in screen.findChildren(type(screen.problem)))
    QTest.keyClicks(screen.level, "H")
    QTest.keyClicks(screen.colour, "R")
    click(screen.start)
    assert window.game_screen.match.state.options == Options(1, "hard", "red")


def test_an_installed_pack_is_offered_and_its_game_outlives_it(qtbot, window):
    pack = bundled_pack()
    installed = copy_pack(replace(pack, cards=(*pack.cards[:44], *pack.cards[111:])), "Mine")
    screen = new_game(window, SetUp("solo"))
    QTest.keyClicks(screen.pack, "Mine")
    assert not screen.start.isEnabled()
    assert "too small" in screen.problem.text()
    window.request(SetUp("local"))
    screen = screen_of(window)
    QTest.keyClicks(screen.pack, "Mine")
    click(screen.start)
    driver = Driver(qtbot, window.game_screen.view)
    driver.play(engine.legal_moves(driver.state)[0])
    delete_pack(installed.folder)
    window.files.saver.flush()
    window.open_file(window.files.saver.path_of(driver.match))
    assert window.game_screen.match is not driver.match
    assert window.game_screen.match.state == driver.state


def test_a_game_continues_in_the_middle_of_a_decision_with_its_undo_and_redo(qtbot):
    with main_window(qtbot) as window:
        driver = seated(qtbot, window, {})
        play(driver, "hire bioethics", "fundraise", "done")
        QTest.keyClick(window, Qt.Key.Key_Z, CONTROL)
        left = driver.state
        assert isinstance(left.pending[-1], Fundraiser)
    with main_window(qtbot) as window:
        click(screen_of(window).buttons[WindowCommand.CONTINUE])
        driver = Driver(qtbot, window.game_screen.view)
        assert driver.state == left
        driver.press("redo")
        assert driver.state.players[0].wealth == 0
        for _ in range(3):
            driver.press("undo")
        assert driver.state == driver.match.start


def test_save_asks_for_a_file_once_and_lists_it_as_recent(qtbot, window, tmp_path, monkeypatch):
    name = "R&D" if sys.platform == "win32" else "R&D [*]"  # Windows allows no star in a name
    path, asked = tmp_path / f"{name}.ptxsave", []
    monkeypatch.setattr(window.files, "pick", lambda *question: asked.append(question) or path)
    driver = seated(qtbot, window, {})
    for place in ("bioethics", "education"):
        driver.drag(CUBE, space(place))
        with qtbot.waitSignal(window.files.saved):
            QTest.keyClick(window, Qt.Key.Key_S, CONTROL)
    assert (len(asked), load_match(path).state) == (1, driver.state)
    driver.press("menu")
    recent = next(menu for menu in window.findChildren(QMenu) if menu.title() == "Recent games")
    recent.popup(window.pos())
    recent.actions()[-1].trigger()
    recent.parent().close()
    assert window.game_screen.match is not driver.match
    assert window.game_screen.path == path


@pytest.mark.parametrize("content", [b"", b'{"game": "Pax Transhumanity", "format": 99}', b"\xff\x00junk"])
def test_an_unreadable_file_leaves_the_open_game_as_it_was(qtbot, window, tmp_path, content):
    driver = seated(qtbot, window, {})
    (tmp_path / "bad.ptxsave").write_bytes(content)
    window.open_file(tmp_path / "bad.ptxsave")
    assert "bad.ptxsave" in messages(window)
    assert window.game_screen.match is driver.match


def test_a_full_disk_is_reported_once_and_play_goes_on(qtbot, window, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    driver = seated(qtbot, window, {})
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        play(driver, "hire bioethics")
        qtbot.waitUntil(lambda: "No space left" in messages(window))
        window.findChild(QMessageBox).close()
        play(driver, "hire education")
        assert not window.files.saver.flush()
        qtbot.wait(10)
        assert messages(window) == ""
    assert window.files.saver.flush()
    assert load_match(window.files.saver.path_of(driver.match)).state == driver.state


def test_a_bot_moves_even_if_its_worker_is_killed_and_undo_takes_its_moves_along(qtbot, window, children):
    driver = seated(qtbot, window, {"players": {"blue": {}, "red": {"bot": "adept"}}})
    play(driver, "end")
    qtbot.waitUntil(lambda: bool(children()))
    children()[0].terminate()
    qtbot.waitUntil(lambda: driver.state.round == 2, timeout=60_000)
    assert any(line.seat == 1 for line in driver.table.display.log)
    driver.press("undo")
    assert driver.match.cursor == 0


def test_undo_and_loading_while_a_bot_thinks_drop_its_answer(qtbot, window):
    position = {"players": {"blue": {}, "red": {"bot": "master"}}}
    first = seated(qtbot, window, position)
    play(first, "end")
    first.drag(spots.Cube(1), space("bioethics"))
    assert "thinking" in first.refusal
    first.press("undo")
    qtbot.wait(100)
    assert first.match.cursor == 0
    first.press("redo")
    abandoned = first.match
    second = seated(qtbot, window, {"players": {"blue": {"bot": "novice"}, "red": {}}})
    qtbot.waitUntil(lambda: second.state.turn == 1, timeout=60_000)
    assert abandoned.cursor == 1


def test_a_picture_is_the_same_whatever_the_hidden_sphere(tmp_path, qapp):
    pictures = []
    for sphere in ("cloud", "space"):
        match = match_from_data(
            {"solo": "easy", "players": {"blue": {"hidden_sphere": sphere, "problems": "Earthbound"}}}
        )
        draw_picture(replace(match, seats=(Seat("שלום 🙂"), *match.seats[1:])), tmp_path / "table.png", 1000, 400)
        pictures.append(QImage(str(tmp_path / "table.png")))
    assert (pictures[0].width(), pictures[0].height()) == (1000, 400)
    assert pictures[0] == pictures[1]


def test_the_about_box_gives_its_credits(window):
    click(screen_of(window).more)
    menu = screen_of(window).findChild(QMenu)
    menu.setActiveAction(window.commands[WindowCommand.ABOUT])
    QTest.keyClick(menu, Qt.Key.Key_Return)
    about = QApplication.activeModalWidget()
    credits = " ".join(label.text() for label in about.findChildren(QLabel))
    assert all(words in credits for words in ("unofficial", "Matt Eklund", "Jon Manker", "our own"))
    assert "copyright © The Qt Company" in credits
    QTest.keyClick(about, Qt.Key.Key_Return)
    assert not about.isVisible()


def test_the_start_screen_loads_neither_the_engine_nor_pydantic():
    script = """
import sys
from PySide6.QtWidgets import QApplication
import ptx_desktop.cli, ptx_desktop.app.main, ptx_desktop.app.faults, ptx_desktop.app.preload
from ptx_desktop.app.window import MainWindow, Settings
app = QApplication([])
MainWindow(Settings())
print(sorted({"pydantic", "ptx_desktop.rules.state", "ptx_desktop.session.navigation"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "[]\n"


def test_escape_leaves_the_new_game_screen_and_enter_presses_the_first_button(window):
    new_game(window, SetUp("solo"))
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Escape)
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert window.game_screen.table.display.coach


@pytest.mark.parametrize(("way", "kept"), [("education", {1, 2}), ("bioethics", {1})])
def test_playing_on_from_an_earlier_save_keeps_the_later_autosave(qtbot, window, tmp_path, way, kept):
    driver = seated(qtbot, window, {"players": {"blue": {"patents": []}, "red": {}}})
    window.files.export(driver.match, tmp_path / "early.ptxsave")
    play(driver, *("hire bioethics", "fundraise")[: len(kept)])
    window.open_file(tmp_path / "early.ptxsave")
    play(Driver(qtbot, window.game_screen.view), f"hire {way}")
    window.files.saver.flush()
    assert sorted(load_match(game.path).cursor for game in list_autosaves()) == sorted(kept)

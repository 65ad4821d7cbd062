"""Each command is one action, whichever key, menu or button gives it."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar

from ptx_desktop.app import actions
from ptx_desktop.app import window as window_module
from ptx_desktop.controller.window_commands import GameCommand, PlayCommand, WindowCommand
from ptx_desktop.look import keyboard
from ptx_desktop.storage.saves.file import match_from_data
from tests.app.windows import click, key, main_window, put_on_table, screen_of
from tests.look.keys import type_key
from tests.table.driver import Driver
from tests.table.scripted import play

CONTROL = Qt.KeyboardModifier.ControlModifier
PLAIN = Qt.KeyboardModifier.NoModifier


@pytest.fixture
def window(qtbot):
    with main_window(qtbot) as window:
        yield window


def seated(qtbot, window):
    return Driver(qtbot, put_on_table(window, match_from_data({"players": {"blue": {}, "red": {}}})).view)


def triggers(window):
    """A list that grows by each command whose action is triggered."""
    heard = []
    for command, action in window.commands.items():
        action.triggered.connect(lambda _checked=False, command=command: heard.append(command))
    return heard


def listed(menu):
    return [leaf for action in menu.actions() for leaf in (listed(action.menu()) if action.menu() else [action])]


def test_every_command_has_an_action_with_words(window):
    assert set(window.commands) == {*WindowCommand, *GameCommand, *PlayCommand}
    assert all(action.text() and action.iconText() for action in window.commands.values())


def test_undo_by_key_button_and_menu_is_one_action(qtbot, window):
    driver, undo = seated(qtbot, window), window.commands[PlayCommand.UNDO]
    assert not undo.isEnabled()

    def by_menu():
        key(window, "F10")
        menu = QApplication.activePopupWidget()
        game = next(submenu for submenu in menu.findChildren(QMenu) if undo in submenu.actions())
        game.popup(menu.pos())
        QTest.mouseClick(game, Qt.MouseButton.LeftButton, pos=game.actionGeometry(undo).center())
        menu.close()

    heard = triggers(window)
    for way in (lambda: QTest.keyClick(window, Qt.Key.Key_Z, CONTROL), lambda: driver.press(PlayCommand.UNDO), by_menu):
        play(driver, "hire bioethics")
        way()
        assert (driver.match.cursor, undo.isEnabled()) == (0, False)
    assert heard.count(PlayCommand.UNDO) == 3


def test_a_button_of_the_start_screen_triggers_its_action(window):
    heard = triggers(window)
    click(screen_of(window).buttons[WindowCommand.LIBRARY])
    assert heard == [WindowCommand.LIBRARY]


def test_the_tables_commands_rest_while_another_screen_shows(qtbot, window):
    driver = seated(qtbot, window)
    play(driver, "hire bioethics")
    moves = driver.match.cursor
    QTest.keyClick(window, Qt.Key.Key_L, CONTROL)
    QTest.keyClick(window, Qt.Key.Key_Z, CONTROL)
    assert (window.playing, driver.match.cursor) == (False, moves)
    key(window, "Escape")
    QTest.keyClick(window, Qt.Key.Key_Z, CONTROL)
    assert (window.playing, driver.match.cursor) == (True, 0)


@pytest.mark.parametrize("on_macos", [False, True])
def test_no_key_is_given_twice_whatever_keys_the_system_adds(qtbot, monkeypatch, on_macos):
    clashing = [QKeySequence(keys) for keys in ("Ctrl+Shift+Z", "Ctrl+Y", "F2", "Ctrl+J")]
    monkeypatch.setattr(QKeySequence, "keyBindings", lambda _standard: clashing)
    monkeypatch.setattr(actions, "ON_MACOS", on_macos)
    with main_window(qtbot) as window:
        keys = [keys.toString() for action in window.commands.values() for keys in action.shortcuts()]
        assert len(keys) == len(set(keys))
        assert "Ctrl+J" in keys
        assert window.commands[WindowCommand.SHORTCUTS].shortcuts() == [QKeySequence("F2")]


def test_the_systems_own_keys_work_beside_ours(window):
    standard = QKeySequence.StandardKey
    for command, keys in (
        (PlayCommand.UNDO, standard.Undo),
        (PlayCommand.REDO, standard.Redo),
        (GameCommand.SAVE, standard.Save),
    ):
        assert all(binding in window.commands[command].shortcuts() for binding in QKeySequence.keyBindings(keys))


def test_only_macos_has_a_menu_bar_with_all_of_the_menu_and_its_standard_roles(qtbot, monkeypatch):
    monkeypatch.setattr(window_module, "ON_MACOS", False)
    with main_window(qtbot) as window:
        assert not window.findChild(QMenuBar)
    monkeypatch.setattr(window_module, "ON_MACOS", True)
    with main_window(qtbot) as window:
        key(window, "F10")
        popup = QApplication.activePopupWidget()
        in_popup = {action for action in listed(popup) if not action.isSeparator()}
        popup.close()
        in_bar = [action for action in listed(window.menuBar()) if not action.isSeparator()]
        assert (set(in_bar), len(in_bar)) == (in_popup, len(in_popup))
        roles = QAction.MenuRole
        assert {action.text(): action.menuRole() for action in in_bar if action.menuRole() != roles.NoRole} == {
            "About": roles.AboutRole,
            "Settings…": roles.PreferencesRole,
            "Quit": roles.QuitRole,
        }


@pytest.mark.parametrize(("undo", "replay"), [("Я", "Д"), ("Ζ", "Λ")], ids=["Russian", "Greek"])
def test_letter_keys_work_in_other_alphabets(qtbot, window, monkeypatch, undo, replay):
    def press(letter, scan_code, modifiers):
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), modifiers, scan_code, 0, 0, letter.lower())
        type_key(window.focusWidget(), event)

    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform="win32"))
    z_key, l_key = 0x2C, 0x26
    driver = seated(qtbot, window)
    play(driver, "hire bioethics")
    press(undo, z_key, PLAIN)
    assert driver.match.cursor > 0
    press(undo, z_key, CONTROL)
    assert driver.match.cursor == 0
    press(replay, l_key, PLAIN)
    assert not window.playing

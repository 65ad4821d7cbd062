import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from ptx_desktop.app import preferences
from ptx_desktop.app import window as window_module
from ptx_desktop.app.preferences import Preferences
from ptx_desktop.app.shortcuts import ShortcutSheet
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.session.navigation import ShowReplay
from ptx_desktop.storage.profile.progress import load_progress, mark_done
from ptx_desktop.storage.profile.settings import load_settings
from ptx_desktop.wording.language import language, use_language
from tests.app.windows import click, main_window, put_on_table, screen_of
from tests.match.games import played


@pytest.fixture
def styles(monkeypatch):
    """Restyling the application would restyle every other test's widgets."""
    applied = []
    monkeypatch.setattr(window_module, "apply_style", lambda _app, *style: applied.append(style))
    return applied


@pytest.fixture
def window(qtbot, styles):
    with main_window(qtbot, language="en") as window:
        yield window
        window.settings.language = "en"
        window.apply_settings()
    use_language("en")


def show_preferences(window):
    window.request(WindowCommand.SETTINGS)
    return window.findChild(Preferences)


def test_changes_show_at_once_and_are_kept(window, styles):
    session = put_on_table(window, played())
    dialog = show_preferences(window)
    for name in ("theme", "text_scale", "animation_speed"):
        QTest.keyClick(dialog.boxes[name], Qt.Key.Key_End)
    QTest.mouseClick(dialog.switches["end_turn_automatically"], Qt.MouseButton.LeftButton, pos=QPoint(8, 10))
    assert styles[-1] == ("light", 1.3)
    assert (session.table.appearance.text_scale, session.table.director.speed) == (1.3, 3)
    assert window.settings.end_turn_automatically
    QTest.keyClick(dialog.boxes["animation_speed"], Qt.Key.Key_Home)
    assert session.table.director.speed == 0
    assert load_settings() == window.settings


def test_the_dialog_and_the_screen_behind_it_follow_the_language(window, monkeypatch):
    monkeypatch.setattr(preferences, "_", lambda text: f"{language()}:{text}")
    put_on_table(window, played())
    window.request(ShowReplay(window.game_screen.match, 10))
    behind = screen_of(window)
    dialog = show_preferences(window)
    QTest.keyClick(dialog.boxes["language"], Qt.Key.Key_Down)
    assert (window.settings.language, dialog.boxes["language"].currentText()) == ("es", "Español")
    assert (dialog.title.text(), dialog.labels["theme"].text()) == ("es:Settings", "es:Theme")
    assert screen_of(window) is not behind
    assert screen_of(window).index == behind.index
    QTest.keyClick(dialog.boxes["language"], Qt.Key.Key_Home)
    assert load_settings().language is None


def test_tips_can_be_shown_again(window):
    mark_done("tips", "surge")
    dialog = show_preferences(window)
    click(dialog.tips_again)
    assert (load_progress().tips, window.settings.tips, dialog.tips_again.isEnabled()) == (frozenset(), True, False)


def test_a_value_from_an_edited_file_is_shown_and_left_alone(window):
    window.settings.text_scale = 1.22
    assert show_preferences(window).boxes["text_scale"].currentText() == "122%"
    assert window.settings.text_scale == 1.22


def test_the_shortcut_sheet_lists_every_command_with_a_key_and_fits_the_window(window):
    window.settings.text_scale = 1.3
    window.request(WindowCommand.SHORTCUTS)
    sheet = window.findChild(ShortcutSheet)
    texts = {label.text() for label in sheet.findChildren(QLabel)}
    assert {action.text().rstrip("…") for action in window.commands.values() if action.shortcuts()} <= texts
    assert window.rect().contains(sheet.rect())
    assert sheet.area.horizontalScrollBar().maximum() == 0


def test_the_sheet_of_shortcuts_needs_no_scrolling_in_a_usual_window(window):
    window.request(WindowCommand.SHORTCUTS)
    sheet = window.findChild(ShortcutSheet)
    QApplication.processEvents()
    assert sheet.area.verticalScrollBar().maximum() == 0

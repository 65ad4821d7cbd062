"""A user at the editor, with a keyboard and a mouse."""

import sys
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from ptx_desktop.editor.progress import ProgressDialog
from ptx_desktop.editor.window import EditorWindow
from ptx_desktop.storage.packs.folder import read_entered

_KEYS = {"\t": Qt.Key.Key_Tab, "\n": Qt.Key.Key_Return}


def _listener():
    return QApplication.activePopupWidget() or QApplication.focusWidget()


def type_keys(text):
    """Keys go wherever a real keyboard's would."""
    for character in text:
        QTest.keyClick(_listener(), _KEYS.get(character, character))


def press(keys):
    QTest.keySequence(_listener(), QKeySequence(keys))


def click(widget):
    assert widget.isVisible()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def push(text):
    """An answer to a dialog: the button with this text."""
    return lambda dialog: click(next(b for b in dialog.findChildren(QPushButton) if b.text() == text))


def typing(text):
    return lambda _dialog: type_keys(text)


def file_named(path):
    def answer(_dialog):
        press("Ctrl+A")
        type_keys(str(path))
        if popup := QApplication.activePopupWidget():
            popup.hide()
        type_keys("\n")

    return answer


def words(dialog):
    return " ".join(label.text() for label in dialog.findChildren(QLabel))


class Desk:
    def __init__(self, qtbot, folder: Path | None = None):
        self.qtbot = qtbot
        self.window = EditorWindow()
        if folder:
            self.window.bench.open(folder)
        self.window.resize(1280, 660)
        self.window.show()
        self._activate(self.window)
        self.cards = self.window.cards

    def _activate(self, window):
        window.activateWindow()
        self.qtbot.waitUntil(lambda: QApplication.activeWindow() is window)

    def look(self):
        """Wait for the window to catch up with what was typed."""
        timers = self.window.findChildren(QTimer, options=Qt.FindChildOption.FindDirectChildrenOnly)
        self.qtbot.waitUntil(lambda: not any(timer.isActive() for timer in timers))

    def do(self, act, *answers):
        """Act, and give each dialog that opens the next answer."""
        waiting, errors, timer = list(answers), [], QTimer(interval=1)

        def answer():
            if not (dialog := QApplication.activeModalWidget()) or isinstance(dialog, ProgressDialog):
                return
            try:
                self._activate(dialog)
                waiting.pop(0)(dialog)
                assert not dialog.isVisible()
            except Exception:
                errors.append(sys.exception())
                dialog.reject()

        timer.timeout.connect(answer)
        timer.start()
        try:
            act()
            if waiting:
                self.qtbot.waitUntil(lambda: not waiting or bool(errors))
        finally:
            timer.stop()  # or it would answer the dialogs of later tests
        if errors:
            raise errors[0]
        if self.window.isVisible():
            self._activate(self.window)
        self.look()

    def press(self, keys, *answers):
        self.do(lambda: press(keys), *answers)

    def click(self, widget, *answers):
        self.do(lambda: click(widget), *answers)

    def retype(self, field, text):
        click(field)
        press("Ctrl+A")
        press("Backspace")
        type_keys(text)
        self.look()

    def tab(self, page):
        bar = self.window.tabs.tabBar()
        QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(self.window.tabs.indexOf(page)).center())
        return page

    def pick(self, grid, name):
        index = grid.model().index([tile.name for tile in grid.tiles].index(name), 0)
        grid.scrollTo(index)
        QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.visualRect(index).center())

    def saved(self):
        """Save, and read the pack back from its files."""
        self.press("Ctrl+S")
        return read_entered(self.window.bench.installed.folder)

    def leave(self):
        self.window.bench.close()
        self.window.hide()
        self.window.deleteLater()

"""A main window for the tests of its screens and dialogs."""

from contextlib import contextmanager

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from ptx_desktop.app.window import MainWindow
from ptx_desktop.session.navigation import PlayGame
from ptx_desktop.storage.profile.settings import Settings


@contextmanager
def main_window(qtbot, **settings):
    window = MainWindow(Settings(animation_speed=0, tips=False, **settings))
    window.showNormal()
    window.resize(1280, 720)
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    yield window
    for child in window.findChildren(QWidget):
        if child.isWindow():  # one left open would take the next test's pointer
            child.hide()
    window.close()
    window.files.saver.close()
    window.deleteLater()


def put_on_table(window, match, kept=True):
    window.request(PlayGame(match, kept=kept))
    return window.game_screen


def idle(milliseconds):
    """Wait as the real event loop does. `QTest.qWait` would keep Python's other threads from running."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def click(button):
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def key(window, name):
    QTest.keyClick(window.focusWidget(), getattr(Qt.Key, f"Key_{name}"))


def answer(label):
    """Press this button of the next question, whose text is then in the list returned."""
    asked = []

    def press():
        box = QApplication.activeModalWidget()
        asked.append(box.text())
        click(next(button for button in box.buttons() if button.text() == label))

    QTimer.singleShot(0, press)
    return asked


def screen_of(window):
    return window.centralWidget().currentWidget()

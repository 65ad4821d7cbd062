"""A full-window screen that is entered from another and leads back to it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from ptx_desktop.look.widgets import button, icon
from ptx_desktop.wording.language import _

if TYPE_CHECKING:
    from ptx_desktop.app.window import MainWindow


def way_back(window: "MainWindow") -> Callable[[], None]:
    """A function that returns to the table if that shows now and is still open then, or else to the start screen."""
    if isinstance(window.screen_shown, Screen):
        return window.screen_shown.leave
    playing = window.playing
    return lambda: window.show_screen(window.session.view) if playing and window.session else window.show_start()


def icon_button(text: str, picture: str, clicked: Callable[[], object], primary: bool = False) -> QPushButton:
    """A click leaves the keyboard's focus where it was."""
    result = button(f" {text}" if text else "", clicked, primary)
    result.setIcon(icon(picture, "on-accent" if primary else "text"))
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.setAutoDefault(True)
    return result


class Screen(QWidget):
    def __init__(self, window: "MainWindow", leave: Callable[[], None]) -> None:
        super().__init__()
        self.main, self.leave = window, leave
        self.back = icon_button(_("Back"), "arrow-left", leave)

    def reopen(self) -> None:
        """Show a fresh copy of this screen, after a change of language, theme or text size."""
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave()
        else:
            event.ignore()

"""Small widgets that keep users' text as text."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAction, QIcon, QKeySequence, QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QMessageBox, QPushButton, QWidget

from ptx_desktop.look.canvas import Canvas
from ptx_desktop.wording.language import _


def label(text: str, role: str | None = None) -> QLabel:
    result = QLabel(text)
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setWordWrap(True)
    result.setProperty("role", role)
    return result


def literal(text: str) -> str:
    """Text for a button or menu, in which Qt would take an ampersand for a shortcut mark."""
    return text.replace("&", "&&")


def button(text: str, clicked: Callable[[], object], primary: bool = False) -> QPushButton:
    result = QPushButton(literal(text))
    result.setProperty("primary", primary)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    result.clicked.connect(lambda: clicked())
    return result


def icon(name: str, role: str = "text") -> QIcon:
    pixmap = QPixmap(96, 96)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        Canvas(painter).icon(name, QPointF(48, 48), 96, role)
    return QIcon(pixmap)


def icon_button(text: str, picture: str, clicked: Callable[[], object], primary: bool = False) -> QPushButton:
    """A click leaves the keyboard's focus where it was."""
    result = button(f" {text}" if text else "", clicked, primary)
    result.setIcon(icon(picture, "on-accent" if primary else "text"))
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.setAutoDefault(True)
    return result


def _box(parent: QWidget | None, heading: str, text: str) -> QMessageBox:
    """The heading is in the box, since macOS shows no message box's title."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Pax Transhumanity", f"{heading}\n\n{text}", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def show_message(parent: QWidget | None, heading: str, text: str) -> None:
    """Show a message, without waiting for it to be closed."""
    box = _box(parent, heading, text)
    box.addButton(_("Close"), QMessageBox.ButtonRole.RejectRole)
    box.open()


def ask(parent: QWidget | None, heading: str, text: str, yes: str) -> bool:
    box = _box(parent, heading, text)
    box.setDefaultButton(box.addButton(_("Cancel"), QMessageBox.ButtonRole.RejectRole))
    agreed: list[bool] = []
    box.addButton(literal(yes), QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: agreed.append(True))
    box.exec()
    return bool(agreed)


def add_keys(window: QWidget, act: Callable[[], object], *keys: str) -> None:
    """Give a window an action that has only keys."""
    action = QAction(window)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: act())
    window.addAction(action)

"""Small widgets and common dialogs, which keep users' text as text.

PySide builds a class when it is first named, so those that the start screen does without are named only when used.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Final

from PySide6 import QtWidgets
from PySide6.QtCore import QDateTime, QLocale, QModelIndex, QPersistentModelIndex, QSize, QSizeF, QStandardPaths, Qt
from PySide6.QtGui import QAction, QIcon, QKeySequence, QPixmap
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from ptx_desktop.bundled import bundled
from ptx_desktop.look.canvas import image_of
from ptx_desktop.look.faces.icon import IconFace
from ptx_desktop.wording.language import _

Index = QModelIndex | QPersistentModelIndex
_ICON_SIZE: Final = QSizeF(96, 96)
_BADGE_SIZE: Final = QSize(56, 56)


def label(text: str, role: str | None = None, wraps: bool = True) -> QLabel:
    result = QLabel(text)
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setWordWrap(wraps)
    result.setProperty("role", role)
    return result


def sentence_list(name: str) -> QtWidgets.QListWidget:
    """A list whose lines wrap, unless it is given spacing: Qt then cuts some short. `name` is for screen readers."""
    result = QtWidgets.QListWidget()
    result.setAccessibleName(name)
    result.setWordWrap(True)
    result.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    result.setResizeMode(QtWidgets.QListWidget.ResizeMode.Adjust)
    return result


def literal_title(text: str) -> str:
    """Text for a window's title, in which Qt would take [*] for its mark of unsaved changes."""
    return text.replace("[*]", "[*][*]")


def time_text(timestamp: float) -> str:
    """In the player's own time zone."""
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(timestamp)), "d MMM yyyy, HH:mm")


def day_text(timestamp: float) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(timestamp)), "d MMM yyyy")


def literal(text: str) -> str:
    """Text for a button or menu, in which Qt would take an ampersand for a shortcut mark."""
    return text.replace("&", "&&")


def button(text: str, clicked: Callable[[], object], primary: bool = False, tip: str = "") -> QPushButton:
    result = QPushButton(literal(text))
    result.setToolTip(tip)
    result.setAutoDefault(False)
    result.setProperty("primary", primary)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    result.clicked.connect(lambda: clicked())
    return result


def icon(name: str, role: str = "text", ground: str | None = None) -> QIcon:
    return QIcon(QPixmap.fromImage(image_of(IconFace(name, role, ground), _ICON_SIZE)))


def list_icon(name: str, role: str = "text") -> QIcon:
    """It stays visible on a list's marked row."""
    result = icon(name, role)
    result.addPixmap(QPixmap.fromImage(image_of(IconFace(name, "on-accent"), _ICON_SIZE)), QIcon.Mode.Selected)
    return result


def icon_button(text: str, picture: str, clicked: Callable[[], object], primary: bool = False) -> QPushButton:
    """A click leaves the keyboard's focus where it was."""
    result = button(f" {text}" if text else "", clicked, primary)
    result.setIcon(icon(picture, "on-accent" if primary else "text"))
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.setAutoDefault(True)
    return result


def _badge(density: float) -> QPixmap:
    return QIcon(str(bundled("resources") / "icons" / "app.svg")).pixmap(_BADGE_SIZE, density)


def _box(parent: QWidget | None, heading: str, text: str) -> QtWidgets.QMessageBox:
    """The heading is in the box, since macOS shows no message box's title."""
    box = QtWidgets.QMessageBox(
        QtWidgets.QMessageBox.Icon.NoIcon, "Pax Transhumanity", f"{heading}\n\n{text}", parent=parent
    )
    box.setIconPixmap(_badge(box.devicePixelRatioF()))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def show_message(parent: QWidget | None, heading: str, text: str) -> None:
    """Show a message, without waiting for it to be closed."""
    box = _box(parent, heading, text)
    box.addButton(_("Close"), QtWidgets.QMessageBox.ButtonRole.RejectRole)
    box.open()


def ask(parent: QWidget | None, heading: str, text: str, yes: str) -> bool:
    box = _box(parent, heading, text)
    box.setDefaultButton(box.addButton(_("Cancel"), QtWidgets.QMessageBox.ButtonRole.RejectRole))
    agreed: list[bool] = []
    box.addButton(literal(yes), QtWidgets.QMessageBox.ButtonRole.AcceptRole).clicked.connect(
        lambda: agreed.append(True)
    )
    box.exec()
    return bool(agreed)


def add_keys(window: QWidget, act: Callable[[], object], *keys: str) -> None:
    """Give a window an action that has only keys."""
    action = QAction(window)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: act())
    window.addAction(action)


def run(dialog: QtWidgets.QDialog) -> int:
    """Wait for the dialog's result. Its fields can be read until the event loop next runs."""
    result = dialog.exec()
    dialog.deleteLater()
    return result


class FilePicker:
    """Asks for files. Each question starts in the folder of the last answer."""

    def __init__(self, window: QWidget, folder: Path | None = None) -> None:
        self._window = window
        self.folder = folder or Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))

    def pick(self, title: str, kinds: str, name: str | None = None, keeps_old: bool = False) -> Path | None:
        """A file to open or, given a `name` to suggest, one to write. Whoever `keeps_old` files need not ask first."""
        dialog = self._dialog(title, kinds)
        if name:
            dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
            dialog.setOption(QtWidgets.QFileDialog.Option.DontConfirmOverwrite, keeps_old)
            dialog.setDefaultSuffix(Path(name).suffix)
            dialog.selectFile(name)
        else:
            dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
        return self._answer(dialog)

    def pick_folder(self, title: str) -> Path | None:
        dialog = self._dialog(title)
        dialog.setFileMode(QtWidgets.QFileDialog.FileMode.Directory)
        return self._answer(dialog)

    def _dialog(self, title: str, kinds: str = "") -> QtWidgets.QFileDialog:
        dialog = QtWidgets.QFileDialog(
            self._window, title, str(self.folder if self.folder.is_dir() else Path.home()), kinds
        )
        dialog.resize(900, 540)
        dialog.setViewMode(QtWidgets.QFileDialog.ViewMode.List)  # Qt's own dialog cuts its detail columns short
        return dialog

    def _answer(self, dialog: QtWidgets.QFileDialog) -> Path | None:
        if not run(dialog):
            return None
        path = Path(dialog.selectedFiles()[0])
        self.folder = path.parent
        return path

"""The editor's questions, and its list of faults."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFileDialog,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from ptx_desktop.editor.form import button, row, say
from ptx_desktop.look.widgets import label
from ptx_desktop.storage.faults import Fault
from ptx_desktop.storage.packs import limits
from ptx_desktop.wording.faults import fault_text
from ptx_desktop.wording.language import _


def _dialog_layout(dialog: QDialog, title: str, text: str = "") -> QVBoxLayout:
    dialog.setWindowTitle(title)
    dialog.setMinimumWidth(480)
    layout = QVBoxLayout(dialog)
    layout.setContentsMargins(20, 18, 20, 18)
    layout.setSpacing(12)
    layout.addWidget(label(title, "title"))
    if text:
        layout.addWidget(label(text))
    return layout


def closing_buttons(dialog: QDialog, yes: str, cancel: bool = True) -> tuple[QHBoxLayout, QPushButton]:
    """A row that ends with the accent button, which Enter presses."""
    accept = button(yes, dialog.accept)
    accept.setProperty("primary", True)
    accept.setDefault(True)
    return row(None, *([button(_("Cancel"), dialog.reject)] if cancel else []), accept), accept


class NameDialog(QDialog):
    """Asks for a pack's name, and with `ideas` whether a copy keeps its ideas."""

    def __init__(self, parent: QWidget, title: str, name: str, taken: Collection[str], ideas: bool = False) -> None:
        super().__init__(parent)
        self._taken = {other.casefold() for other in taken}
        layout = _dialog_layout(self, title)
        self.edit = QLineEdit(name)
        self.edit.setMaxLength(limits.NAME_LENGTH)
        self.edit.setAccessibleName(_("Name"))
        self.edit.selectAll()
        self.error = label("", "error")
        self.no_ideas = QCheckBox(_("Start with no ideas, to enter those in my own box"))
        for widget in (label(_("Name"), "muted"), self.edit, self.error, *([self.no_ideas] if ideas else [])):
            layout.addWidget(widget)
        if ideas:
            kept = _("Either way you get the tipping points, plurality card, placards, problems and finances.")
            layout.addWidget(label(kept, "muted"))
        buttons, self._accept = closing_buttons(self, _("Make the pack") if ideas else _("Use this name"))
        layout.addLayout(buttons)
        self.edit.textChanged.connect(self._check)
        self._check()
        self.edit.setFocus()

    @property
    def name(self) -> str:
        return " ".join(self.edit.text().split())

    def _check(self) -> None:
        taken = self.name.casefold() in self._taken
        say(self.error, _("Another pack has this name.") if taken else "")
        self._accept.setEnabled(bool(self.name) and not taken)


def ask_about_changes(parent: QWidget, name: str, faulty: bool) -> Literal["save", "discard", "cancel"]:
    text = (
        _("Your changes to “{name}” cannot be saved until their faults are mended.")
        if faulty
        else _("Your changes to “{name}” have not been saved.")
    )
    dialog = QDialog(parent)
    layout = _dialog_layout(dialog, _("Unsaved changes"), text.format(name=name))
    buttons, accept = closing_buttons(dialog, _("Show the faults") if faulty else _("Save"))
    discarded = 2
    buttons.insertWidget(0, button(_("Discard the changes"), lambda: dialog.done(discarded)))
    layout.addLayout(buttons)
    accept.setFocus()
    answer = dialog.exec()
    dialog.deleteLater()
    return "discard" if answer == discarded else "save" if answer else "cancel"


class FaultList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Faults"))
        self.setWordWrap(True)
        self.setSpacing(2)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)

    def show_faults(self, faults: Iterable[Fault]) -> None:
        self.clear()
        self.addItems([fault_text(replace(fault, file=Path(fault.file).name)) for fault in faults])


class FaultsDialog(QDialog):
    """Every fault at once. With `visit` it is accepted to go to the marked one."""

    def __init__(self, parent: QWidget, title: str, text: str, faults: Iterable[Fault], visit: bool = False) -> None:
        super().__init__(parent)
        layout = _dialog_layout(self, title, text)
        self.list = FaultList()
        self.list.show_faults(faults)
        layout.addWidget(self.list, 1)
        layout.addLayout(closing_buttons(self, _("Go to this fault") if visit else _("Close"), cancel=visit)[0])
        if visit:
            self.list.setCurrentRow(0)
            self.list.itemDoubleClicked.connect(self.accept)
        self.resize(780, min(520, 240 + 44 * self.list.count()))


def choose_file(parent: QWidget, title: str, kinds: list[str], save_as: str = "") -> Path | None:
    """A file to open, or with `save_as`, a suggested name, one to write."""
    dialog = QFileDialog(parent, title)
    dialog.setNameFilters(kinds)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.setDirectory(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path

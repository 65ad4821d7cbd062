"""The editor's questions, and its lists of faults."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final, Literal, NamedTuple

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

from ptx_desktop.editor.form import button, row, show_note
from ptx_desktop.look.widgets import label
from ptx_desktop.storage.faults import Fault
from ptx_desktop.storage.packs import limits
from ptx_desktop.wording.faults import fault_text
from ptx_desktop.wording.language import _

_DISCARDED: Final = 2  # a dialog's result, after Qt's own for rejected and accepted


def run(dialog: QDialog) -> int:
    """Wait for the dialog's result. Its fields can be read until the event loop next runs."""
    result = dialog.exec()
    dialog.deleteLater()
    return result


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


class NameAnswer(NamedTuple):
    name: str
    no_ideas: bool


class _NameDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, name: str, taken: Collection[str], offer_no_ideas: bool) -> None:
        super().__init__(parent)
        self._taken = {other.casefold() for other in taken}
        layout = _dialog_layout(self, title)
        self.edit = QLineEdit(name)
        self.edit.setMaxLength(limits.NAME_LENGTH)
        self.edit.setAccessibleName(_("Name"))
        self.edit.selectAll()
        self.error = label("", "error")
        self.no_ideas = QCheckBox(_("Start with no ideas, to enter those in my own box"))
        for widget in (label(_("Name"), "muted"), self.edit, self.error):
            layout.addWidget(widget)
        if offer_no_ideas:
            layout.addWidget(self.no_ideas)
            kept = _("Either way you get the tipping points, plurality card, placards, problems and finances.")
            layout.addWidget(label(kept, "muted"))
        buttons, self._accept = closing_buttons(self, _("Make the pack") if offer_no_ideas else _("Use this name"))
        layout.addLayout(buttons)
        self.edit.textChanged.connect(self._check)
        self._check()
        self.edit.setFocus()

    @property
    def name(self) -> str:
        return " ".join(self.edit.text().split())

    def _check(self) -> None:
        taken = self.name.casefold() in self._taken
        show_note(self.error, _("Another pack has this name.") if taken else "")
        self._accept.setEnabled(bool(self.name) and not taken)


def ask_name(
    parent: QWidget, title: str, name: str, taken: Collection[str], *, offer_no_ideas: bool = False
) -> NameAnswer | None:
    """A pack's name that is not taken, and for a copy whether to leave out the ideas."""
    dialog = _NameDialog(parent, title, name, taken, offer_no_ideas)
    return NameAnswer(dialog.name, dialog.no_ideas.isChecked()) if run(dialog) else None


def ask_about_changes(parent: QWidget, name: str, *, faulty: bool) -> Literal["save", "discard", "cancel"]:
    text = (
        _("Your changes to “{name}” cannot be saved until their faults are mended.")
        if faulty
        else _("Your changes to “{name}” have not been saved.")
    )
    dialog = QDialog(parent)
    layout = _dialog_layout(dialog, _("Unsaved changes"), text.format(name=name))
    buttons, accept = closing_buttons(dialog, _("Show the faults") if faulty else _("Save"))
    buttons.insertWidget(0, button(_("Discard the changes"), lambda: dialog.done(_DISCARDED)))
    layout.addLayout(buttons)
    accept.setFocus()
    answer = run(dialog)
    if answer == _DISCARDED:
        return "discard"
    return "save" if answer else "cancel"


def fault_lines(faults: Iterable[Fault]) -> list[str]:
    return [fault_text(replace(fault, file=Path(fault.file).name)) for fault in faults]


class SentenceList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setWordWrap(True)
        self.setSpacing(2)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)

    def show_lines(self, lines: list[str]) -> None:
        self.clear()
        self.addItems(lines)


class _ListDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, text: str, lines: list[str], yes: str, cancel: bool = True) -> None:
        super().__init__(parent)
        layout = _dialog_layout(self, title, text)
        self.list = SentenceList(title)
        self.list.show_lines(lines)
        layout.addWidget(self.list, 1)
        layout.addLayout(closing_buttons(self, yes, cancel)[0])
        self.resize(780, min(520, 240 + 44 * len(lines)))


def report(parent: QWidget, title: str, text: str, faults: Iterable[Fault]) -> None:
    """Show every fault at once."""
    run(_ListDialog(parent, title, text, fault_lines(faults), _("Close"), cancel=False))


def ask_with_list(parent: QWidget, title: str, text: str, lines: list[str], yes: str) -> bool:
    return bool(run(_ListDialog(parent, title, text, lines, yes)))


def choose_fault(parent: QWidget, faults: Sequence[Fault]) -> Fault | None:
    """The one that the user wants to go to."""
    text = _("Mend these before you save or use the pack.")
    dialog = _ListDialog(parent, _("Faults"), text, fault_lines(faults), _("Go to this fault"))
    dialog.list.setCurrentRow(0)
    dialog.list.itemDoubleClicked.connect(dialog.accept)
    return faults[dialog.list.currentRow()] if run(dialog) else None


def choose_file(parent: QWidget, title: str, kinds: list[str], save_as: str = "") -> Path | None:
    """A file to open, or with `save_as`, a suggested name, one to write."""
    dialog = QFileDialog(parent, title)
    dialog.setNameFilters(kinds)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)  # the old file is kept, not overwritten
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.setDirectory(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return Path(dialog.selectedFiles()[0]) if run(dialog) else None

"""The editor's questions, and its lists of faults."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Final, Literal, NamedTuple

from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QHBoxLayout,
    QLineEdit,
    QWidget,
)

from ptx_desktop.editor.form import show_note
from ptx_desktop.look.layouts import Margins, Part, Stretch, column
from ptx_desktop.look.widgets import button, label, run, sentence_list
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.packs import limits
from ptx_desktop.wording.faults import error_summary, fault_text
from ptx_desktop.wording.language import _

_DISCARDED: Final = 2  # a dialog's result, after Qt's own for rejected and accepted


def lay_out(dialog: QDialog, title: str, *parts: Part) -> None:
    dialog.setWindowTitle(title)
    dialog.setMinimumWidth(480)
    dialog.setLayout(column(label(title, "title"), *parts, spacing=12, margins=Margins(20, 18, 20, 18)))


class ClosingButtons(QHBoxLayout):
    """A row that ends with the accent button, which Enter presses."""

    def __init__(self, dialog: QDialog, yes: str, cancel: bool = True) -> None:
        super().__init__()
        self.accept = button(yes, dialog.accept, primary=True)
        self.cancel = button(_("Cancel"), dialog.reject)
        self.addStretch()
        if cancel:
            self.addWidget(self.cancel)
        self.addWidget(self.accept)
        self.accept.setDefault(True)


class NameAnswer(NamedTuple):
    name: str
    no_ideas: bool


class _NameDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, name: str, taken: Collection[str], offer_no_ideas: bool) -> None:
        super().__init__(parent)
        self._taken = {other.casefold() for other in taken}
        self.edit = QLineEdit(name)
        self.edit.setMaxLength(limits.NAME_LENGTH)
        self.edit.setAccessibleName(_("Name"))
        self.edit.selectAll()
        self.error = label("", "error")
        self.no_ideas = QCheckBox(_("Start with no cards, to enter those in my own box"))
        kept = _("You can play from your first card: bundled ones stand in for the rest.")
        offer = (self.no_ideas, label(kept, "muted")) if offer_no_ideas else ()
        self._buttons = ClosingButtons(self, _("Make the pack") if offer_no_ideas else _("Use this name"))
        lay_out(self, title, label(_("Name"), "muted"), self.edit, self.error, *offer, self._buttons)
        self.edit.textChanged.connect(self._check)
        self._check()
        self.edit.setFocus()

    @property
    def name(self) -> str:
        return " ".join(self.edit.text().split())

    def _check(self) -> None:
        taken = self.name.casefold() in self._taken
        show_note(self.error, _("Another pack has this name.") if taken else "")
        self._buttons.accept.setEnabled(bool(self.name) and not taken)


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
    buttons = ClosingButtons(dialog, _("Show the faults") if faulty else _("Save"))
    buttons.insertWidget(0, button(_("Discard the changes"), lambda: dialog.done(_DISCARDED)))
    lay_out(dialog, _("Unsaved changes"), label(text.format(name=name)), buttons)
    buttons.accept.setFocus()
    answer = run(dialog)
    if answer == _DISCARDED:
        return "discard"
    return "save" if answer else "cancel"


def fault_lines(faults: Iterable[Fault]) -> list[str]:
    return [fault_text(replace(fault, file=Path(fault.file).name)) for fault in faults]


class _ListDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, text: str, lines: list[str], yes: str, cancel: bool = True) -> None:
        super().__init__(parent)
        self.list = sentence_list(title)
        self.list.setAlternatingRowColors(True)
        self.list.addItems(lines)
        lay_out(self, title, *([label(text)] if text else []), Stretch(self.list), ClosingButtons(self, yes, cancel))
        self.resize(780, min(520, 240 + 44 * len(lines)))


@contextmanager
def listing_faults(parent: QWidget, title: str, text: str = "") -> Iterator[None]:
    """A `StorageError` ends the block, and its faults are shown."""
    try:
        yield
    except StorageError as error:
        list_faults(parent, title, text, error.faults)


def list_faults(parent: QWidget, title: str, text: str, faults: Iterable[Fault]) -> None:
    """Show every fault at once."""
    run(_ListDialog(parent, title, text, fault_lines(faults), _("Close"), cancel=False))


def failure_text(error: BaseException) -> str:
    """Why a job in the worker gave no answer."""
    if isinstance(error, StorageError):
        return error_summary(error)
    return _("This did not work ({value}).").format(value=repr(error))


def choose_fault(parent: QWidget, faults: Sequence[Fault]) -> Fault | None:
    """The one that the user wants to go to."""
    text = _("Mend these before you save or use the pack.")
    dialog = _ListDialog(parent, _("Faults"), text, fault_lines(faults), _("Go to this fault"))
    dialog.list.setCurrentRow(0)
    dialog.list.itemDoubleClicked.connect(dialog.accept)
    return faults[dialog.list.currentRow()] if run(dialog) else None

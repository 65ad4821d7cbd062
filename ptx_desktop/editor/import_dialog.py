"""What an import understood, to be looked over and put right before anything is written."""

import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QLineEdit, QProgressBar, QWidget

from ptx_desktop.editor.dialogs import ClosingButtons, failure_text, lay_out, listing_faults
from ptx_desktop.editor.form import Choice
from ptx_desktop.editor.sheet_table import SheetTable
from ptx_desktop.look.background import Background
from ptx_desktop.look.layouts import Stretch, frame, row
from ptx_desktop.look.widgets import button, icon, label, sentence_list
from ptx_desktop.rules.components import SPHERES, Pack, slug
from ptx_desktop.storage.faults import Fault
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.additions import with_barrier, with_problem
from ptx_desktop.storage.packs.grid import Grid, read_grid
from ptx_desktop.storage.packs.sheet import Reading, understand
from ptx_desktop.storage.packs.tabs import Cell
from ptx_desktop.wording.faults import fault_text
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import sphere_name
from ptx_desktop.wording.sheets import remarks

_Answer = TypeVar("_Answer")


class ImportDialog(QDialog):
    """Once it is accepted, `reading.pack` is the pack with the sheet's cards. The worker does all the reading."""

    def __init__(self, parent: QWidget, path: Path, base: Pack) -> None:
        super().__init__(parent)
        self._path, self._base = path, base
        self._grid: Grid | None = None
        self._meanings: dict[int, str] = {}
        self.reading: Reading | None = None
        self._worker = Background(self)
        self.finished.connect(self._worker.close)
        self._add_widgets()
        self.mode.setVisible(bool(base.cards))
        self.resize(parent.size() * 0.94)
        self._open("")

    def _add_widgets(self) -> None:
        self.summary = label("")
        self.tab = Choice({})
        self.tab.setAccessibleName(_("Sheet"))
        self.mode = Choice({"add": _("Add to the pack’s cards"), "replace": _("Replace the pack’s cards")})
        self.mode.setAccessibleName(_("Where the cards go"))
        self._busy = QProgressBar(textVisible=False, maximum=0)
        self._busy.setFixedSize(90, 8)
        self.table = SheetTable()
        self.notes = sentence_list(_("Faults, and what is ignored"))
        self.notes.setMaximumHeight(self.fontMetrics().lineSpacing() * 6)
        self.new_name = QLineEdit(maxLength=limits.NAME_LENGTH)
        self.new_name.setAccessibleName(_("Name"))
        self.sphere = Choice({sphere: sphere_name(sphere) for sphere in SPHERES})
        self.sphere.setAccessibleName(_("Sphere"))
        self.add_button = button("", self._add_name)
        self._offer = frame(row(self.new_name, self.sphere, self.add_button, Stretch(share=2)))
        self._buttons = ClosingButtons(self, _("Import"))
        self._buttons.insertWidget(0, self._offer, 3)
        for choice in (self.tab, self.mode, self.sphere):
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        top = row(Stretch(self.summary), self._busy, self.tab, self.mode)
        title = _("Import “{file}”").format(file=self._path.name)
        lay_out(self, title, top, Stretch(self.table), self.notes, self._buttons)
        self.tab.hide()
        self._offer.hide()
        self.tab.activated.connect(lambda: self._open(self.tab.currentData()))
        self.mode.activated.connect(self._understand)
        self.table.meaning_chosen.connect(self._choose_meaning)
        self.table.cell_edited.connect(self._edit)
        self.table.clicked.connect(self._mark_fault_of_cell)
        self.notes.currentRowChanged.connect(self._visit)
        self.new_name.returnPressed.connect(self._add_name)

    # Reading

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def _ask(self, job: Callable[[], _Answer], answered: Callable[[_Answer], None]) -> None:
        self._busy.show()
        self._buttons.accept.setEnabled(False)
        self._worker.submit(job, answered, self._failed)

    def _failed(self, error: BaseException) -> None:
        self._busy.hide()
        self.summary.setText(failure_text(error))

    def _open(self, tab: str) -> None:
        self._worker.cancel()
        self._grid = None
        self.summary.setText(_("Reading the file…"))
        self._ask(partial(read_grid, self._path, tab), self._opened)

    def _opened(self, grid: Grid) -> None:
        self._grid, self._meanings = grid, {}
        self.tab.clear()
        for name in grid.tabs:
            self.tab.addItem(_("Sheet “{name}”").format(name=name), name)
        self.tab.choose(grid.tab)
        self.tab.setVisible(len(grid.tabs) > 1)
        self.table.forget()
        self._understand()

    def _understand(self) -> None:
        if self._grid:
            add = self.mode.currentData() == "add"
            self._ask(partial(understand, self._grid, self._base, dict(self._meanings), add=add), self._show)

    def _show(self, reading: Reading) -> None:
        if self.busy or not self._grid:  # a later reading is on its way
            return
        self.reading = reading
        self._busy.hide()
        self.table.show_sheet(self._grid, reading)
        self.notes.clear()
        self.notes.addItems([*map(fault_text, reading.faults), *remarks(reading)] or [_("Nothing is ignored.")])
        mark = icon("exclamation-thick", "white", "barrier-line")
        for at in range(len(reading.faults)):
            self.notes.item(at).setIcon(mark)
        self.notes.setCurrentRow(0 if reading.faults else -1)
        self.summary.setText(self._summary(reading))
        self.table.setAccessibleDescription(self.summary.text())
        self._buttons.accept.setEnabled(not reading.faults)
        last = (self.table, self.notes, self.new_name, self.sphere, self.add_button, self._buttons.cancel)
        for before, after in pairwise((self.tab, self.mode, *self.table.choices, *last, self._buttons.accept)):
            self.setTabOrder(before, after)

    def _summary(self, reading: Reading) -> str:
        if count := len(reading.faults):
            return ngettext(
                "{count} fault. Change a column’s meaning, or type in a cell. Your file stays as it is.",
                "{count} faults. Change a column’s meaning, or type in a cell. Your file stays as it is.",
                count,
            ).format(count=count)
        text = _("Cards in the sheet: {cards}. Ideas now: {old}. Ideas afterwards: {new}.")
        old, new = (len(pack.numbers("idea")) for pack in (self._base, reading.pack))
        return text.format(cards=reading.cards, old=old, new=new)

    # Putting it right

    def _choose_meaning(self, at: int, field: str) -> None:
        self._meanings.pop(at, None)
        self._meanings[at] = field
        self._understand()

    def _edit(self, cell: Cell, text: str) -> None:
        if self._grid:
            self._grid = self._grid.with_cell(cell, text)
            self._understand()

    def _marked_fault(self) -> Fault | None:
        at = self.notes.currentRow()
        return self.reading.faults[at] if self.reading and 0 <= at < len(self.reading.faults) else None

    def _mark_fault_of_cell(self) -> None:
        if self.reading and (fault := self.reading.cell_faults.get(self.table.cell)):
            kinds = [(other.reason, other.column, other.value) for other in self.reading.faults]
            if (kind := (fault.reason, fault.column, fault.value)) in kinds:
                self.notes.setCurrentRow(kinds.index(kind))

    def _visit(self) -> None:
        """Show the marked fault's cell, and offer to add the problem or barrier that it names."""
        fault = self._marked_fault()
        self._offer.setVisible(fault is not None and fault.reason in ("unknown-impact", "unknown-barrier"))
        if not fault or not self.reading or not self._grid:
            return
        cells = self.reading.cell_faults.items()
        cell = next((cell for cell, other in cells if (other.row, other.column) == (fault.row, fault.column)), None)
        if cell and not self.table.in_use:
            self.table.go_to(cell)
        is_barrier = fault.reason == "unknown-barrier"
        self.add_button.setText(_("Add as a barrier") if is_barrier else _("Add as a problem"))
        as_typed = r"\W*".join(map(re.escape, fault.value.replace(" ", "")))
        typed = re.search(as_typed, " ".join(self._grid.rows[cell[0]][cell[1] :]), re.IGNORECASE) if cell else None
        self.new_name.setText(typed[0] if typed and is_barrier else fault.value)
        if is_barrier and fault.choices:
            self.sphere.choose(self._base.space[slug(fault.choices[0])].sphere)

    def _add_name(self) -> None:
        if fault := self._marked_fault():
            add = with_barrier if fault.reason == "unknown-barrier" else with_problem
            with listing_faults(self, _("It was not added")):
                self._base = add(self._base, self.new_name.text(), self.sphere.currentData())
                self.notes.setFocus()  # or the offer, as it goes, would leave the focus on Cancel
                self._understand()

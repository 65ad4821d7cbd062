"""All that is done to a pack as a whole, with the questions that it asks."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from ptx_desktop.editor import dialogs
from ptx_desktop.editor.import_dialog import ImportDialog
from ptx_desktop.editor.pack_test import PackTestDialog
from ptx_desktop.editor.progress import wait_for
from ptx_desktop.editor.workbench import Workbench
from ptx_desktop.look.background import Background
from ptx_desktop.look.widgets import FilePicker, ask, run, show_message
from ptx_desktop.rules.components import Pack, slug
from ptx_desktop.storage.faults import Fault
from ptx_desktop.storage.packs.export import WORKBOOK_SUFFIX, export_cards
from ptx_desktop.storage.packs.fill import emptied, filled
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.packs.library import copy_pack
from ptx_desktop.wording.faults import kept_text
from ptx_desktop.wording.language import _


class PackCommands(QObject):
    fault_chosen = Signal(Fault)
    first_card_wanted = Signal()  # a pack was made with no ideas
    ready_to_play = Signal()  # the pack is saved
    reported = Signal(str)  # news that needs no answer

    def __init__(self, window: QWidget, bench: Workbench, files: FilePicker) -> None:
        super().__init__(window)
        self._window, self._bench = window, bench
        self._sheets = files
        self._worker = Background(self)

    # Faults and saving

    def show_faults(self) -> None:
        draft = self._bench.draft
        if draft and draft.verdict.faults and (fault := dialogs.choose_fault(self._window, draft.verdict.faults)):
            self.fault_chosen.emit(fault)

    def _sound_pack(self) -> Pack | None:
        """The pack as edited; if it has faults, they are shown instead."""
        draft = self._bench.draft
        if draft and not draft.verdict.faults:
            return draft.sound_pack()
        self.show_faults()
        return None

    def save(self, *, back_up_all: bool = False, slow: bool = False) -> bool:
        """Whether the pack's files now hold all the changes. A `slow` save runs behind a progress bar."""
        draft = self._bench.draft
        if not draft or not self._sound_pack():
            return False
        if not draft.changed:
            return True
        text = _("“{name}” was changed elsewhere while you edited it. If you save, that version goes to its backups.")
        if draft.changed_elsewhere() and not ask(
            self._window, _("Replace the other version?"), text.format(name=draft.name), _("Save mine")
        ):
            return False
        with dialogs.listing_faults(self._window, _("The pack was not saved"), _("Your changes are still here.")):
            write = partial(self._bench.write, back_up_all=back_up_all)
            backup, packs = wait_for(self._window, _("Saving the pack"), write) if slow else write()
            self._bench.written(packs)
            self.reported.emit(_("Saved. The version before is in the pack’s backups folder.") if backup else "")
            return True
        return False

    def settle(self) -> bool:
        """Have unsaved changes saved or discarded. False if the user would rather go on with them."""
        draft = self._bench.draft
        if not draft or not draft.changed:
            return True
        self._window.raise_()
        answer = dialogs.ask_about_changes(self._window, draft.name, faulty=bool(draft.verdict.faults))
        if answer == "save":
            return self.save()
        if answer == "discard":
            self._bench.open(draft.folder)
        return answer == "discard"

    def play(self) -> None:
        if self.save():
            self.ready_to_play.emit()

    def test(self) -> None:
        if (draft := self._bench.draft) and (pack := self._sound_pack()):
            dialog = PackTestDialog(self._window, filled(pack, bundled_pack()), draft.folder)
            if run(dialog):
                self.fault_chosen.emit(dialog.place_in(draft))
                self.reported.emit(dialog.list.currentItem().text())

    def reload(self) -> None:
        if self.settle():
            self._bench.open(self._bench.installed.folder)

    def restore(self) -> None:
        if self.settle():
            self._bench.restore_left()

    # Whole packs

    def _names_taken(self) -> list[str]:
        return [installed.name for installed in self._bench.packs]

    def copy(self) -> None:
        if not self.settle() or not (pack := self._sound_pack()):
            return
        title = _("Make my own copy")
        if answer := dialogs.ask_name(self._window, title, _("My cards"), self._names_taken(), offer_no_ideas=True):
            if not answer.no_ideas:
                self._install(pack, answer.name)
            elif self._install(emptied(pack), answer.name):
                self.first_card_wanted.emit()

    def start_box(self) -> None:
        if not self.settle():
            return
        answer = dialogs.ask_name(self._window, _("Name the new pack"), _("My cards"), self._names_taken())
        if answer and self._install(emptied(bundled_pack()), answer.name):
            self.first_card_wanted.emit()

    def _install(self, pack: Pack, name: str) -> bool:
        with dialogs.listing_faults(self._window, _("The pack was not made")):
            self._bench.open(copy_pack(pack, name, self._bench.installed.folder).folder)
            return True
        return False

    def rename(self) -> None:
        draft, taken = self._bench.draft, self._names_taken()
        del taken[self._bench.at]
        if draft and (answer := dialogs.ask_name(self._window, _("Rename the pack"), draft.name, taken)):
            draft.rename_pack(answer.name)

    def delete(self) -> None:
        text = _("“{name}” will be gone for good, with its pictures. Saved games keep their own copy of its cards.")
        if ask(self._window, _("Delete the pack?"), text.format(name=self._bench.installed.name), _("Delete the pack")):
            with dialogs.listing_faults(self._window, _("The pack was not deleted")):
                self._bench.delete()

    def open_folder(self) -> None:
        """The path is told as well, since a system with no file manager may open nothing and report no error."""
        folder = self._bench.installed.folder
        self.reported.emit(_("The pack’s folder is {folder}").format(folder=folder))
        QDesktopServices.openUrl(QUrl.fromLocalFile(folder))

    # Spreadsheets

    def export_sheet(self) -> None:
        if not (pack := self._sound_pack()):
            return
        kinds = _("Spreadsheets ({patterns})").format(patterns="*.xlsx *.csv")
        name = (slug(pack.name) or "cards") + WORKBOOK_SUFFIX
        if path := self._sheets.pick(_("Export a spreadsheet"), kinds, name, keeps_old=True):
            self.reported.emit(_("Exporting…"))
            self._worker.submit(partial(export_cards, pack, path), partial(self._exported, path), self._not_exported)

    def _exported(self, path: Path, kept: Path | None) -> None:
        self._rest()
        done = _("Exported to {file}").format(file=path)
        self.reported.emit(done)
        if kept:
            show_message(self._window, done, kept_text(kept))

    def _not_exported(self, error: BaseException) -> None:
        self._rest()
        self.reported.emit("")
        show_message(self._window, _("Nothing was exported"), dialogs.failure_text(error))

    def _rest(self) -> None:
        if not self._worker.busy:
            self._worker.close()

    def import_sheet(self) -> None:
        """Into the user's own pack, or from the bundled one into a new pack."""
        if not self.settle() or not (base := self._sound_pack()):
            return
        sheets = _("Spreadsheets ({patterns})").format(patterns="*.xlsx *.csv *.tsv *.txt")
        if not (path := self._sheets.pick(_("Import a spreadsheet"), sheets + ";;" + _("All files") + " (*)")):
            return
        dialog = ImportDialog(self._window, path, base if self._bench.editable else emptied(base))
        if not run(dialog) or not dialog.reading:
            return
        pack = dialog.reading.pack
        if self._bench.draft and self._bench.editable:
            self._bench.draft.take(pack)
            if self.save(back_up_all=True) and not base.numbers("idea"):
                self.reported.emit(_("The cards are imported and saved."))
        elif answer := dialogs.ask_name(self._window, _("Name the new pack"), path.stem, self._names_taken()):
            self._install(pack, answer.name)

"""All that is done to a pack as a whole, with the questions that it asks."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from ptx_desktop.editor import dialogs
from ptx_desktop.editor.workbench import Workbench
from ptx_desktop.look.widgets import FilePicker, ask, show_message
from ptx_desktop.rules.components import Pack, slug
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.packs.library import copy_pack
from ptx_desktop.storage.packs.sheet import ImportedSheet, export_cards, import_cards
from ptx_desktop.wording.faults import kept_text
from ptx_desktop.wording.language import _
from ptx_desktop.wording.sheets import backup_sentence, ignored_lines


class PackCommands(QObject):
    fault_chosen = Signal(Fault)
    first_card_wanted = Signal()  # a pack was made with no ideas
    reported = Signal(str)  # news that needs no answer

    def __init__(self, window: QWidget, bench: Workbench) -> None:
        super().__init__(window)
        self._window, self._bench = window, bench
        self._sheets = FilePicker(window)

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

    def save(self, *, back_up_all: bool = False) -> bool:
        """Whether the pack's files now hold all the changes."""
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
            if backup := self._bench.save(back_up_all=back_up_all):
                self.reported.emit(backup_sentence(backup))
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
            cards = tuple(card for card in pack.cards if card.kind != "idea" or not answer.no_ideas)
            if self._install(replace(pack, cards=cards), answer.name) and answer.no_ideas:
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
        kinds = _("Spreadsheets ({patterns})").format(patterns="*.csv")
        name = f"{slug(pack.name) or 'cards'}.csv"
        if path := self._sheets.pick(_("Export a spreadsheet"), kinds, name, keeps_old=True):
            with dialogs.listing_faults(self._window, _("Nothing was exported")):
                kept = export_cards(pack, path)
                done = _("Exported to {file}").format(file=path)
                self.reported.emit(done)
                if kept:
                    show_message(self._window, done, kept_text(kept))

    def import_sheet(self) -> None:
        """Into the user's own pack, or from the bundled one into a new pack."""
        if not self.settle() or not (base := self._sound_pack()):
            return
        sheets = _("Spreadsheets ({patterns})").format(patterns="*.csv *.tsv *.txt")
        if not (path := self._sheets.pick(_("Import a spreadsheet"), sheets + ";;" + _("All files") + " (*)")):
            return
        try:
            sheet = import_cards(path, base)
        except StorageError as error:
            text = _("Mend these faults in “{file}”, then import it again.").format(file=path.name)
            faults = [replace(fault, file="") for fault in error.faults]
            dialogs.list_faults(self._window, _("Nothing was imported"), text, faults)
            return
        if not self._accepts_ignored(sheet, path):
            return
        if self._bench.editable:
            self._replace_cards(base, sheet.pack, path)
        elif answer := dialogs.ask_name(self._window, _("Name the new pack"), path.stem, self._names_taken()):
            self._install(sheet.pack, answer.name)

    def _accepts_ignored(self, sheet: ImportedSheet, path: Path) -> bool:
        lines = ignored_lines(sheet)
        text = _("These parts of “{file}” will not be in the pack.").format(file=path.name)
        return not lines or dialogs.ask_with_list(
            self._window, _("Import the rest?"), text, lines, _("Import the rest")
        )

    def _replace_cards(self, base: Pack, pack: Pack, sheet: Path) -> None:
        text = _(
            "The cards in “{file}” will replace those of “{name}”. Ideas now: {old}. Ideas afterwards: {new}. "
            "Undo brings the old cards back, and they also go to the pack’s backups folder."
        ).format(file=sheet.name, name=pack.name, old=len(base.numbers("idea")), new=len(pack.numbers("idea")))
        if self._bench.draft and ask(self._window, _("Replace the cards?"), text, _("Replace the cards")):
            self._bench.draft.replace_cards(pack)
            self.save(back_up_all=True)

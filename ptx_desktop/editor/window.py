"""The editor's window: choosing a pack, and all that is done to a pack as a whole."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Final

from PySide6.QtCore import QMargins, QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDesktopServices, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QPushButton, QStackedWidget, QTabWidget, QVBoxLayout, QWidget

from ptx_desktop.editor.cards_page import CardsPage
from ptx_desktop.editor.dialogs import FaultList, FaultsDialog, NameDialog, ask_about_changes, choose_file
from ptx_desktop.editor.finances_page import FinancesPage
from ptx_desktop.editor.form import Choice, button, row
from ptx_desktop.editor.modes import modes_sentence
from ptx_desktop.editor.page import Page
from ptx_desktop.editor.placards_page import PlacardsPage
from ptx_desktop.editor.problems_page import ProblemsPage
from ptx_desktop.editor.views import IconFace, icon_of
from ptx_desktop.look.widgets import ask, label
from ptx_desktop.rules.components import Pack, slug
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.packs.draft import Draft
from ptx_desktop.storage.packs.folder import write_pack
from ptx_desktop.storage.packs.library import InstalledPack, copy_pack, delete_pack, installed_packs
from ptx_desktop.storage.packs.sheet import export_cards, import_cards
from ptx_desktop.wording.language import _, ngettext, pack_text

_PAUSE_MS: Final = 40  # a burst of keys is checked once


class EditorWindow(QWidget):
    """`close()` returns False if the user chose to stay with unsaved changes."""

    packs_changed = Signal()  # a pack was saved, made or deleted

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.draft: Draft | None = None
        self._packs: list[InstalledPack] = []
        self._at = 0
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.refresh)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 10, 14, 8)
        layout.setSpacing(8)
        self._add_header(layout)
        self._add_pages(layout)
        self._add_footer(layout)
        self._add_shortcuts()
        self.resize(self.screen().availableSize().shrunkBy(QMargins(0, 32, 0, 0)).boundedTo(QSize(1500, 900)))
        self.open_pack()
        self.cards.filters.search.setFocus()

    def _add_header(self, layout: QVBoxLayout) -> None:
        self.pack_choice = Choice({})
        self.pack_choice.setMinimumContentsLength(22)
        self.pack_choice.setAccessibleName(_("Pack"))
        self.pack_choice.activated.connect(self._pack_chosen)
        self.copy_button = button(_("Make my own copy…"), self.copy, _("Ctrl+Shift+N"))
        self.menu = QMenu(self)
        self.import_action = self._action(_("Import a spreadsheet…"), self.import_sheet, "Ctrl+I")
        self.export_action = self._action(_("Export a spreadsheet…"), self.export_sheet, "Ctrl+E")
        self.menu.addSeparator()
        self.rename_action = self._action(_("Rename the pack…"), self.rename)
        self.folder_action = self._action(_("Open the pack’s folder"), self._open_folder)
        self._action(_("Read the pack’s files again"), self.reload, "F5")
        self.delete_action = self._action(_("Delete the pack…"), self.delete)
        more = QPushButton(_("More"))
        more.setMenu(self.menu)
        self.read_only = label(_("The bundled pack cannot be changed. Your own copy can."), "muted")
        self.read_only.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.undo_button = button(_("Undo"), lambda: self._step(Draft.undo))
        self.redo_button = button(_("Redo"), lambda: self._step(Draft.redo))
        self.save_button = button(_("Save"), self.save, _("Ctrl+S"))
        self.save_button.setProperty("primary", True)
        title = label(_("Cards and packs"), "title")
        title.setWordWrap(False)
        title.setContentsMargins(0, 0, 12, 0)
        header = row(
            title, self.pack_choice, self.copy_button, more, None, self.undo_button, self.redo_button, self.save_button
        )
        header.addWidget(self.read_only, 1)
        layout.addLayout(header)

    def _action(self, text: str, act: Callable[[], object], keys: str = "") -> QAction:
        action = self.menu.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: act())
        self.addAction(action)
        return action

    def _add_pages(self, layout: QVBoxLayout) -> None:
        self.cards, self.placards = CardsPage(), PlacardsPage()
        self.problems, self.finances = ProblemsPage(), FinancesPage()
        self.pages: tuple[Page, ...] = (self.cards, self.placards, self.problems, self.finances)
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        self.tabs.tabBar().setDrawBase(False)
        for page, name in zip(self.pages, (_("Cards"), _("Placards"), _("Problems"), _("Finances")), strict=True):
            self.tabs.addTab(page, name)
        self.tabs.currentChanged.connect(self.refresh)
        self.cards.next_card_wanted.connect(self.next_card)
        self.broken = FaultList()
        self._broken_page = QWidget()
        column = QVBoxLayout(self._broken_page)
        column.setContentsMargins(0, 12, 0, 0)
        column.addWidget(label(_("This pack cannot be opened"), "title"))
        column.addWidget(label(_("Mend these faults in its files with a text editor, then check it again.")))
        column.addWidget(self.broken)
        self.check_button = button(_("Check again"), self.reload)
        column.addLayout(row(button(_("Open the pack’s folder"), self._open_folder), self.check_button, None))
        self._stack = QStackedWidget()
        self._stack.addWidget(self.tabs)
        self._stack.addWidget(self._broken_page)
        layout.addWidget(self._stack, 1)

    def _add_footer(self, layout: QVBoxLayout) -> None:
        self.modes = label("", "muted")
        self.status = label("", "muted")
        self.status.setWordWrap(False)
        self.faults_button = button("", self.show_faults, _("F8"))
        self.faults_button.setIcon(icon_of(IconFace("exclamation-thick", "white", "barrier-line")))
        footer = row(self.status, self.faults_button)
        footer.insertWidget(0, self.modes, 1)
        footer.addStrut(self.faults_button.sizeHint().height())
        layout.addLayout(footer)

    def _add_shortcuts(self) -> None:
        shortcuts: dict[str, Callable[[], object]] = {
            "Ctrl+S": self.save_button.click,
            "Ctrl+Z": self.undo_button.click,
            "Ctrl+Shift+Z": self.redo_button.click,
            "Ctrl+Y": self.redo_button.click,
            "Ctrl+Shift+N": self.copy_button.click,
            "Ctrl+N": self.new_card,
            "Ctrl+Return": self.next_card,
            "Ctrl+Enter": self.next_card,
            "Ctrl+F": self._search,
            "Ctrl+W": self.close,
            "F8": self.show_faults,
        }
        for keys, act in shortcuts.items():
            QShortcut(QKeySequence(keys), self).activated.connect(act)

    # The pack at hand

    @property
    def installed(self) -> InstalledPack:
        return self._packs[self._at]

    @property
    def editable(self) -> bool:
        return self.draft is not None and not self.installed.bundled

    def open_pack(self, folder: Path | None = None) -> None:
        """Show the pack in this folder, or else the bundled one. Unsaved changes must have been settled."""
        self._list_packs(folder)
        try:
            self.draft = Draft(self.installed.folder)
        except StorageError as error:
            self.draft = None
            self.broken.show_faults((self.installed.error or error).faults)
        else:
            self.draft.on_change = self._pause.start
            for page in self.pages:
                page.open(self.draft, self.editable)
        self._stack.setCurrentWidget(self.tabs if self.draft else self._broken_page)
        self.refresh()

    def _list_packs(self, folder: Path | None) -> None:
        self._packs = installed_packs()
        self._at = next((at for at, installed in enumerate(self._packs) if installed.folder == folder), 0)
        self.pack_choice.clear()
        for installed in self._packs:
            name = pack_text(installed.pack, installed.name) if installed.pack else ""
            self.pack_choice.addItem(name or _("{name} (has faults)").format(name=installed.name))
        self.pack_choice.setCurrentIndex(self._at)

    def _pack_chosen(self, at: int) -> None:
        folder = self._packs[at].folder
        if at != self._at and self.settle():
            self.open_pack(folder)
        self.pack_choice.setCurrentIndex(self._at)

    def reload(self) -> None:
        if self.settle():
            self.open_pack(self.installed.folder)

    def refresh(self) -> None:
        self._pause.stop()
        draft, editable, own = self.draft, self.editable, not self.installed.bundled
        faults = draft.verdict.faults if draft else ()
        changed = draft is not None and draft.changed
        if draft:
            self.pages[self.tabs.currentIndex()].refresh()
        self.modes.setText(modes_sentence(len(draft.verdict.pack.numbers("idea"))) if draft else "")
        self.status.setText(_("Unsaved changes") if changed else _("Saved") if editable else "")
        self.faults_button.setVisible(bool(faults))
        count = len(faults)
        self.faults_button.setText(ngettext("{count} fault", "{count} faults", count).format(count=count))
        for widget in (self.undo_button, self.redo_button, self.save_button):
            widget.setVisible(editable)
        self.undo_button.setEnabled(draft is not None and draft.can_undo)
        self.redo_button.setEnabled(draft is not None and draft.can_redo)
        self.save_button.setEnabled(editable)
        self.read_only.setVisible(not own)
        for control in (self.copy_button, self.import_action, self.export_action):
            control.setEnabled(draft is not None)
        self.rename_action.setEnabled(editable)
        self.folder_action.setEnabled(own)
        self.delete_action.setEnabled(own)
        name = draft.name if draft else self.installed.name
        # Qt takes [*] in a title for the place of its own mark, unless it is doubled.
        self.setWindowTitle(_("{pack} — Cards and packs").format(pack=name.replace("[*]", "[*][*]") + "[*]"))
        self.setWindowModified(changed)

    def _step(self, step: Callable[[Draft], None]) -> None:
        """Undo or redo, and show the entry that it changed."""
        if not self.draft:
            return
        before = self.draft.tables
        step(self.draft)
        for page in reversed(self.pages):
            old, new = before[page.part], self.draft.tables[page.part]
            if old != new:
                self.tabs.setCurrentWidget(page)
                first = next(
                    (at for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]), len(old)
                )
                page.go_to(min(first, len(new) - 1) if new else None)
                break
        self.refresh()

    def _search(self) -> None:
        self.tabs.setCurrentWidget(self.cards)
        self.cards.filters.search.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def new_card(self) -> None:
        if self.editable:
            self.tabs.setCurrentWidget(self.cards)
            self.cards.add()

    def next_card(self) -> None:
        """Save and start a new card, unless the card at hand still has a fault."""
        if not self.editable or self.tabs.currentWidget() is not self.cards:
            return
        if faults := self.cards.faults():
            self._visit(faults[0])
        elif self.save():
            self.cards.add()

    # Faults

    def show_faults(self) -> None:
        if not self.draft or not (faults := self.draft.verdict.faults):
            return
        dialog = FaultsDialog(self, _("Faults"), _("Mend these before you save or use the pack."), faults, visit=True)
        if dialog.exec():
            self._visit(faults[dialog.list.currentRow()])
        dialog.deleteLater()

    def _visit(self, fault: Fault) -> None:
        for page in self.pages:
            if page.part == fault.table:
                self.tabs.setCurrentWidget(page)
                page.go_to(fault.entry, fault.field)

    def _report(self, title: str, text: str, error: StorageError) -> None:
        dialog = FaultsDialog(self, title, text, error.faults)
        dialog.exec()
        dialog.deleteLater()

    def _sound_pack(self) -> Pack | None:
        """The pack as edited; if it has faults, they are shown instead."""
        if self.draft and not self.draft.verdict.faults:
            return self.draft.sound_pack()
        self.show_faults()
        return None

    # Saving

    def save(self) -> bool:
        if not self.draft or not self._sound_pack():
            return False
        if not self.draft.changed:
            return True
        try:
            self.draft.save()
        except StorageError as error:
            self._report(_("The pack was not saved"), _("Your changes are still here."), error)
            return False
        self._list_packs(self.draft.folder)
        self.refresh()
        self.packs_changed.emit()
        return True

    def settle(self) -> bool:
        """Have unsaved changes saved or discarded. False if the user would rather go on with them."""
        if not self.draft or not self.draft.changed:
            return True
        self.raise_()
        answer = ask_about_changes(self, self.draft.name, bool(self.draft.verdict.faults))
        if answer == "discard":
            self.open_pack(self.installed.folder)
        return self.save() if answer == "save" else answer == "discard"

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.settle())

    # Whole packs

    def _ask_name(self, title: str, name: str, ideas: bool = False, own: bool = False) -> tuple[str, bool] | None:
        """A name that no pack has, or with `own` no other pack, and whether to leave out the ideas."""
        taken = [other.name for other in self._packs if not (own and other is self.installed)]
        dialog = NameDialog(self, title, name, taken, ideas)
        answer = (dialog.name, dialog.no_ideas.isChecked()) if dialog.exec() else None
        dialog.deleteLater()
        return answer

    def copy(self) -> None:
        if not self.settle() or not (pack := self._sound_pack()):
            return
        if answer := self._ask_name(_("Make my own copy"), _("My cards"), ideas=True):
            name, no_ideas = answer
            cards = tuple(card for card in pack.cards if card.kind != "idea" or not no_ideas)
            if self._install(replace(pack, cards=cards), name) and no_ideas:
                self.new_card()

    def _install(self, pack: Pack, name: str) -> bool:
        try:
            folder = copy_pack(pack, name, self.installed.folder).folder
        except StorageError as error:
            self._report(_("The pack was not made"), "", error)
            return False
        self.open_pack(folder)
        self.packs_changed.emit()
        return True

    def rename(self) -> None:
        if self.draft and (answer := self._ask_name(_("Rename the pack"), self.draft.name, own=True)):
            self.draft.rename_pack(answer[0])
            self.pack_choice.setItemText(self._at, answer[0])

    def delete(self) -> None:
        text = _("“{name}” will be gone for good, with its pictures. Saved games keep their own copy of its cards.")
        if not ask(self, _("Delete the pack?"), text.format(name=self.installed.name), _("Delete the pack")):
            return
        try:
            delete_pack(self.installed.folder)
        except StorageError as error:
            self._report(_("The pack was not deleted"), "", error)
            return
        self.open_pack()
        self.packs_changed.emit()

    def _open_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self.installed.folder))

    def export_sheet(self) -> None:
        if not (pack := self._sound_pack()):
            return
        kinds = [_("Spreadsheets ({patterns})").format(patterns="*.csv")]
        if path := choose_file(self, _("Export a spreadsheet"), kinds, f"{slug(pack.name) or 'cards'}.csv"):
            try:
                export_cards(pack, path)
            except StorageError as error:
                self._report(_("Nothing was exported"), "", error)
            else:
                self.status.setText(_("Exported to {file}").format(file=path.name))

    def import_sheet(self) -> None:
        """Into the user's own pack, or from the bundled one into a new pack."""
        if not self.settle() or not (base := self._sound_pack()):
            return
        kinds = [_("Spreadsheets ({patterns})").format(patterns="*.csv *.tsv *.txt"), _("All files (*)")]
        if not (path := choose_file(self, _("Import a spreadsheet"), kinds)):
            return
        try:
            pack = import_cards(path, base).pack
            if self.editable:
                self._replace_cards(pack, path)
            elif answer := self._ask_name(_("Name the new pack"), path.stem):
                self._install(pack, answer[0])
        except StorageError as error:
            text = _("Mend these faults in “{file}”, then import it again.").format(file=path.name)
            faults = (replace(fault, file="") if fault.file == str(path) else fault for fault in error.faults)
            self._report(_("Nothing was imported"), text, StorageError(*faults))

    def _replace_cards(self, pack: Pack, sheet: Path) -> None:
        text = _("The cards in “{file}” will replace those of “{name}”, which go to the pack’s backups folder.")
        if ask(self, _("Replace the cards?"), text.format(file=sheet.name, name=pack.name), _("Replace the cards")):
            write_pack(pack, self.installed.folder)
            self.open_pack(self.installed.folder)
            self.packs_changed.emit()

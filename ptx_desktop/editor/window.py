"""The editor's window: it shows the open pack's pages, and goes to the right one for each command."""

from collections.abc import Callable
from itertools import zip_longest
from pathlib import Path
from typing import Final

from PySide6.QtCore import QMargins, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QStackedWidget, QTabWidget, QWidget

from ptx_desktop.editor.bars import Footer, Header, LeftChanges
from ptx_desktop.editor.cards_page import CardsPage
from ptx_desktop.editor.commands import PackCommands
from ptx_desktop.editor.dialogs import fault_lines
from ptx_desktop.editor.finances_page import FinancesPage
from ptx_desktop.editor.page import Page
from ptx_desktop.editor.pictures import picture_queue
from ptx_desktop.editor.placards_page import PlacardsPage
from ptx_desktop.editor.problems_page import ProblemsPage
from ptx_desktop.editor.sharing import Sharing
from ptx_desktop.editor.workbench import Workbench
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.drops import FileDrops
from ptx_desktop.look.keyboard import LatinShortcuts
from ptx_desktop.look.layouts import Margins, Stretch, column, frame, row
from ptx_desktop.look.widgets import FilePicker, add_keys, button, label, literal_title, sentence_list
from ptx_desktop.storage.faults import Fault
from ptx_desktop.storage.packs import ARCHIVE_SUFFIX
from ptx_desktop.storage.packs.draft import Draft
from ptx_desktop.wording.language import _

_PAUSE_MS: Final = 40  # a burst of keys is checked once
_LARGEST: Final = QSize(1500, 900)
_TITLE_BAR: Final = QMargins(0, 32, 0, 0)


class EditorWindow(QWidget):
    """`close()` returns False if the user chose to stay with unsaved changes."""

    play_wanted = Signal(Path)  # with the pack in this folder

    def __init__(self, parent: QWidget | None = None, pack_name: str = "") -> None:
        super().__init__(parent, Qt.WindowType.Window)
        Backdrop(self, "sky")
        self.bench = Workbench(self)
        self._files = FilePicker(self)
        self.commands = PackCommands(self, self.bench, self._files)
        self.sharing = Sharing(self, self.bench, self.commands, self._files)
        FileDrops(self, (ARCHIVE_SUFFIX,), self.sharing.import_pack)
        self.header = Header(
            self.bench, self.commands, self.sharing, lambda: self._step(Draft.undo), lambda: self._step(Draft.redo)
        )
        self.offer = LeftChanges(self.bench, self.commands)
        self.footer = Footer(self.bench, self.commands)
        self._stack = QStackedWidget()
        self._add_pages()
        self._add_broken_page()
        self._add_shortcuts()
        parts = (self.header, self.offer, Stretch(self._stack), self.footer)
        self.setLayout(column(*parts, margins=Margins(14, 10, 14, 8)))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._refresh)
        self.bench.changed.connect(self._pause.start)
        self.bench.opened.connect(self._show_pack)
        self.commands.fault_chosen.connect(self._visit)
        self.commands.ready_to_play.connect(self._play)
        self.commands.first_card_wanted.connect(self._new_card)
        self.resize(self.screen().availableSize().shrunkBy(_TITLE_BAR).boundedTo(_LARGEST))
        self.bench.open(name=pack_name)
        (self.offer.restore_button if self.bench.left else self.cards.filters.search).setFocus()

    def _add_pages(self) -> None:
        self.cards, self.placards = CardsPage(self._files), PlacardsPage()
        self.problems, self.finances = ProblemsPage(), FinancesPage()
        self.pages: tuple[Page, ...] = (self.cards, self.placards, self.problems, self.finances)
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        self.tabs.tabBar().setDrawBase(False)
        for page, name in zip(self.pages, (_("Cards"), _("Placards"), _("Problems"), _("Finances")), strict=True):
            self.tabs.addTab(page, name)
        self.tabs.currentChanged.connect(self._refresh)
        self.cards.next_card_wanted.connect(self._next_card)
        self.cards.photos.imported.connect(self._keep_pictures)
        self._stack.addWidget(self.tabs)

    def _add_broken_page(self) -> None:
        self.broken = sentence_list(_("Faults"))
        self.check_button = button(_("Check again"), self.commands.reload)
        title = label(_("This pack cannot be opened"), "title")
        advice = label(_("Mend these faults in its files with a text editor, then check it again."))
        buttons = row(button(_("Open the pack’s folder"), self.commands.open_folder), self.check_button, Stretch())
        self._broken_page = frame(column(title, advice, self.broken, buttons, margins=Margins(top=12)))
        self._stack.addWidget(self._broken_page)

    def _add_shortcuts(self) -> None:
        add_keys(self, self.header.save_button.click, "Ctrl+S")
        add_keys(self, self.header.undo_button.click, "Ctrl+Z")
        add_keys(self, self.header.redo_button.click, "Ctrl+Shift+Z", "Ctrl+Y")
        add_keys(self, self.header.copy_button.click, "Ctrl+Shift+N")
        add_keys(self, self.footer.play_button.click, "Ctrl+P")
        add_keys(self, self.commands.test, "Ctrl+T")
        add_keys(self, self._new_card, "Ctrl+N")
        add_keys(self, self._next_card, "Ctrl+Return", "Ctrl+Enter")
        add_keys(self, self._search, "Ctrl+F")
        add_keys(self, self.close, "Ctrl+W")
        add_keys(self, self.commands.show_faults, "F8")
        self.addActions(self.header.menu.actions())
        LatinShortcuts(self)

    def _show_pack(self) -> None:
        picture_queue().cancel()
        if draft := self.bench.draft:
            for page in self.pages:
                page.open(draft, self.bench.editable)
            self._stack.setCurrentWidget(self.tabs)
        else:
            self.broken.clear()
            self.broken.addItems(fault_lines(self.bench.file_faults))
            self._stack.setCurrentWidget(self._broken_page)
        self._refresh()

    def _refresh(self) -> None:
        self._pause.stop()
        draft = self.bench.draft
        if draft:
            self.pages[self.tabs.currentIndex()].refresh()
        for bar in (self.header, self.offer, self.footer):
            bar.refresh()
        name = draft.name if draft else self.bench.installed.name
        self.setWindowTitle(_("{pack} — Cards and packs").format(pack=literal_title(name) + "[*]"))
        self.setWindowModified(self.bench.unsaved)

    def _step(self, step: Callable[[Draft], None]) -> None:
        """Undo or redo, and show the entry that it changed."""
        if not (draft := self.bench.draft):
            return
        before = draft.tables
        step(draft)
        for page in reversed(self.pages):  # a renamed problem or space changes cards too
            entries = draft.tables[page.part]
            changed = [at for at, (old, new) in enumerate(zip_longest(before[page.part], entries)) if old != new]
            if changed:
                self.tabs.setCurrentWidget(page)
                page.go_to(min(changed[0], len(entries) - 1) if entries else None)
                break
        self._refresh()

    def _search(self) -> None:
        self.tabs.setCurrentWidget(self.cards)
        self.cards.filters.search.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _new_card(self) -> None:
        if self.bench.editable:
            self.tabs.setCurrentWidget(self.cards)
            self.cards.add()

    def _next_card(self) -> None:
        """Save and start a new card, unless the card at hand still has a fault."""
        if not self.bench.editable or self.tabs.currentWidget() is not self.cards:
            return
        if faults := self.cards.faults():
            self._visit(faults[0])
        elif self.commands.save():
            self.cards.add()

    def _keep_pictures(self) -> None:
        """Save an import, and start on the pictures that wait for a card."""
        draft = self.bench.draft
        if draft and not draft.verdict.faults and self.commands.save(slow=True) and self.cards.waiting():
            self.cards.add()

    def _play(self) -> None:
        if self.close():
            self.play_wanted.emit(self.bench.installed.folder)

    def _visit(self, fault: Fault) -> None:
        for page in self.pages:
            if page.part == fault.table:
                self.tabs.setCurrentWidget(page)
                page.go_to(fault.entry, fault.field)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.commands.settle())
        if event.isAccepted():
            self.bench.close()
            picture_queue().cancel()

"""The screen of saved games and results."""

from collections.abc import Callable
from functools import partial
from typing import Final, Self

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from ptx_desktop.app.files import Files, reporting
from ptx_desktop.app.screens.growing import GrowingScreen
from ptx_desktop.app.screens.library.record import RecordPage
from ptx_desktop.app.screens.library.shelf import Shelf
from ptx_desktop.app.screens.library.words import players_text, state_text
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.layouts import Margins, Stretch, column, frame, row
from ptx_desktop.look.widgets import ask, icon_button, label
from ptx_desktop.match.branch import same_deal
from ptx_desktop.match.match import Match
from ptx_desktop.session.navigation import CloseGame, OpenFile, PlayGame, SaveSettings, ShowReplay, ShowTable
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.files import remove
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.storage.profile.record import count_unfinished, load_record
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.storage.profile.stars import campaign_stars
from ptx_desktop.storage.profile.tallies import load_overview
from ptx_desktop.storage.saves.autosave import delete_autosave, is_autosave
from ptx_desktop.storage.saves.summary import Summary
from ptx_desktop.wording.faults import error_summary
from ptx_desktop.wording.language import _

_SAVED_GAMES: Final = 0
_RECORD: Final = 1


def _notice(text: str) -> QWidget:
    notice = label(text)
    notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
    panel = frame(column(notice, margins=Margins(30, 24, 30, 24)), "glass")
    return frame(column(Stretch(), row(Stretch(), Stretch(panel), Stretch()), Stretch(share=2)))


class LibraryScreen(GrowingScreen):
    def __init__(self, settings: Settings, files: Files, on_table: Match | None) -> None:
        super().__init__()
        self._settings, self._files, self._open_match = settings, files, on_table
        files.saver.flush()
        Backdrop(self, "faint")
        self.back = self.back_button()
        self.shelf = Shelf(settings)
        self.tabs = [
            icon_button(_("Saved games"), "history", partial(self.turn_to, _SAVED_GAMES)),
            icon_button(_("Record"), "trophy", partial(self.turn_to, _RECORD)),
        ]
        self.buttons = {
            "delete": icon_button(_("Delete…"), "delete", partial(self._with_game, self._delete)),
            "same-deal": icon_button(_("Same deal again"), "refresh", partial(self._with_game, self._deal_again)),
            "replay": icon_button(_("Replay"), "history", partial(self._with_game, self._replay)),
            "open": icon_button(_("Open"), "play", partial(self._with_game, self._open), primary=True),
        }
        self.pages = QStackedWidget()
        self.pages.addWidget(self._saved_games())
        title = Stretch(label(_("Your games"), "title"))
        head = row(self.back, title, *self.tabs, spacing=12, margins=Margins(left=5, right=5))
        self.setLayout(column(head, Stretch(self.pages), margins=Margins(12, 10, 12, 12)))
        for tab in self.tabs:
            tab.setCheckable(True)
        self.shelf.itemActivated.connect(lambda _item: self._with_game(self._open))
        delete = QShortcut(QKeySequence(Qt.Key.Key_Delete), self.shelf, self.buttons["delete"].click)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.turn_to(_SAVED_GAMES)

    def grow(self, growth: float) -> None:
        super().grow(growth)
        self.shelf.grow(growth)

    def _saved_games(self) -> QWidget:
        if not self.shelf.games:
            self.shelf.setParent(self)
            self.shelf.hide()
            return _notice(_("No games yet. Every game that you play is saved here by itself."))
        delete, *others = self.buttons.values()
        page = frame(column(self.shelf, row(delete, Stretch(), *others, margins=Margins(5, 4, 5, 0))))
        page.setFocusProxy(self.shelf)
        return page

    def _record(self) -> QWidget:
        try:
            overview, games, unfinished = load_overview(), load_record(), count_unfinished()
        except StorageError as error:
            return _notice(_("Your record cannot be read just now.") + "\n" + error_summary(error))
        self._files.tell_of_damage()
        if overview.latest or campaign_stars().earned or load_progress().puzzles:
            return RecordPage(overview, games, unfinished)
        return _notice(_("Finish a game, and its result will be here."))

    def turn_to(self, page: int) -> None:
        if page == _RECORD and self.pages.count() <= _RECORD:
            self.pages.addWidget(self._record())
            self.grow(self._growth)
        self.pages.setCurrentIndex(page)
        for index, tab in enumerate(self.tabs):
            tab.setChecked(index == page)
        shown = self.pages.currentWidget()
        self.setFocusProxy((shown and shown.focusProxy()) or self.tabs[page])
        self.setFocus()

    def take_over(self, previous: Self) -> None:
        self.turn_to(previous.pages.currentIndex())
        self.shelf.setCurrentRow(min(previous.shelf.currentRow(), self.shelf.count() - 1))

    def _with_game(self, action: Callable[[Summary], None]) -> None:
        if game := self.shelf.game:
            action(game)

    def _on_table(self, game: Summary) -> bool:
        """Whether this is the open game's own autosave."""
        return self._open_match is not None and game.path.stem == self._files.saver.path_of(self._open_match).stem

    def _open(self, game: Summary) -> None:
        self.request(ShowTable() if self._on_table(game) else OpenFile(game.path))

    def _replay(self, game: Summary) -> None:
        if match := self._files.read(game.path):
            self.request(ShowReplay(match))

    def _deal_again(self, game: Summary) -> None:
        if match := self._files.read(game.path):
            self.request(PlayGame(same_deal(match)))

    def _delete(self, game: Summary) -> None:
        """The open game is closed first, or its next move would save it again."""
        warning = (
            _("This cannot be undone. A result stays in your record.")
            if is_autosave(game.path)
            else _("This deletes the file {file}, and cannot be undone.").format(file=game.path)
        )
        text = f"{players_text(game)}\n{state_text(game)}\n\n{warning}"
        if not ask(self, _("Delete this game?"), text, _("Delete")):
            return
        if self._on_table(game):
            self.request(CloseGame())
            self._files.saver.flush()
        with reporting(self.window(), _("The game could not be deleted")):
            (delete_autosave if is_autosave(game.path) else remove)(game.path)
            self.shelf.thumbnails.forget(game)
            self._settings.forget_file(game.path)
            self.request(SaveSettings())
        self.outdated.emit()

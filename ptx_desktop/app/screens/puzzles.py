"""The screen of puzzles: a page for each kind with a row for each grade, and a page of the player's own."""

from functools import partial
from itertools import groupby
from typing import Final, NamedTuple, Self

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QGridLayout, QPushButton, QTabWidget, QWidget

from ptx_desktop.app.files import reporting
from ptx_desktop.app.screens.growing import GrowingScreen
from ptx_desktop.app.screens.library.words import mode_name
from ptx_desktop.app.screens.tile import CENTRED, Tile, caption
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.art.ideas import illustration_of
from ptx_desktop.look.art.topics import TopicPicture
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.canvas import Canvas, Face, square
from ptx_desktop.look.layouts import PAGE_MARGINS, Margins, Stretch, column, frame, row, scrolling
from ptx_desktop.look.widgets import ask, button, label, show_message, time_text
from ptx_desktop.session.navigation import TakeLesson
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.own_puzzles import list_own_puzzles, remove_own_puzzle
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.storage.saves.summary import Summary
from ptx_desktop.teaching.puzzles.catalogue import Puzzle, catalogue
from ptx_desktop.teaching.puzzles.own import own_puzzle
from ptx_desktop.wording.language import N_, _

_PANEL_SIZE: Final = QSize(1400, 760)  # at most
_TILE_SIZE: Final = QSize(112, 100)
KINDS: Final = {"win": N_("Win this turn"), "stop": N_("Stop the win")}
GRADES: Final = {1: N_("Gentle"), 2: N_("Tricky"), 3: N_("Fiendish")}


class _CardPicture(NamedTuple):
    number: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        picture = illustration_of(bundled_pack().card[self.number])
        picture.paint(canvas, rect, 9, focus=square(rect.center(), rect.height() * 0.8), vivid=True)


def counted(name: str, done: list[bool]) -> str:
    return _("{name}: {count} of {total}").format(name=name, count=sum(done), total=len(done))


class PuzzlesScreen(GrowingScreen):
    plain_size = _PANEL_SIZE

    def __init__(self, last: str = "") -> None:
        """It opens at the `last` puzzle tried, if that is one of the bundled ones."""
        super().__init__()
        Backdrop(self, "view")
        self.buttons: dict[str, QPushButton] = {}
        self.removers: dict[str, QPushButton] = {}
        self._solved, self._own = load_progress().puzzles, list_own_puzzles()
        self._due = next((puzzle for puzzle in catalogue() if puzzle.id not in self._solved), None)
        self._about, self.pages = label(""), QTabWidget()
        self.pages.setAccessibleName(_("Puzzles"))
        for kind, name in KINDS.items():
            group = [puzzle for puzzle in catalogue() if puzzle.kind == kind]
            self.pages.addTab(self._page(group), counted(_(name), [puzzle.id in self._solved for puzzle in group]))
        self._add_own_page()
        self.pages.currentChanged.connect(self._about.clear)
        lead = counted(_("Solved"), [puzzle.id in self._solved for puzzle in catalogue()])
        head = row(label(_("Puzzles"), "title", wraps=False), Stretch(), label(lead, "muted", wraps=False))
        lessons = button(_("Lessons"), partial(self.request, WindowCommand.LESSONS))
        foot = row(button(_("Back"), self.left.emit), lessons, Stretch(self._about), spacing=14)
        self._panel = frame(column(head, Stretch(self.pages), foot, margins=Margins(20, 14, 20, 16)), "glass")
        middle = column(Stretch(), Stretch(self._panel, 30), Stretch())
        self.setLayout(column(scrolling(row(Stretch(), Stretch(middle, 60), Stretch(), margins=PAGE_MARGINS))))
        self.grow(1)
        if first := next((puzzle for puzzle in catalogue() if puzzle.id == last), self._due):
            self.pages.setCurrentIndex(list(KINDS).index(first.kind))
        self.setFocusProxy(self.buttons[first.id] if first else self.pages)

    def take_over(self, previous: Self) -> None:
        self.pages.setCurrentIndex(previous.pages.currentIndex())

    def grow(self, growth: float) -> None:
        self._panel.setMaximumSize(_PANEL_SIZE * growth)
        for tile in self.findChildren(Tile):
            tile.grow(growth)

    # The bundled ones

    def _page(self, puzzles: list[Puzzle]) -> QWidget:
        grid = QGridLayout()
        grid.setSpacing(2)
        for grade, alike in groupby(puzzles, key=lambda puzzle: puzzle.grade):
            group, line = list(alike), 3 * (grade - 1)
            heading = counted(_(GRADES[grade]), [puzzle.id in self._solved for puzzle in group])
            grid.addWidget(label(heading, "heading"), line, 0, 1, len(group))
            grid.setRowStretch(line + 2, 1)
            for place, puzzle in enumerate(group):
                grid.addWidget(self._tile(puzzle), line + 1, place, CENTRED)
                grid.addWidget(caption(_(puzzle.title), margin=5), line + 2, place)
                grid.setColumnStretch(place, 1)
        return frame(grid)

    def _tile(self, puzzle: Puzzle) -> Tile:
        face: Face = _CardPicture(puzzle.card) if puzzle.card else TopicPicture(puzzle.id)
        source = _("a position from a computer's game ({mode}).").format(mode=mode_name(puzzle.mode, beginner=False))
        about = _(puzzle.summary) if puzzle.summary else source
        done, due = puzzle.id in self._solved, puzzle is self._due
        self.buttons[puzzle.id] = tile = Tile(face, _TILE_SIZE, _(puzzle.title), about, done=done, due=due)
        tile.regarded.connect(self._about.setText)
        tile.clicked.connect(lambda: self.request(TakeLesson(puzzle.lesson())))
        return tile

    # The player's own

    def _add_own_page(self) -> None:
        lead = label(_("A sure win that you missed in a game is kept here as a puzzle. A review may find more."))
        rows = column(lead, *map(self._own_row, self._own), Stretch(), margins=Margins(8, 12, 8, 0))
        done = [saved.path.stem in self._solved for saved in self._own]
        self.pages.addTab(scrolling(rows), counted(_("Your own"), done))

    def _own_row(self, saved: Summary) -> QWidget:
        name, title = saved.path.stem, _("Round {round}").format(round=saved.round)
        about = f"{mode_name(saved.mode, saved.beginner)} · {time_text(saved.saved.timestamp())}"
        tile = Tile(TopicPicture("second-thoughts"), _TILE_SIZE, title, about, done=name in self._solved, due=False)
        tile.grow(self._growth)
        tile.clicked.connect(lambda: self._open_own(saved))
        remove = button(_("Remove"), partial(self._remove, saved))
        remove.setAccessibleDescription(f"{title}: {about}")
        self.buttons[name], self.removers[name] = tile, remove
        words = column(Stretch(), label(title), label(about, "muted"), Stretch(), spacing=0)
        return frame(row(tile, Stretch(words), remove, spacing=14))

    def _open_own(self, saved: Summary) -> None:
        with reporting(self, _("This puzzle could not be opened")):
            if lesson := own_puzzle(saved.path):
                self.request(TakeLesson(lesson))
            else:
                show_message(self, _("This puzzle could not be opened"), _("No certain win can be found in it."))

    def _remove(self, saved: Summary) -> None:
        if not ask(self, _("Remove this puzzle?"), _("The game that it came from is kept."), _("Remove")):
            return
        with reporting(self, _("This puzzle could not be removed")):
            remove_own_puzzle(saved.path)
            self._own.remove(saved)
            page = self.pages.currentWidget()
            self._add_own_page()
            self.pages.setCurrentIndex(self.pages.count() - 1)
            self.pages.removeTab(len(KINDS))
            page.deleteLater()
            self.pages.setFocus()

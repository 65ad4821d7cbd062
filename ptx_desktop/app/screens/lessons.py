"""The screen that shows the path: a road that winds through every lesson and game."""

from functools import partial
from itertools import pairwise
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from ptx_desktop.app.screens.growing import GrowingScreen
from ptx_desktop.app.screens.tile import CENTRED, Tile, caption
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.art.topics import TopicPicture
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.canvas import Canvas
from ptx_desktop.look.layouts import PAGE_MARGINS, Margins, Stretch, column, frame, row, scrolling
from ptx_desktop.look.term_label import TermLabel
from ptx_desktop.look.widgets import button, label
from ptx_desktop.session.navigation import TakeStep
from ptx_desktop.teaching.path import GAMES, PATH, STAGES, PathStep, Place, players_place, step_named
from ptx_desktop.wording.language import _

_PANEL_SIZE: Final = QSize(1400, 760)  # at most
_LESSON_SIZE: Final = QSize(108, 84)
_GAME_SIZE: Final = QSize(140, 84)
_BEND: Final = 34  # the room at each side in which the road turns


def _stop(step: PathStep, place: Place) -> Tile:
    size = _GAME_SIZE if step.name in GAMES else _LESSON_SIZE
    done, due = step.name in place.done, step.name == place.due
    return Tile(TopicPicture(step.name), size, step.title, step.summary, done=done, due=due)


class Road(QWidget):
    """A row of stops for each stage, every other one from right to left. It is lit as far as the player has come."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        steps = {name: step_named(name) for name in PATH}
        self.stops = {name: _stop(step, place) for name, step in steps.items()}
        self._lit = PATH.index(place.due) if place.due in PATH else len(PATH)
        grid = QGridLayout(self)
        grid.setContentsMargins(_BEND, 0, _BEND, 0)
        grid.setSpacing(2)
        for stage, (heading, names) in enumerate(STAGES.items()):
            grid.addWidget(label(_(heading).upper(), "heading", wraps=False), 3 * stage, 0, 1, len(names), CENTRED)
            grid.setRowStretch(3 * stage + 2, 1)
            for index, name in enumerate(names):
                across = len(names) - 1 - index if stage % 2 else index
                title = caption(f"{PATH.index(name) + 1}. {steps[name].title}", margin=8)
                grid.addWidget(self.stops[name], 3 * stage + 1, across, CENTRED)
                grid.addWidget(title, 3 * stage + 2, across)
                grid.setColumnStretch(across, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        centres = [QRectF(stop.geometry()).center() for stop in self.stops.values()]
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            for index, (start, end) in enumerate(pairwise(centres)):
                lit = index < self._lit
                canvas.style(None, "accent" if lit else "muted", 6 if lit else 3, dashed=not lit)
                painter.drawPath(self._stretch(start, end))

    def _stretch(self, start: QPointF, end: QPointF) -> QPainterPath:
        """From one row to the next it swings out to the edge, clear of the titles."""
        way = QPainterPath(start)
        if start.y() != end.y():
            edge = self.width() - 4 if start.x() > self.width() / 2 else 4
            middle = (start.y() + end.y()) / 2
            way.cubicTo(QPointF(edge, start.y()), QPointF(edge, start.y()), QPointF(edge, middle))
            way.cubicTo(QPointF(edge, end.y()), QPointF(edge, end.y()), end)
        way.lineTo(end)
        return way


class LessonsScreen(GrowingScreen):
    plain_size = _PANEL_SIZE

    def __init__(self) -> None:
        super().__init__()
        Backdrop(self, "view")
        place = players_place()
        due, road = step_named(place.due), Road(place)
        self.buttons, self._about = road.stops, TermLabel(due.summary)
        for name, stop in self.buttons.items():
            stop.clicked.connect(partial(self._take, name))
            stop.regarded.connect(self._about.setText)
        lead = _("{count} of {total} steps done. Take them in order, or pick any.")
        head = row(
            label(_("Your path"), "title", wraps=False),
            Stretch(),
            label(lead.format(count=len(place.done), total=len(PATH)), "muted", wraps=False),
        )
        self.onward = button(due.label, partial(self._take, due.name), primary=True)
        self.onward.setAutoDefault(True)
        puzzles = button(_("Puzzles"), partial(self.request, WindowCommand.PUZZLES))
        foot = row(button(_("Back"), self.left.emit), puzzles, Stretch(self._about), self.onward, spacing=14)
        self._panel = frame(column(head, Stretch(road), foot, spacing=10, margins=Margins(26, 16, 26, 18)), "glass")
        page = row(
            Stretch(),
            Stretch(column(Stretch(), Stretch(self._panel, 30), Stretch()), 60),
            Stretch(),
            margins=PAGE_MARGINS,
        )
        self.setLayout(column(scrolling(page)))
        for before, after in pairwise([*self.buttons.values(), self.onward]):
            self.setTabOrder(before, after)
        self.grow(1)
        self.setFocusProxy(self.onward)

    def grow(self, growth: float) -> None:
        self._panel.setMaximumSize(_PANEL_SIZE * growth)
        for stop in self.buttons.values():
            stop.grow(growth)

    def _take(self, name: str) -> None:
        self.request(TakeStep(name))

"""Each player's estimated chance of winning, action by action."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from ptx_desktop.look.canvas import CENTRE, RIGHT, Canvas, square, text_width
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.rules.components import PlayerColour
from ptx_desktop.teaching.review import Grade, Point
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names

_SYMBOL_PITCH: Final = 90  # pixels between a line's symbols
_ROUND_PITCH: Final = 34  # the least pixels between the numbers of two rounds
_TEXT_SIZE: Final = 13


class Chart(QWidget):
    """It fills from the left as its points come in. Each line carries its player's cube."""

    def __init__(self, names: Names, colours: Sequence[PlayerColour]) -> None:
        super().__init__()
        self._names, self._colours, self._length = names, colours, 0
        self.points: Sequence[Point] = ()
        self._marks: Sequence[Grade] = ()
        self._chosen: Grade | None = None
        self.setMinimumSize(300, 150)
        self.setAccessibleName(_("Estimated chance of winning"))

    def plot(self, points: Sequence[Point], length: int) -> None:
        """There will be `length` points in the end."""
        self.points, self._length = points, length
        self.update()

    def mark(self, grades: Sequence[Grade], chosen: Grade | None) -> None:
        """Number these actions, and show what the chosen one gave up."""
        self._marks, self._chosen = grades, chosen
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            canvas.box(QRectF(self.rect()), "panel", 12, "line", 1)
            area = QRectF(self.rect()).adjusted(54, 62, -20, -30)
            self._legend(canvas)
            self._axes(canvas, area)
            self._mark_actions(canvas, area)
            for seat in range(len(self._colours)):
                self._line(canvas, area, seat)
            for seat in range(len(self._colours)):
                self._symbols(canvas, area, seat)
            if self._chosen:
                self._show_loss(canvas, area, self._chosen)

    def _point(self, area: QRectF, index: int, chance: float) -> QPointF:
        return QPointF(
            area.x() + area.width() * index / max(1, self._length - 1), area.bottom() - area.height() * chance
        )

    def _legend(self, canvas: Canvas) -> None:
        x, room = 16.0, (self.width() - 24) / len(self._names)
        for name, colour in zip(self._names, self._colours, strict=True):
            width = min(room - 32, text_width(name, 14, True) + 2)
            Cube(colour).paint(canvas, QRectF(x, 11, 18, 18))
            canvas.text(QRectF(x + 23, 10, width, 20), name, 14, "text", bold=True)
            x += min(room, width + 42)

    def _axes(self, canvas: Canvas, area: QRectF) -> None:
        for percent in range(0, 101, 25):
            y = self._point(area, 0, percent / 100).y()
            canvas.style(None, "line", 1)
            canvas.painter.drawLine(QLineF(area.left(), y, area.right(), y))
            text = _("{percent}%").format(percent=percent)
            canvas.text(QRectF(2, y - 9, area.left() - 12, 18), text, _TEXT_SIZE, "muted", align=RIGHT)
        canvas.text(QRectF(4, area.bottom() + 8, area.left() - 14, 18), _("Round"), _TEXT_SIZE, "muted", align=RIGHT)
        next_label_x, previous_round = 0.0, None
        for index, point in enumerate(self.points):
            x = self._point(area, index, 0).x()
            if point.round != previous_round and x >= next_label_x:
                place = QRectF(x - 16, area.bottom() + 8, 32, 18)
                canvas.text(place, str(point.round), _TEXT_SIZE, "muted", align=CENTRE)
                next_label_x = x + _ROUND_PITCH
            previous_round = point.round

    def _mark_actions(self, canvas: Canvas, area: QRectF) -> None:
        """The chosen one is drawn last, since two may overlap."""
        for number, grade in sorted(enumerate(self._marks, 1), key=lambda mark: mark[1] == self._chosen):
            top, chosen = self._point(area, self._index(grade), 1), grade == self._chosen
            canvas.style(None, "accent" if chosen else "muted", 2 if chosen else 1, dashed=True)
            canvas.painter.drawLine(top - QPointF(0, 6), QPointF(top.x(), area.bottom()))
            badge = square(top - QPointF(0, 16), 20)
            canvas.disc(badge, "accent" if chosen else "raised")
            canvas.text(badge, str(number), _TEXT_SIZE, "on-accent" if chosen else "text", True, CENTRE)

    def _points(self, area: QRectF, seat: int) -> list[QPointF]:
        return [self._point(area, index, point.chances[seat]) for index, point in enumerate(self.points)]

    def _show_loss(self, canvas: Canvas, area: QRectF, grade: Grade) -> None:
        """From the chance held to the chance that the move left, with both figures."""
        index = self._index(grade)
        held, left = (self._point(area, index, chance) for chance in (grade.best.chance, grade.chance))
        canvas.style(None, "hazard", 4)
        canvas.painter.drawLine(held, left)
        across = -30 if held.x() > area.center().x() else 30
        for point, chance, down in ((held, grade.best.chance, -8), (left, grade.chance, 10)):
            canvas.disc(square(point, 10), "hazard")
            tag = QRectF(point.x() + across - 21, point.y() + down - 9, 42, 18)
            canvas.box(tag, "panel", 5, "hazard", 1)
            canvas.text(tag, _("{percent}%").format(percent=round(100 * chance)), _TEXT_SIZE, "text", True, CENTRE)

    def _index(self, grade: Grade) -> int:
        return len([point for point in self.points if point.cursor < grade.cursor])

    def _line(self, canvas: Canvas, area: QRectF, seat: int) -> None:
        """An edge keeps the black player's line visible on a dark panel."""
        line = QPolygonF(self._points(area, seat))
        for role, width in (("muted", 4.2), (f"player-{self._colours[seat]}", 3.0)):
            canvas.style(None, role, width)
            canvas.painter.drawPolyline(line)

    def _symbols(self, canvas: Canvas, area: QRectF, seat: int) -> None:
        """Staggered by seat, so that lines which run together can still be told apart."""
        seats = len(self._colours)
        every = max(seats, round(_SYMBOL_PITCH * self._length / area.width()))
        for point in self._points(area, seat)[seat * every // seats :: every]:
            Cube(self._colours[seat]).paint(canvas, square(point, 16))

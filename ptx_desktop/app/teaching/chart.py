"""Each player's estimated chance of winning, turn by turn."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from ptx_desktop.rules.components import PlayerColour
from ptx_desktop.table.canvas import CENTRE, RIGHT, Canvas, square, text_width
from ptx_desktop.table.faces.pieces import Cube
from ptx_desktop.teaching.review import Verdict
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names

_SYMBOL_PITCH: Final = 90  # pixels between a line's symbols
_ROUND_PITCH: Final = 34
_TEXT: Final = 13


class Chart(QWidget):
    """It fills from the left as the `length` verdicts come in. Each line carries its player's cube."""

    def __init__(self, names: Names, colours: Sequence[PlayerColour], length: int) -> None:
        super().__init__()
        self._names, self._colours, self._length = names, colours, length
        self.verdicts: Sequence[Verdict] = ()
        self._marks: Sequence[int] = ()
        self._chosen: int | None = None
        self.setMinimumSize(300, 150)
        self.setAccessibleName(_("Estimated chance of winning"))

    def plot(self, verdicts: Sequence[Verdict]) -> None:
        self.verdicts = verdicts
        self.update()

    def mark(self, cursors: Sequence[int], chosen: int | None) -> None:
        """Number the turns in which these history entries were played."""
        self._marks, self._chosen = cursors, chosen
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            canvas.box(QRectF(self.rect()), "panel", 12, "line", 1)
            area = QRectF(self.rect()).adjusted(54, 62, -20, -30)
            self._legend(canvas)
            self._axes(canvas, area)
            self._moments(canvas, area)
            for seat in range(len(self._colours)):
                self._line(canvas, area, seat)
            for seat in range(len(self._colours)):
                self._symbols(canvas, area, seat)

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
            canvas.text(QRectF(2, y - 9, area.left() - 12, 18), text, _TEXT, "muted", align=RIGHT)
        canvas.text(QRectF(4, area.bottom() + 8, area.left() - 14, 18), _("Round"), _TEXT, "muted", align=RIGHT)
        free, previous = 0.0, None
        for index, verdict in enumerate(self.verdicts):
            x = self._point(area, index, 0).x()
            if verdict.round != previous and x >= free:
                place = QRectF(x - 16, area.bottom() + 8, 32, 18)
                canvas.text(place, str(verdict.round), _TEXT, "muted", align=CENTRE)
                free = x + _ROUND_PITCH
            previous = verdict.round

    def _moments(self, canvas: Canvas, area: QRectF) -> None:
        """The chosen one is drawn last, since two may share a turn."""
        for number, cursor in sorted(enumerate(self._marks, 1), key=lambda mark: mark[1] == self._chosen):
            index = sum(verdict.cursor <= cursor for verdict in self.verdicts) - 1
            top, chosen = self._point(area, index, 1), cursor == self._chosen
            canvas.style(None, "accent" if chosen else "muted", 2 if chosen else 1, dashed=True)
            canvas.painter.drawLine(top - QPointF(0, 6), QPointF(top.x(), area.bottom()))
            badge = square(top - QPointF(0, 16), 20)
            canvas.disc(badge, "accent" if chosen else "raised")
            canvas.text(badge, str(number), _TEXT, "on-accent" if chosen else "text", True, CENTRE)

    def _points(self, area: QRectF, seat: int) -> list[QPointF]:
        """Whoever is about to move looks better off, so each turn but the last is averaged over a round."""
        shares = [verdict.chances[seat] for verdict in self.verdicts]
        turns = shares[: self._length - 1]
        span = max(Counter(verdict.round for verdict in self.verdicts[: len(turns)]).values(), default=1)
        smooth = [fmean(turns[max(0, index - span + 1) : index + 1]) for index in range(len(turns))]
        return [self._point(area, index, share) for index, share in enumerate([*smooth, *shares[len(turns) :]])]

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

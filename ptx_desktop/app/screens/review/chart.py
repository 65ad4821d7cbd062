"""One player's estimated chance of winning, action by action, and beneath it the points."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from ptx_desktop.look.canvas import CENTRE, RIGHT, Canvas, square, text_width
from ptx_desktop.teaching.review.grades import Grade
from ptx_desktop.teaching.review.moments import Find, Mistake
from ptx_desktop.teaching.review.standings import Standing
from ptx_desktop.wording.language import _

_ROUND_PITCH: Final = 34  # the least pixels between the numbers of two rounds
_TEXT_SIZE: Final = 13
_POINTS_SHARE: Final = 0.36  # of the height that the two graphs have together
_KEY_HEIGHT: Final = 40  # between them
BADGE: Final = 22


def paint_badge(canvas: Canvas, rect: QRectF, number: int, moment: Mistake | Find) -> None:
    """The same mark stands on the chart and in the list."""
    canvas.disc(rect, "good" if isinstance(moment, Find) else "danger", "panel")
    canvas.text(rect, "!" if isinstance(moment, Find) else str(number), 14, "panel", True, CENTRE)


class Chart(QWidget):
    """It fills from the left as grades come in. A turning point is a fall of the line itself, under its number."""

    chosen = Signal(int)  # a moment's place in the list
    visited = Signal(object)  # any other Grade

    def __init__(self, is_team: bool) -> None:
        super().__init__()
        self._own = _("Your team's points") if is_team else _("Your points")
        self.grades: Sequence[Grade] = ()
        self.standings: Sequence[Standing] = ()
        self._result: float | None = None
        self._moments: Sequence[Mistake | Find] = ()
        self._current = -1
        self._visit: int | None = None  # among the grades
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(280, 220)
        self.setAccessibleName(_("Estimated chance of winning"))

    def plot(self, grades: Sequence[Grade], standings: Sequence[Standing], result: float | None) -> None:
        """In the end each standing but the last has its grade, and the last has the player's share of the win."""
        self.grades, self.standings, self._result, self._visit = grades, standings, result, None
        self.update()

    def mark(self, moments: Sequence[Mistake | Find], current: int) -> None:
        self._moments, self._current, self._visit = moments, current, None
        self.update()

    def badge(self, moment: Mistake | Find) -> QRectF:
        return square(self._step(moment.grade).p1() - QPointF(0, BADGE * 0.8), BADGE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index, moment in enumerate(self._moments):
            if self.badge(moment).contains(event.position()):
                self.chosen.emit(index)
                return
        self._go_to(round((event.position().x() - self._area.x()) / self._area.width() * self._length - 0.25))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            super().keyPressEvent(event)
        elif self._visit is None:
            self._go_to(0)
        else:
            self._go_to(self._visit + (1 if event.key() == Qt.Key.Key_Right else -1))

    def _go_to(self, index: int) -> None:
        if self.grades:
            index = max(0, min(index, len(self.grades) - 1))
            self.visited.emit(self.grades[index])
            self._visit = index
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            self._axes(canvas)
            self._line(canvas)
            self._points(canvas)
            if self.hasFocus():
                canvas.box(QRectF(self.rect()), None, 8, "accent")
            if self._visit is not None:
                canvas.disc(square(self._step(self.grades[self._visit]).p2(), 13), "accent", "panel")
            # The current one is drawn last, since two may overlap.
            for index, moment in sorted(enumerate(self._moments), key=lambda mark: mark[0] == self._current):
                if isinstance(moment, Mistake):
                    canvas.style(None, "danger", 4.5)
                    painter.drawLine(self._step(moment.grade))
                if index == self._current:
                    canvas.disc(self.badge(moment).adjusted(-3, -3, 3, 3), "text")
                paint_badge(canvas, self.badge(moment), index + 1, moment)

    @property
    def _length(self) -> int:
        return max(1, len(self.standings) - 1)

    @property
    def _whole(self) -> QRectF:
        return QRectF(self.rect()).adjusted(58, BADGE * 1.5, -14, -29)

    @property
    def _points_area(self) -> QRectF:
        whole = self._whole
        return whole.adjusted(0, whole.height() - (whole.height() - _KEY_HEIGHT) * _POINTS_SHARE, 0, 0)

    @property
    def _area(self) -> QRectF:
        return self._whole.adjusted(0, 0, 0, -self._points_area.height() - _KEY_HEIGHT)

    def _point(self, place: float, chance: float) -> QPointF:
        area = self._area
        return QPointF(area.x() + area.width() * place / self._length, area.bottom() - area.height() * chance)

    def _step(self, grade: Grade) -> QLineF:
        """From the chance before an action to the chance that it left."""
        index = len([earlier for earlier in self.grades if earlier.cursor < grade.cursor])
        return QLineF(self._point(index, grade.best.chance), self._point(index + 0.5, grade.chance))

    def _axes(self, canvas: Canvas) -> None:
        area = self._whole
        for percent in (0, 50, 100):
            self._rule(canvas, self._point(0, percent / 100).y(), _("{percent}%").format(percent=percent))
        canvas.text(QRectF(0, area.bottom() + 7, area.left() - 8, 17), _("Round"), _TEXT_SIZE, "muted", align=RIGHT)
        next_label_x, previous_round = 0.0, None
        for index, standing in enumerate(self.standings[:-1]):
            x = self._point(index, 0).x()
            if standing.round != previous_round and x >= next_label_x:
                place = QRectF(x - 14, area.bottom() + 7, 32, 17)
                canvas.text(place, str(standing.round), _TEXT_SIZE, "muted", align=CENTRE)
                next_label_x = x + _ROUND_PITCH
            previous_round = standing.round

    def _rule(self, canvas: Canvas, y: float, text: str) -> None:
        area = self._whole
        canvas.style(None, "line", 1)
        canvas.painter.drawLine(QLineF(area.left(), y, area.right(), y))
        canvas.text(QRectF(0, y - 9, area.left() - 8, 18), text, _TEXT_SIZE, "muted", align=RIGHT)

    def _points(self, canvas: Canvas) -> None:
        """The player's line is the thicker, so that colour alone need not tell them apart."""
        area, x = self._points_area, self._whole.left()
        most = max([1, *(max(one.own, one.rival) for one in self.standings)])
        self._rule(canvas, area.top(), str(most))
        self._rule(canvas, area.bottom(), "0")
        for name, role, width, points in (
            (self._own, "accent", 4, [one.own for one in self.standings]),
            (_("Best rival's"), "danger", 1.5, [one.rival for one in self.standings]),
        ):
            corners = (
                QPointF(self._point(index, 0).x(), area.bottom() - area.height() * value / most)
                for index, value in enumerate(points)
            )
            key = QRectF(x + 24, area.top() - 25, text_width(name, _TEXT_SIZE) + 12, 18)
            canvas.style(None, role, width)
            canvas.painter.drawPolyline(QPolygonF(list(corners)))
            canvas.painter.drawLine(QLineF(x, key.center().y(), x + 16, key.center().y()))
            canvas.text(key, name, _TEXT_SIZE, "text")
            x = key.right()

    def _line(self, canvas: Canvas) -> None:
        points = [point for step in map(self._step, self.grades) for point in (step.p1(), step.p2())]
        if not points:
            return
        if self._result is not None:
            points.append(self._point(self._length, self._result))
        floor = self._area.bottom()
        canvas.style("raised", None)
        canvas.painter.drawPolygon(QPolygonF([QPointF(points[0].x(), floor), *points, QPointF(points[-1].x(), floor)]))
        canvas.style(None, "muted", 2)
        canvas.painter.drawPolyline(QPolygonF(points))

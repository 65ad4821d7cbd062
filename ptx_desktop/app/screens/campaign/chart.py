"""The map itself: a band of scenery for each chapter, and a road that winds up through their challenges."""

from itertools import pairwise
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from ptx_desktop.look.art.ideas import illustration_of
from ptx_desktop.look.art.illustration import Illustration
from ptx_desktop.look.art.places import PLACES
from ptx_desktop.look.canvas import Canvas, inset
from ptx_desktop.look.faces.stars import Medal
from ptx_desktop.look.theme import colour
from ptx_desktop.look.widgets import literal
from ptx_desktop.match.challenge import Challenge
from ptx_desktop.rules.components import COLOUR_OF
from ptx_desktop.storage.challenges.campaign import CHAPTER_LENGTH, CHAPTERS, campaign
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.stars import STARS, Best
from ptx_desktop.wording.challenges import best_text, chapter_words, words_of
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import sphere_name

_GAP: Final = 8
_RADIUS: Final = 14
_HEAD_SHARE: Final = 0.19  # of a band's width, for its chapter's words
_USUAL_BAND: Final = 170  # pixels high; in a taller one the words grow
_STEPS: Final[dict[int, tuple[int, int]]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (1, 0),
    Qt.Key.Key_Down: (-1, 0),
}


def picture_of(challenge: Challenge) -> Illustration:
    assert challenge.picture
    return illustration_of(bundled_pack().card[challenge.picture])


def _place_of(index: int) -> tuple[int, int]:
    """A challenge's band, from the bottom, and its column. The road turns back at the end of each chapter."""
    band, step = divmod(index, CHAPTER_LENGTH)
    return band, CHAPTER_LENGTH - 1 - step if band % 2 else step


class _Stop(QPushButton):
    """One challenge. It is chosen as soon as it has the focus."""

    def __init__(self, chart: "Chart", index: int, best: Best) -> None:
        self._title, self._picture = words_of(campaign()[index]).title, picture_of(campaign()[index])
        super().__init__(literal(self._title), chart)
        self._chart, self._index, self.best = chart, index, best
        chapter = chapter_words(CHAPTERS[index // CHAPTER_LENGTH]).title
        self.setAccessibleName(f"{chapter}, {index + 1}: {self._title}. {best_text(*best)}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: chart.choose(index))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._chart.choose(self._index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            (band, column), (up, across) = _place_of(self._index), _STEPS[event.key()]
            for index, stop in enumerate(self._chart.stops):
                if _place_of(index) == (band + up, column + across):
                    stop.setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._chart.entered.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        chosen = self._chart.chosen == self._index
        ring = "white" if self.hasFocus() else "gold" if chosen else "cream" if self.underMouse() else None
        with QPainter(self) as painter:
            medal = Medal(self._title, self._picture, *self.best, ring, self._chart.text_size(14))
            medal.paint(Canvas(painter), QRectF(self.rect()))


class Chart(QWidget):
    """Tab stops once in it, at the chosen challenge, and the arrow keys go from there."""

    changed = Signal()
    entered = Signal()

    def __init__(self, bests: list[Best]) -> None:
        super().__init__()
        self.chosen = 0
        self.stops = [_Stop(self, index, best) for index, best in enumerate(bests)]
        self.setAccessibleName(_("Campaign"))

    def choose(self, index: int) -> None:
        self.chosen = index
        for other, stop in enumerate(self.stops):
            stop.setFocusPolicy(Qt.FocusPolicy.StrongFocus if other == index else Qt.FocusPolicy.ClickFocus)
        self.update()
        self.changed.emit()

    def text_size(self, size: int) -> int:
        growth = min(self._band(0).height() / _USUAL_BAND, self.width() / (5.6 * _USUAL_BAND))
        return round(size * max(1, growth))

    def _band(self, band: int) -> QRectF:
        pitch = (self.height() + _GAP) / len(CHAPTERS)
        return QRectF(0, round((len(CHAPTERS) - 1 - band) * pitch), self.width(), round(pitch) - _GAP)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for index, stop in enumerate(self.stops):
            band, column = _place_of(index)
            area = self._band(band).adjusted(self.width() * _HEAD_SHARE, 3, -14, -3)
            width, sway = area.width() / CHAPTER_LENGTH, area.height() * 0.12
            top = area.y() + (sway if column % 2 else 0)
            stop.setGeometry(QRectF(area.x() + column * width, top, width, area.height() - sway).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            for band in range(len(CHAPTERS)):
                self._paint_band(canvas, band)
            for index, (stop, following) in enumerate(pairwise(self.stops), 1):
                _paint_road(painter, stop, following, turning=index % CHAPTER_LENGTH == 0)

    def _paint_band(self, canvas: Canvas, band: int) -> None:
        sphere, rect = CHAPTERS[band], self._band(band)
        PLACES[sphere].paint(canvas, rect, _RADIUS, emblem=False, focus=QRectF())
        canvas.wash(rect, ((0, "night", 0.75), (_HEAD_SHARE, "night", 0.45), (0.4, "night", 0)), _RADIUS, across=True)
        canvas.box(rect, None, _RADIUS, COLOUR_OF[sphere], 1.5)
        words, size = inset(rect, 14, 8), self.text_size(13)
        words.setWidth(rect.width() * _HEAD_SHARE - 26)
        title, story, _closing = chapter_words(sphere)
        earned = sum(stop.best.stars for stop in self.stops[band * CHAPTER_LENGTH :][:CHAPTER_LENGTH])
        line = QRectF(words.x(), words.y(), words.width(), size * 1.5)
        canvas.text(line, sphere_name(sphere), size, "cream")
        canvas.text(line.adjusted(0, size * 1.4, 0, size * 2.6), title, self.text_size(20), "cream", bold=True)
        canvas.paragraph(words.adjusted(0, size * 4.1, 0, -size * 1.5), story, size, "cream", linked=False)
        line.moveBottom(words.bottom())
        canvas.icon("star", QPointF(line.x() + size * 0.6, line.center().y()), size * 1.3, "gold")
        canvas.text(line.adjusted(size * 1.6, 0, 0, 0), f"{earned} / {STARS * CHAPTER_LENGTH}", size, "cream", True)


def _paint_road(painter: QPainter, stop: _Stop, following: _Stop, turning: bool) -> None:
    """It is paved once the challenge before it is passed. Between chapters it swings out, clear of the titles."""
    start, end = (Medal.disc_in(QRectF(one.geometry())).center() for one in (stop, following))
    outward = 1 if start.x() > painter.device().width() / 2 else -1
    pull = QPointF(outward * stop.width() * 0.76 if turning else (end.x() - start.x()) / 2, 0)
    road = QPainterPath(start)
    road.cubicTo(start + pull, end + pull if turning else end - pull, end)
    paved = stop.best.stars > 0
    style = Qt.PenStyle.SolidLine if paved else Qt.PenStyle.DotLine
    painter.strokePath(road, QPen(colour("gold") if paved else colour("cream", 0.6), 4, style, Qt.PenCapStyle.RoundCap))

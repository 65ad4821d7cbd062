"""A slider over a game's moments, marked with its rounds and coloured by whose turn it was."""

from itertools import groupby
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider

from ptx_desktop.look.canvas import CENTRE, Canvas, square
from ptx_desktop.session.moments import Moments
from ptx_desktop.wording.language import _

_MARGIN: Final = 16
_TRACK_Y: Final = 14
_NUMBER_ROOM: Final = 30


class Timeline(QSlider):
    def __init__(self, moments: Moments, text_scale: float) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._size = round(12 * text_scale)
        self.setRange(0, moments.last)
        self.setFixedHeight(34 + self._size)
        self.setMinimumWidth(160)
        self.setAccessibleName(_("Timeline"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        players = moments.match.state.players
        self._turns = [
            (index, f"player-{players[moment.line.seat].colour}")
            for index, moment in enumerate(moments.all)
            if moment.begins_turn
        ]
        rounds = groupby(range(len(moments.all)), lambda index: moments.all[index].round)
        self._rounds = [(next(indexes), number) for number, indexes in rounds if number]

    def x_of(self, index: int) -> float:
        return _MARGIN + (self.width() - 2 * _MARGIN) * index / max(1, self.maximum())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            canvas.box(QRectF(_MARGIN - 3, _TRACK_Y - 7, self.width() - 2 * _MARGIN + 6, 14), "raised", 5, "line", 1)
            ends = [index for index, _role in self._turns[1:]] + [self.maximum()]
            for (start, role), end in zip(self._turns, ends, strict=True):
                left = self.x_of(start)
                turn = QRectF(left, _TRACK_Y - 4, self.x_of(end) - left, 8)
                rim = "muted" if role == "player-black" else None  # it is as dark as a dark theme's track
                canvas.box(turn, role, 1, rim, 1, opacity=1 if start <= self.value() else 0.35)
            free_from = -1.0
            for index, number in self._rounds:
                if (x := self.x_of(index)) >= free_from:
                    canvas.box(QRectF(x - 0.75, _TRACK_Y + 8, 1.5, 5), "muted", 0)
                    area = QRectF(x - _NUMBER_ROOM / 2, _TRACK_Y + 14, _NUMBER_ROOM, self._size + 4)
                    canvas.text(area, str(number), self._size, "muted", align=CENTRE)
                    free_from = x + _NUMBER_ROOM
            handle = QPointF(self.x_of(self.value()), _TRACK_Y)
            if self.hasFocus():
                canvas.disc(square(handle, 28), None, "text", 2)
            canvas.disc(square(handle, 22), "accent", "table", 3)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.setValue(self._index_at(event.position().x()))

    def _index_at(self, x: float) -> int:
        return round((x - _MARGIN) / (self.width() - 2 * _MARGIN) * self.maximum())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The screen has the keys."""
        event.ignore()

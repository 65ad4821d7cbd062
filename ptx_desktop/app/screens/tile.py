"""A picture to press, for a step of the path or a puzzle."""

from typing import Final

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton

from ptx_desktop.look.canvas import Canvas, Face, inset, square
from ptx_desktop.look.widgets import label
from ptx_desktop.wording.language import _

CENTRED: Final = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class Tile(QPushButton):
    """It has a tick once it is done, and an arrow while it is the one due."""

    regarded = Signal(str)  # by the pointer or the keyboard, with a line about it

    def __init__(self, face: Face, size: QSize, title: str, about: str, *, done: bool, due: bool) -> None:
        super().__init__()
        self._face, self._size, self._line = face, size, f"{title}: {about}"
        self.done, self.due = done, due
        self.setAccessibleName(_("{title}, done").format(title=title) if done else title)
        self.setAccessibleDescription(about)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(True)
        self.grow(1)

    def grow(self, growth: float) -> None:
        self.setFixedSize(self._size * growth)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.regarded.emit(self._line)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas, whole = Canvas(painter), QRectF(self.rect())
            picture, regarded = inset(whole, 7), self.hasFocus() or self.underMouse()
            self._face.paint(canvas, picture)
            if self.done or self.due:
                canvas.box(inset(whole, 5), None, 11, "coach" if self.due else "accent", 3)
            elif not regarded:
                canvas.box(picture, "night", 9, opacity=0.15)
            if regarded:
                canvas.box(whole, None, 15, "text", 2)
            if self.done or self.due:
                side = whole.height() / 3
                badge = square(whole.bottomRight() - QPointF(side, side) / 2, side)
                canvas.disc(badge, "panel", "coach" if self.due else "accent", 2)
                canvas.icon("play" if self.due else "check-bold", badge.center(), side * 0.66, "text")


def caption(text: str, margin: int) -> QLabel:
    """The words under a tile."""
    result = label(text)
    result.setAlignment(CENTRED)
    result.setContentsMargins(margin, 0, margin, 0)
    return result

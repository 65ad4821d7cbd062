"""A widget that one face fills."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ptx_desktop.look.canvas import Canvas, Face


class Plate(QWidget):
    """With no `width`, it is as wide as its layout allows."""

    def __init__(self, face: Face, height: int, width: int | None = None) -> None:
        super().__init__()
        self.face, self._height, self._width = face, height, width
        self.grow(1)

    def grow(self, growth: float) -> None:
        self.setFixedHeight(round(self._height * growth))
        if self._width:
            self.setFixedWidth(round(self._width * growth))

    def show_face(self, face: Face) -> None:
        self.face = face
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.face.paint(Canvas(painter), QRectF(self.rect()))

"""The review's picture of the table, which a click magnifies."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ptx_desktop.app.picture import table_image
from ptx_desktop.look.canvas import Canvas
from ptx_desktop.match.match import Match
from ptx_desktop.rules.moves import Move
from ptx_desktop.table.frame import USUAL_FRAME, Frame
from ptx_desktop.wording.language import _

_SIZE: Final = USUAL_FRAME.table.size().toSize()
_FRAME: Final = Frame.filling(960, 540)  # about its size on a laptop
_ZOOM: Final = 2


class Magnifier(QWidget):
    """An image at the largest size that fits. A click magnifies it about the pointer, and another undoes that."""

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self._focus: QPointF | None = None
        self.setMinimumSize(320, 180)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(_("Click the table to zoom"))

    def show_table(self, match: Match, move: Move | None = None) -> None:
        """As the seat to move saw it: the game under review is over, so its Hidden Sphere is no secret."""
        self.image = table_image(match, _SIZE.width(), _SIZE.height(), move, reader=match.state.to_move, frame=_FRAME)
        self._focus = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._focus = event.position() if self._focus is None else None
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._focus is not None:
            self._focus = event.position()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMaximumHeight(self.width() * _SIZE.height() // _SIZE.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        size = QSizeF(_SIZE).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        whole = frame = QRectF((self.width() - size.width()) / 2, 0, size.width(), size.height())
        if self._focus is not None:
            x = min(max(self._focus.x(), frame.left()), frame.right())
            fixed = QPointF(x, min(max(self._focus.y(), frame.top()), frame.bottom()))
            whole = QRectF(fixed + (frame.topLeft() - fixed) * _ZOOM, size * _ZOOM)
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            canvas.picture(self.image, whole, 12, shown=frame)
            canvas.box(frame, None, 12, "line", 1)

"""A photograph with four corners to drag, and the outline of each card between them."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ptx_desktop.look.canvas import Canvas, inset
from ptx_desktop.look.cutting import Cut
from ptx_desktop.look.theme import colour
from ptx_desktop.wording.language import _

_HANDLE: Final = 42
_LONG_STEP: Final = 10
_ARROWS: Final[dict[int, QPointF]] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}


class _Handle(QAbstractButton):
    """A ring, so that the corner under it shows."""

    moved = Signal(QPointF)  # to a point in its parent

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.place = QPointF()
        self._grip = QPointF()
        self.setFixedSize(_HANDLE, _HANDLE)
        self.setAccessibleName(name)
        self.setAccessibleDescription(_("The arrow keys move it, and with Shift more finely."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)

    def put(self, place: QPointF) -> None:
        self.place = place
        self.move(place.toPoint() - self.rect().center())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = self.place - self.mapToParent(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.moved.emit(self.mapToParent(event.position()) + self._grip)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            fine = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self.moved.emit(self.place + _ARROWS[event.key()] * (1 if fine else _LONG_STEP))
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas, ring = Canvas(painter), inset(QRectF(self.rect()), 3 if self.hasFocus() else 7)
            canvas.disc(ring, None, "night", 5)
            canvas.disc(ring, None, "hazard" if self.hasFocus() else "white", 3)


class CornerView(QWidget):
    changed = Signal()

    def __init__(self, image: QImage, cut: Cut) -> None:
        super().__init__()
        self.cut, self.square = cut, False
        self._image, self.upright = image, cut.upright(image)
        self._shown = QImage()
        self.setMinimumSize(320, 260)
        names = (_("Top left corner"), _("Top right corner"), _("Bottom right corner"), _("Bottom left corner"))
        self.handles = [_Handle(self, name) for name in names]
        for index, handle in enumerate(self.handles):
            handle.moved.connect(lambda to, index=index: self._move(index, to))

    @property
    def area(self) -> QRectF:
        """Where the photograph lies."""
        room = inset(QRectF(self.rect()), _HANDLE / 2)
        area = QRectF(QPointF(), QSizeF(self.upright.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        area.moveCenter(room.center())
        return area

    def show_cut(self, cut: Cut) -> None:
        if cut.quarter_turns != self.cut.quarter_turns:
            self.upright, self._shown = cut.upright(self._image), QImage()
        self.cut, area = cut, self.area
        for handle, (x, y) in zip(self.handles, cut.corners, strict=True):
            handle.put(area.topLeft() + QPointF(x * area.width(), y * area.height()))
        self.update()
        self.changed.emit()

    def _move(self, index: int, to: QPointF) -> None:
        area = self.area
        point = ((to.x() - area.x()) / area.width(), (to.y() - area.y()) / area.height())
        self.show_cut(self.cut.with_corner(index, point, self.square))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._shown = QImage()
        self.show_cut(self.cut)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, cards, outside = self.area, QPainterPath(), QPainterPath()
        if self._shown.isNull():
            pixels = (area.size() * self.devicePixelRatioF()).toSize()
            self._shown = self.upright.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
        for cell in self.cut.cells(area):
            cards.addPolygon(cell)
            cards.closeSubpath()
        outside.addRect(area)
        outside.addPath(cards)
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            painter.drawImage(area, self._shown)
            painter.fillPath(outside, colour("night", 0.6))
            for ink, width in (("night", 3.5), ("white", 1.5)):
                canvas.style(None, ink, width)
                painter.drawPath(cards)

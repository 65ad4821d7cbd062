"""One thing in the scene."""

from functools import lru_cache
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from ptx_desktop.look.canvas import Canvas, image_of, inset
from ptx_desktop.look.faces.plain import Darkening, Glow
from ptx_desktop.table.arrangement import Layer, Placed

_BLEED: Final = 4  # room for painted shadows


class Item(QGraphicsRectItem):
    """Shows a `Placed`. Its picture is cached at device resolution, so moving it paints nothing anew.

    It is a rectangle item only so that Qt finds its bounds, at every frame, without calling into Python.
    """

    def __init__(self, placed: Placed) -> None:
        super().__init__()
        self.placed, self.face = placed, placed.face
        self._area = QRectF()
        self.setPen(Qt.PenStyle.NoPen)
        # Dozens of like rings appear at once when a piece is lifted, so they share one picture.
        self._shares_picture = isinstance(placed.face, Glow | Darkening)
        if placed.layer != Layer.VEIL and not self._shares_picture:
            self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.settle()

    @property
    def area(self) -> QRectF:
        return self._area.translated(self.pos())

    def set_rect(self, rect: QRectF) -> None:
        if rect.size() != self._area.size():
            self._area = QRectF(QPointF(), rect.size())
            self.setRect(self._area if self._shares_picture else inset(self._area, -_BLEED))
            self.setTransformOriginPoint(self._area.center())
            self.repaint()
        self.setPos(rect.topLeft())

    def update_face(self) -> None:
        if self.face != self.placed.face:
            self.face = self.placed.face
            self.repaint()

    def repaint(self) -> None:
        """Drop every view's picture. After `update` alone, only the first view to paint would make a new one."""
        self.setCacheMode(self.cacheMode())
        self.update()

    def settle(self) -> None:
        """Be exactly as placed."""
        self.update_face()
        self.set_rect(self.placed.rect)
        self.setZValue(self.placed.layer)
        self.setOpacity(1)
        self.setVisible(not self.placed.hidden)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if not isinstance(self.face, Glow | Darkening):
            self.face.paint(Canvas(painter), self._area)
            return
        ratio, area = painter.device().devicePixelRatio(), painter.worldTransform().mapRect(self._area)
        scale = painter.worldTransform().m11()
        image = shared_picture(self.face, self._area.width(), self._area.height(), scale, ratio)
        painter.save()
        painter.resetTransform()
        painter.drawImage(area.topLeft(), image)
        painter.restore()


@lru_cache(maxsize=16)
def shared_picture(face: Glow | Darkening, width: float, height: float, scale: float, ratio: float) -> QImage:
    image = image_of(face, QSizeF(width, height), scale * ratio)
    image.setDevicePixelRatio(ratio)
    return image

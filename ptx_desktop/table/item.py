"""One thing in the scene."""

from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from ptx_desktop.look.canvas import Canvas, Face, image_of, inset
from ptx_desktop.look.faces.effects import Dusk
from ptx_desktop.look.faces.pieces import Cube, Disk
from ptx_desktop.look.faces.plain import Darkening, EmptySlot, Glow
from ptx_desktop.look.links import Link
from ptx_desktop.table.arrangement import Layer, Placed
from ptx_desktop.wording.glossary import mentions

_BLEED: Final = 4  # room for painted shadows
_COARSE_SCALE: Final = 0.4
_CACHE: Final = QGraphicsItem.CacheMode

_Light = Glow | Darkening | EmptySlot  # they have no shadow
_Repeated = _Light | Cube | Disk  # dozens alike appear at once, so they are copied from one picture


class _Inset(NamedTuple):
    face: Face
    margin: float

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        self.face.paint(canvas, inset(rect, self.margin))


@dataclass
class _Still:
    """A face at one size. It is painted when it is first seen, which spares the first frame of a flight."""

    face: Face
    size: QSizeF
    _image: QImage | None = field(default=None, compare=False)

    def picture(self, scale: float) -> QImage:
        if self._image is None:
            self._image = image_of(self.face, self.size, scale)
        return self._image


class Item(QGraphicsRectItem):
    """Shows a `Placed`. Its picture is cached at device resolution, so moving it paints nothing anew.

    It is a rectangle item only so that Qt finds its bounds, at every frame, without calling into Python.
    """

    def __init__(self, placed: Placed) -> None:
        super().__init__()
        self.placed, self.face = placed, placed.face
        self.links: list[Link] = []  # as last painted
        self._area = QRectF()
        self._stills: tuple[_Still, ...] = ()
        self._coarse: QImage | None = None
        self.blend = 0.0  # from the first of two stills to the second
        self.setPen(Qt.PenStyle.NoPen)
        self._is_light = isinstance(placed.face, _Light)
        self._keep_picture()
        self.settle()

    def _keep_picture(self) -> None:
        cached = self.placed.layer != Layer.VEIL and not (isinstance(self.face, Darkening | Dusk) or self._stills)
        self.setCacheMode(_CACHE.DeviceCoordinateCache if cached else _CACHE.NoCache)

    @property
    def area(self) -> QRectF:
        return self._area.translated(self.pos())

    def set_rect(self, rect: QRectF) -> None:
        if rect.size() != self._area.size():
            self._area = QRectF(QPointF(), rect.size())
            self.setRect(self._area if self._is_light else inset(self._area, -_BLEED))
            self.setTransformOriginPoint(self._area.center())
            self.repaint()
        self.setPos(rect.topLeft())

    def update_face(self) -> None:
        if self.face != self.placed.face:
            self.face = self.placed.face
            self.repaint()

    def repaint(self) -> None:
        """Drop every view's picture. After `update` alone, only the first view to paint would make a new one."""
        self.links, self._coarse = [], None
        self.setCacheMode(self.cacheMode())
        self.update()

    def stretch(self) -> None:
        """Until it settles, stretch pictures of how it was and will be, instead of painting it at every size."""
        was = self._stills[-1:] if self.blend >= 0.5 else self._stills[:1]
        was = was or (_Still(self.face, self._settled_size),)
        will_be = _Still(self.placed.face, self.placed.rect.size())
        self._stills = was if self.placed.hidden or was == (will_be,) else (*was, will_be)
        self.blend = 0
        self._keep_picture()

    def settle(self) -> None:
        """Be exactly as placed."""
        if self._stills:
            self._stills = ()
            self._keep_picture()
        self._settled_size = self.placed.rect.size()
        self.update_face()
        self.set_rect(self.placed.rect)
        self.setZValue(self.placed.layer)
        self.setOpacity(1)
        self.setVisible(not self.placed.hidden)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if self._stills:
            self._paint_stills(painter)
            return
        if isinstance(self.face, Dusk):  # it is large, and has no detail
            self._coarse = self._coarse or image_of(self.face, self._area.size(), _COARSE_SCALE)
            painter.drawImage(self._area, self._coarse)
            return
        transform = painter.worldTransform()
        turned_or_squeezed = transform.isRotating() or transform.m11() != transform.m22()
        if turned_or_squeezed or not isinstance(self.face, _Repeated):
            names = self.placed.names
            canvas = Canvas(painter, None if names is None else partial(mentions, names=names), self.placed.small_print)
            self.face.paint(canvas, self._area)
            self.links = canvas.links
            return
        area, scale, ratio = self.rect(), transform.m11(), painter.device().devicePixelRatio()
        image = shared_picture(self.face, area.width(), area.height(), -area.x(), scale, ratio)
        painter.save()
        painter.resetTransform()
        painter.drawImage(transform.map(area.topLeft()), image)
        painter.restore()

    def _paint_stills(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        scale, (was, *will_be) = pixels_to_a_unit(self.scene()), self._stills
        if self.blend < 1 or not will_be:
            painter.drawImage(self._area, was.picture(scale))
        if self.blend > 0 and will_be:
            painter.setOpacity(painter.opacity() * self.blend)
            painter.drawImage(self._area, will_be[0].picture(scale))


def pixels_to_a_unit(scene: QGraphicsScene) -> float:
    """In the view that shows it largest."""
    return max((view.transform().m11() * view.devicePixelRatioF() for view in scene.views()), default=1)


@lru_cache(maxsize=48)
def shared_picture(face: _Repeated, width: float, height: float, bleed: float, scale: float, ratio: float) -> QImage:
    image = image_of(_Inset(face, bleed), QSizeF(width, height), scale * ratio)
    image.setDevicePixelRatio(ratio)
    return image

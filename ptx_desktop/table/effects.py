"""Things that move for a moment and are gone: a picture of their own, or a stir among the table's items."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsScene

from ptx_desktop.look.canvas import Face, image_of
from ptx_desktop.look.faces.effects import Soft
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.item import Item, pixels_to_a_unit

_SOFT_PIXELS: Final = 384
_MOST_PIXELS: Final = 2400


class Pose(NamedTuple):
    """How something differs from its resting self. It turns and grows about its middle."""

    x: float = 0
    y: float = 0
    scale: float = 1
    width: float = 1  # a further scale, across only
    turn: float = 0  # in degrees
    opacity: float = 1


Path = Callable[[float], Pose]  # the pose at each share of the time, from 0 to 1


class Sprite(NamedTuple):
    """A face that is painted once, when its `delay` is over. Times are in milliseconds, at normal speed."""

    face: Face
    rect: QRectF
    path: Path
    duration: float
    delay: float = 0
    layer: float = Layer.EFFECT


class Stir(NamedTuple):
    """Moves items of the arrangement. They hold the first pose through the `delay`."""

    keys: tuple[Hashable, ...]
    path: Path
    duration: float
    delay: float = 0


Effect = Sprite | Stir


@dataclass
class _Running:
    effect: Effect
    begins: float
    duration: float
    items: list[QGraphicsItem] = field(default_factory=list)


class Effects:
    """Those under way in a scene, whose clock drives them."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._running: list[_Running] = []

    def __bool__(self) -> bool:
        return bool(self._running)

    def start(self, effects: Iterable[Effect], items: Mapping[Hashable, Item], now: float, speed: float) -> None:
        for effect in effects:
            running = _Running(effect, now + effect.delay / speed, effect.duration / speed)
            if isinstance(effect, Stir):
                running.items = [items[key] for key in effect.keys]
                self._pose(running, 0)
            self._running.append(running)

    def advance(self, now: float) -> None:
        """An endless `now` finishes them all."""
        going = []
        for running in self._running:
            share = (now - running.begins) / running.duration
            if share >= 1:
                self._finish(running)
                continue
            going.append(running)
            if share >= 0:
                self._pose(running, share)
        self._running = going

    def _pose(self, running: _Running, share: float) -> None:
        effect, pose = running.effect, running.effect.path(share)
        if isinstance(effect, Sprite) and not running.items:
            running.items = [self._draw(effect)]
        for item in running.items:
            middle = item.boundingRect().center() * item.scale()
            transform = QTransform.fromTranslate(middle.x() + pose.x, middle.y() + pose.y).rotate(pose.turn)
            item.setTransform(transform.scale(pose.scale * pose.width, pose.scale).translate(-middle.x(), -middle.y()))
            item.setOpacity(pose.opacity)

    def _draw(self, sprite: Sprite) -> QGraphicsPixmapItem:
        most = _SOFT_PIXELS if isinstance(sprite.face, Soft) else _MOST_PIXELS
        scale = min(pixels_to_a_unit(self._scene), most / max(sprite.rect.width(), sprite.rect.height()))
        item = self._scene.addPixmap(QPixmap.fromImage(image_of(sprite.face, sprite.rect.size(), scale)))
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        item.setScale(1 / scale)
        item.setPos(sprite.rect.topLeft())
        item.setZValue(sprite.layer)
        return item

    def _finish(self, running: _Running) -> None:
        for item in running.items:
            if isinstance(running.effect, Sprite):
                self._scene.removeItem(item)
            else:
                item.resetTransform()
                item.setOpacity(1)

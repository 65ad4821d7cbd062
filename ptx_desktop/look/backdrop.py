"""Puts the panorama behind a widget."""

from typing import Final, Literal, assert_never

from PySide6.QtCore import QEvent, QObject, QRect, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from ptx_desktop.look.art.cache import drawn
from ptx_desktop.look.art.easel import linear
from ptx_desktop.look.art.panorama import paint_panorama, paint_sky
from ptx_desktop.look.art.showcase import paint_showcase
from ptx_desktop.look.theme import colour, is_dark

# A title has a hand of cards, and text on its left. A view has panels on it, and a faint view tiles.
# The sky alone can have text anywhere.
Strength = Literal["title", "view", "faint", "sky"]
_WIDE: Final = 16 / 9


class Backdrop(QObject):
    """The picture is kept only while its widget is on show."""

    def __init__(self, widget: QWidget, strength: Strength) -> None:
        super().__init__(widget)
        self._strength: Strength = strength
        self._picture, self._dark = QImage(), is_dark()
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and isinstance(watched, QWidget):
            self._paint(watched)
        elif event.type() == QEvent.Type.Hide:
            self._picture = QImage()
        return False

    def _paint(self, widget: QWidget) -> None:
        pixels = widget.size() * widget.devicePixelRatioF()
        if (pixels, is_dark()) != (self._picture.size(), self._dark):
            self._picture, self._dark = drawn(pixels, self._draw), is_dark()
            self._picture.setDevicePixelRatio(widget.devicePixelRatioF())
        with QPainter(widget) as painter:
            painter.drawImage(0, 0, self._picture)

    def _draw(self, painter: QPainter, size: QSize) -> None:
        ground = "table" if is_dark() else "bar"
        match self._strength:
            case "title":
                # In a squarer window the scene runs off to the right, and so leaves the menu its room.
                size = size.expandedTo(QSize(round((size.width() + size.height() * _WIDE) / 2), 0))
                paint_panorama(painter, size, is_dark())
                reach = round(size.width() * 0.58)
                veil = ((0, 0.92), (0.62, 0.82), (0.76, 0.6), (0.9, 0.16), (1, 0))
                stops = [(place, colour(ground, opacity)) for place, opacity in veil]
                painter.fillRect(QRect(0, 0, reach, size.height()), linear((0, 0), (reach, 0), stops))
                paint_showcase(painter, size)
            case "view":
                paint_panorama(painter, size, is_dark())
            case "faint":
                paint_panorama(painter, size, is_dark())
                painter.fillRect(QRect(0, 0, size.width(), size.height()), colour(ground, 0.66 if is_dark() else 0.4))
            case "sky":
                paint_sky(painter, size, is_dark())
                painter.fillRect(QRect(0, 0, size.width(), size.height()), colour(ground, 0.8))
            case _:
                assert_never(self._strength)

"""Keeps the pictures painted last, up to a fixed amount of memory."""

import math
from collections.abc import Callable, Hashable
from typing import Final

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from ptx_desktop.look.canvas import Canvas

BUDGET_BYTES: Final = 3_000_000  # a full market at 1920×1080
_LARGEST_KEPT: Final = BUDGET_BYTES // 4
_LONGEST_SIDE: Final = 2400  # a picture zoomed beyond this is stretched
_TILTED_DETAIL: Final = 1.4  # turning a picture blurs it

Drawing = Callable[[QPainter, QSize], None]

_kept: dict[Hashable, QImage] = {}  # the longest unused first


def kept_bytes() -> int:
    return sum(map(QImage.sizeInBytes, _kept.values()))


def drawn(size: QSize, draw: Drawing) -> QImage:
    """An opaque picture, which `draw` must fill."""
    image = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        draw(painter, size)
    return image


def paint_kept(canvas: Canvas, rect: QRectF, radius: float, key: Hashable, draw: Drawing) -> None:
    """Fill `rect` with a picture drawn at the device's own pixels. Equal keys must draw alike."""
    if rect.isEmpty():
        return
    painter = canvas.painter
    scale = math.sqrt(abs(painter.deviceTransform().determinant()))
    if painter.deviceTransform().isRotating():
        scale *= _TILTED_DETAIL
    scale = min(scale, _LONGEST_SIDE / max(rect.width(), rect.height()))
    image = _picture(key, (rect.size() * scale).toSize().expandedTo(QSize(1, 1)), draw)
    # A brush gives smooth corners, where a clip would give steps. It tiles, so it overhangs by a pixel all round.
    cover = rect.adjusted(-1 / scale, -1 / scale, 1 / scale, 1 / scale) if scale else rect
    brush = QBrush(image)
    brush.setTransform(
        QTransform(cover.width() / image.width(), 0, 0, cover.height() / image.height(), cover.x(), cover.y())
    )
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawRoundedRect(rect, radius, radius)
    painter.restore()


def _picture(key: Hashable, size: QSize, draw: Drawing) -> QImage:
    key = (key, size.width(), size.height())
    if key in _kept:
        _kept[key] = _kept.pop(key)
        return _kept[key]
    image = drawn(size + QSize(2, 2), draw)
    if image.sizeInBytes() <= _LARGEST_KEPT:
        _kept[key] = image
        while kept_bytes() > BUDGET_BYTES:
            del _kept[next(iter(_kept))]
    return image

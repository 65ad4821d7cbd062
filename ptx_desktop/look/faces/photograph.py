"""An owner's pictures: those behind a card's words, and those that are its whole face."""

from pathlib import Path
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from ptx_desktop.look.canvas import Canvas
from ptx_desktop.look.pictures import PictureFile, is_whole_face, load_enlarged, load_picture

_CORNER: Final = 0.045  # of a card's shorter side


def _image(path: str) -> QImage | None:
    image = load_picture(PictureFile.at(Path(path))) if path else None
    return image if isinstance(image, QImage) else None


def paint_photograph(canvas: Canvas, area: QRectF, path: str) -> bool:
    """Fill an area with the middle of an owner's picture, and say whether there was one to draw."""
    if (image := _image(path)) is None:
        return False
    part = QRectF(QPointF(), area.size().scaled(QSizeF(image.size()), Qt.AspectRatioMode.KeepAspectRatio))
    part.moveCenter(QRectF(image.rect()).center())
    canvas.box(area, "night", 0)
    canvas.painter.drawImage(area, image, part)
    return True


def face_size(path: str, room: QSizeF) -> QSizeF | None:
    """The size at which a whole face fits. None if the picture is no whole face, or cannot be drawn."""
    image = _image(path) if is_whole_face(path) else None
    return None if image is None else QSizeF(image.size()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)


def paint_face(canvas: Canvas, rect: QRectF, path: str) -> None:
    """All of the picture, as it is. `rect` has its `face_size`."""
    if (image := _image(path)) is None:
        return
    painter = canvas.painter
    pixels = painter.deviceTransform().mapRect(rect).size().toSize()
    if pixels.height() > image.height():
        image = load_enlarged(PictureFile.at(Path(path))) or image
    if pixels.height() < image.height():  # a painter's own scaling would break up small print
        image = image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
    radius = _CORNER * min(rect.width(), rect.height())
    outline = QPainterPath()
    outline.addRoundedRect(rect, radius, radius)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    painter.drawImage(rect, image)
    painter.restore()
    canvas.box(rect, None, radius, "night", 1, opacity=0.7)

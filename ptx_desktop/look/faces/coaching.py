"""What a lesson, a tip or a hint draws over the table."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainterPath

from ptx_desktop.look.canvas import Canvas, inset
from ptx_desktop.look.faces.placard import paint_arrow
from ptx_desktop.look.theme import colour


@dataclass(frozen=True)
class Dimmer:
    """Shades an area but for its holes, and blanks a prompt that would compete with the coach."""

    area: QRectF
    holes: tuple[QRectF, ...]
    prompt: QRectF

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        shade = QPainterPath()
        shade.addRect(self.area)
        for hole in self.holes:
            light = QPainterPath()
            light.addRoundedRect(hole, 9, 9)
            shade = shade.subtracted(light)
        canvas.painter.fillPath(shade, colour("veil"))
        canvas.painter.fillRect(self.prompt, colour("bar"))


@dataclass(frozen=True)
class Spotlight:
    """A bright ring edged in black, so that it shows on anything. All of it lies within its rectangle."""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        radius = min(11.0, rect.height() / 4)
        canvas.box(rect, "hazard", radius, opacity=0.08)
        canvas.box(rect, None, radius, "black", 4.6)
        canvas.box(inset(rect, 0.6), None, radius, "hazard", 3.4)


@dataclass(frozen=True)
class DragArrow:
    """A bright arrow edged in black."""

    line: QLineF

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_arrow(canvas, self.line, "black", 8)
        shorter = QLineF(self.line)
        shorter.setLength(max(1.0, shorter.length() - 3.5))
        paint_arrow(canvas, shorter, "hazard", 4.5)


@dataclass(frozen=True)
class Sepia:
    """Tints and frames a table that shows an earlier moment."""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "gold-light", 14, opacity=0.1)
        canvas.box(rect, None, 14, "warning", 4, dashed=True)

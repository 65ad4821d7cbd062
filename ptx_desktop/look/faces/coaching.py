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
            light.addRoundedRect(hole, 12, 12)
            shade = shade.subtracted(light)
        canvas.painter.fillPath(shade, colour("veil"))
        canvas.painter.fillRect(self.prompt, colour("panel"))


@dataclass(frozen=True)
class Spotlight:
    """A bright ring edged in black, so that it shows on paper and on gold as well as on the table."""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(inset(rect, 1), None, 13, "black", 8)
        canvas.box(inset(rect, 3), None, 11, "hazard", 4)


@dataclass(frozen=True)
class DragArrow:
    """A bright arrow edged in black."""

    line: QLineF

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_arrow(canvas, self.line, "black", 8)
        shorter = QLineF(self.line)
        shorter.setLength(max(1.0, shorter.length() - 3.5))
        paint_arrow(canvas, shorter, "hazard", 4.5)

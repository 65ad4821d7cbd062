"""An icon by itself. It is the only face that the start screen loads."""

from PySide6.QtCore import QRectF

from ptx_desktop.controller.values import value
from ptx_desktop.look.canvas import Canvas


@value
class IconFace:
    name: str
    role: str = "text"
    ground: str | None = None

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self.ground:
            canvas.box(rect, self.ground, rect.height() / 5)
        canvas.icon(self.name, rect.center(), rect.height() * (0.75 if self.ground else 1), self.role)

"""The tray's places."""

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller.values import value
from ptx_desktop.look.canvas import CENTRE, LEGIBLE, Canvas, inset


@value
class Well:
    """A place to drop on. With an `icon` it is at rest; without one it has something to say."""

    text: str
    icon: str | None = None

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "raised", 9, opacity=0.5)
        if self.icon:
            canvas.icon(self.icon, rect.center() - QPointF(0, 10), 18, "muted")
            words = QRectF(rect.x() + 3, rect.center().y(), rect.width() - 6, 20)
            canvas.text(words, self.text, LEGIBLE, "muted", align=CENTRE)
        else:
            canvas.box(rect, None, 9, "accent", 1.3)
            canvas.paragraph(inset(rect, 8, 2), self.text, LEGIBLE, "text", align=CENTRE)

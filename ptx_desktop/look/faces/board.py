"""A seat's finance board and its portrait."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller.spots import BoxName
from ptx_desktop.controller.values import value
from ptx_desktop.look.art.boards import paint_board, paint_tray
from ptx_desktop.look.art.portraits import paint_portrait
from ptx_desktop.look.canvas import Canvas, inset, square
from ptx_desktop.rules.components import PlayerColour

_RADIUS: Final = 12


@value
class BoardFace:
    player: PlayerColour
    line: str | None = None

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect.translated(0, 2), "shadow", _RADIUS)
        paint_board(canvas, rect, self.player, _RADIUS)
        if self.line:
            canvas.box(inset(rect, -1), None, _RADIUS, self.line, 3)


@value
class Portrait:
    """It is `ringed` while the ideas' checklists are read for its seat."""

    player: PlayerColour
    exoglobal: bool
    computer: bool = False
    ringed: bool = False

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_portrait(canvas, rect, self.player, self.exoglobal)
        if self.ringed:
            canvas.disc(inset(rect, -3), None, "hazard", 5)
        if self.ringed or self.computer:
            badge = square(rect.bottomRight() - QPointF(7, 7), 21)
            icon, fill, ink = ("eye", "hazard", "ink") if self.ringed else ("chip", "night", "cream")
            canvas.disc(badge, fill, ink, 1)
            canvas.icon(icon, badge.center(), 15, ink)


@value
class FinanceBoxFace:
    label: str
    box: BoxName
    label_width: float
    size: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_tray(canvas, rect, self.box)
        words = QRectF(rect.x() + 6, rect.y(), self.label_width - 8, rect.height())
        canvas.condensed(words, self.label, self.size, "cream")

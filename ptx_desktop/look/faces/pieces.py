"""Cubes, disks and heat squares."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPen

from ptx_desktop.look.canvas import Canvas, inset, square
from ptx_desktop.look.theme import PLAYER_ICON, colour
from ptx_desktop.rules.components import PlayerColour, Shade


def _wood(canvas: Canvas, rect: QRectF, player: PlayerColour, radius: float) -> QRectF:
    """A piece with a lit top, a darker side and a painted shadow. Returns the top."""
    painter, paint = canvas.painter, colour(f"player-{player}")
    depth = max(2.0, rect.height() * 0.1)
    top = rect.adjusted(0, 0, 0, -depth)
    canvas.box(rect.translated(1, 1.5), "shadow", radius)
    painter.setBrush(paint.darker(165))
    painter.drawRoundedRect(rect, radius, radius)
    light = QLinearGradient(top.topLeft(), top.bottomLeft())
    light.setColorAt(0, paint.lighter(175 if player == "black" else 118))
    light.setColorAt(1, paint)
    painter.setBrush(light)
    painter.setPen(QPen(colour("white", 0.55), 1))
    painter.drawRoundedRect(inset(top, 0.5), radius, radius)
    return top


def _symbol_role(player: PlayerColour) -> str:
    return "ink" if player == "pink" else "white"


@dataclass(frozen=True)
class Cube:
    """A `rimmed` cube stands out on a field of its own colour."""

    player: PlayerColour
    rimmed: bool = False

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self.rimmed:
            canvas.box(inset(rect, -1.2), "white", rect.width() * 0.24)
        top = _wood(canvas, rect, self.player, rect.width() * 0.2)
        canvas.icon(PLAYER_ICON[self.player], top.center(), rect.width() * 0.56, _symbol_role(self.player))


@dataclass(frozen=True)
class Disk:
    """A `staffed` disk has a pale middle, on which a cube of its own colour stands out."""

    player: PlayerColour
    staffed: bool = False

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        top = _wood(canvas, rect, self.player, rect.width() / 2)
        symbol, role = PLAYER_ICON[self.player], _symbol_role(self.player)
        if not self.staffed:
            canvas.icon(symbol, top.center(), rect.width() * 0.45, role)
            return
        canvas.box(square(rect.center() - QPointF(0, 3), 28), "paper", 7)
        canvas.icon(symbol, QPointF(top.center().x(), top.bottom() - 4), 9, role)


def paint_square(canvas: Canvas, rect: QRectF, shade: Shade) -> None:
    """A black square is flat, sharp-cornered and striped, so that nobody takes it for the black player's cube."""
    if shade == "white":
        canvas.box(rect, "white", 2, "faint-ink", 1)
        return
    painter = canvas.painter
    canvas.box(rect, "black", 0)
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.setPen(QPen(colour("hazard", 0.8), 1.6))
    for step in range(1, 6):
        reach = rect.width() * step / 3
        painter.drawLine(rect.topLeft() + QPointF(reach, 0), rect.topLeft() + QPointF(0, reach))
    painter.restore()
    canvas.box(rect, None, 0, "black", 2.5)

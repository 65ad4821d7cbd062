"""Cubes and disks of stained wood, and heat squares."""

import math
from functools import cache
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from ptx_desktop.controller.values import value
from ptx_desktop.look.art.easel import Brushes, linear, polygon
from ptx_desktop.look.art.palettes import BLACK, WHITE, faded, mix
from ptx_desktop.look.canvas import Canvas, inset
from ptx_desktop.look.theme import PLAYER_ICON, colour
from ptx_desktop.rules.components import PlayerColour, Shade

_PIECE: Final = QSizeF(100, 100)  # pieces are drawn at this size, and scaled
_GRAIN_PIXELS: Final = 128
_BARE_WOOD: Final = QColor("#ecd2a4")
_CUBE_TOP: Final = QRectF(0, 0, 86, 84)
_DISK_TOP: Final = QRectF(0, 0, 100, 86)


@cache
def _grain() -> QBrush:
    """Growth rings cut at a slant, to lay over any stain."""
    image = QImage(_GRAIN_PIXELS, _GRAIN_PIXELS, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        brushes = Brushes(painter)
        for ring in range(1, 22):
            reach = ring * 7.5 + 2.5 * math.sin(ring * 2.1)
            brushes.ring((-30, 150), reach * 5, reach, faded(BLACK, 0.15 if ring % 3 else 0.07), 1.2 + ring % 3 * 0.8)
            brushes.ring((-30, 150), (reach + 3) * 5, reach + 3, faded(WHITE, 0.08), 2)
    brush = QBrush(image)
    brush.setTransform(QTransform.fromScale(_PIECE.width() / _GRAIN_PIXELS, _PIECE.height() / _GRAIN_PIXELS))
    return brush


def _stain(player: PlayerColour) -> QColor:
    """Black is lifted, so that its grain and its sides can be seen."""
    return mix(colour(f"player-{player}"), _BARE_WOOD, 0.16 if player == "black" else 0.05)


def _top(canvas: Canvas, outline: QPainterPath, stain: QColor) -> None:
    """Lit from the upper left, with the stain worn thin along its edge."""
    painter = canvas.painter
    painter.fillPath(outline, linear((10, 0), (60, 90), ((0, mix(stain, WHITE, 0.2)), (0.6, stain))))
    painter.fillPath(outline, _grain())
    edge = linear((0, 0), (60, 90), ((0, mix(stain, WHITE, 0.65)), (1, mix(stain, _BARE_WOOD, 0.4))))
    painter.strokePath(outline, QPen(QBrush(edge), 3.5))


def _stamp(canvas: Canvas, player: PlayerColour, centre: QPointF, size: float) -> None:
    """The symbol that tells the colours apart, pressed into the wood."""
    role, lip = ("ink", "white") if player == "pink" else ("paper", "black")
    canvas.icon(PLAYER_ICON[player], centre + QPointF(0, 2.5 if player == "pink" else -2.5), size, lip, 0.5)
    canvas.icon(PLAYER_ICON[player], centre, size, role)


@value
class Cube:
    """A `rimmed` cube stands out on a field of its own colour."""

    player: PlayerColour
    rimmed: bool = False

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        stain, brushes = _stain(self.player), Brushes(canvas.painter)
        body = ((3, 3), (84, 3), (97, 17), (97, 97), (16, 97), (3, 82))
        with canvas.fitting(_PIECE, rect):
            brushes.line([(x + 3, y + 4) for x, y in body[2:]], colour("shadow"), 8)
            if self.rimmed:
                brushes.line((*body, body[0]), colour("white"), 22 if self.player == "black" else 15)
            elif self.player == "black":
                brushes.line((*body, body[0]), _BARE_WOOD, 13)
            brushes.line((*body, body[0]), mix(stain, BLACK, 0.55), 6)
            brushes.shape(body, mix(stain, BLACK, 0.45))
            brushes.shape(((84, 4), (98, 18), (98, 98), (82, 80)), mix(stain, BLACK, 0.24))
            brushes.fill_with(_grain())
            canvas.painter.drawPolygon(polygon(body))
            top = QPainterPath()
            top.addRoundedRect(inset(_CUBE_TOP, 1.75), 7, 7)
            _top(canvas, top, stain)
            _stamp(canvas, self.player, _CUBE_TOP.center(), 52)


@value
class Disk:
    """Under a cube of its own colour its middle is bare wood. Under a rival's it keeps its colour, to be told apart."""

    player: PlayerColour
    staff: PlayerColour | None = None

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        stain, brushes, centre = _stain(self.player), Brushes(canvas.painter), _DISK_TOP.center()
        with canvas.fitting(_PIECE, rect):
            brushes.oval((52, 60), 50, 43, colour("shadow"))
            if self.player == "black":  # or it would be lost on a dark placard
                for y in (43, 57):
                    brushes.oval((50, y), 54, 47, _BARE_WOOD)
            turned = ((0, mix(stain, BLACK, 0.5)), (0.3, mix(stain, BLACK, 0.2)), (1, mix(stain, BLACK, 0.62)))
            brushes.oval((50, 57), 50, 43, linear((0, 0), (100, 0), turned))
            canvas.painter.drawRect(0, 43, 100, 14)
            top = QPainterPath()
            top.addEllipse(inset(_DISK_TOP, 1.75))
            _top(canvas, top, stain)
            if self.staff == self.player:
                brushes.oval((centre.x(), centre.y()), 41, 35, _BARE_WOOD)
                brushes.oval((centre.x(), centre.y()), 41, 35, _grain())
            if self.staff:
                _stamp(canvas, self.player, QPointF(centre.x(), 89), 21)
            else:
                brushes.ring((centre.x(), centre.y()), 38, 32, faded(BLACK, 0.22), 2.5)
                _stamp(canvas, self.player, centre, 44)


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

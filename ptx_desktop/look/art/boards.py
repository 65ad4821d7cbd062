"""A finance board's surface, and the trays sunk into it."""

from typing import Final, Literal

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from ptx_desktop.look.art.cache import paint_kept
from ptx_desktop.look.art.easel import Brushes, linear
from ptx_desktop.look.art.palettes import BLACK, WHITE, faded, mix
from ptx_desktop.look.canvas import Canvas, inset
from ptx_desktop.rules.components import PlayerColour

Row = Literal["capital", "wealth", "debt"]

_LEATHER: Final[dict[PlayerColour, str]] = {"blue": "#1b3580", "black": "#363b48", "pink": "#6a2854", "red": "#701c26"}
_FELT: Final[dict[Row, str]] = {"capital": "#14452f", "wealth": "#463c16", "debt": "#4c1a22"}


def paint_board(canvas: Canvas, rect: QRectF, player: PlayerColour, radius: float = 0) -> None:
    """Dyed in the player's colour and engraved like a banknote. Calm all over."""
    dye = QColor(_LEATHER[player])

    def draw(painter: QPainter, size: QSize) -> None:
        brushes, width, height = Brushes(painter), size.width(), size.height()
        stops = ((0, dye), (0.55, mix(dye, BLACK, 0.5)), (1, mix(dye, BLACK, 0.68)))
        brushes.boxes([(0, 0, width, height)], linear((0, 0), (width * 0.45, height * 1.1), stops))
        for ring in range(1, 13):
            for centre in ((width * 0.98, -height * 0.1), (width * 0.72, -height * 0.3)):
                brushes.ring(centre, ring * width / 22, ring * width / 22, faded(WHITE, 0.035), 1)

    paint_kept(canvas, rect, radius, ("board", player), draw)
    canvas.painter.save()
    bevel = ((0, faded(WHITE, 0.24)), (0.3, faded(WHITE, 0.08)), (1, faded(WHITE, 0.05)))
    Brushes(canvas.painter).stroke_with(linear((0, rect.top()), (0, rect.bottom()), bevel), 1)
    canvas.painter.drawRoundedRect(inset(rect, 0.5), radius, radius)
    canvas.painter.restore()


def paint_tray(canvas: Canvas, rect: QRectF, row: Row) -> None:
    """Lined with felt, with a shadow under its upper lip and a light on its lower one."""
    painter, felt, radius = canvas.painter, QColor(_FELT[row]), min(7.0, rect.height() / 4)
    painter.save()
    brushes = Brushes(painter)
    brushes.fill_with(faded(WHITE, 0.14))
    painter.drawRoundedRect(rect.translated(0, 1), radius, radius)
    stops = ((0, mix(felt, BLACK, 0.7)), (0.22, mix(felt, BLACK, 0.15)), (1, felt))
    brushes.fill_with(linear((0, rect.top()), (0, rect.bottom()), stops))
    painter.drawRoundedRect(rect, radius, radius)
    painter.restore()

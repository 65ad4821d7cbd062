"""The four roles and the Exoglobals."""

from typing import Final, NamedTuple

from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QColor, QImageReader, QPainter

from ptx_desktop.bundled import bundled
from ptx_desktop.look.art.cache import paint_kept
from ptx_desktop.look.art.easel import Brushes
from ptx_desktop.look.canvas import Canvas, inset, square
from ptx_desktop.rules.components import PlayerColour

_ROLES: Final[dict[PlayerColour, str]] = {"blue": "blogger", "black": "colonel", "pink": "citizen", "red": "doctor"}
_RIMS: Final[dict[PlayerColour, str]] = {"blue": "#4d82ff", "black": "#9aa3b5", "pink": "#f58bc4", "red": "#f0444f"}
_TINT: Final = b"#00ffff"  # stands for the player's colour in the drawings


def paint_portrait(canvas: Canvas, rect: QRectF, player: PlayerColour, exoglobal: bool = False) -> None:
    """Round, and ringed in the player's colour."""
    name, rim = "exoglobal" if exoglobal else _ROLES[player], _RIMS[player]

    def draw(painter: QPainter, size: QSize) -> None:
        drawing = (bundled("resources") / "portraits" / f"{name}.svg").read_bytes().replace(_TINT, rim.encode())
        source = QBuffer()
        source.setData(drawing)
        reader = QImageReader(source, b"svg")
        reader.setScaledSize(size)
        painter.drawImage(0, 0, reader.read())

    rect = square(rect.center(), min(rect.width(), rect.height()))
    ring = max(1.5, rect.width() * 0.04)
    paint_kept(canvas, inset(rect, ring / 2), rect.width() / 2, (name, player), draw)
    canvas.painter.save()
    Brushes(canvas.painter).stroke_with(QColor(rim), ring)
    canvas.painter.drawEllipse(inset(rect, ring / 2))
    canvas.painter.restore()


class Portrait(NamedTuple):
    player: PlayerColour
    exoglobal: bool = False

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_portrait(canvas, rect, self.player, self.exoglobal)

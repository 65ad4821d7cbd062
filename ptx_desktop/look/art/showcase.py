"""A hand of ideas, fanned over the panorama's sun."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from ptx_desktop.look.art import innards, lands, lights, skies, worlds
from ptx_desktop.look.art.illustration import Illustration
from ptx_desktop.look.art.panorama import SUN_ACROSS
from ptx_desktop.look.canvas import Canvas, inset, square
from ptx_desktop.look.theme import COLOUR_ICON
from ptx_desktop.rules.components import Colour

_IDEAS: Final[dict[Colour, Illustration]] = {
    "gold": Illustration(("gold", "gold"), "dusk", skies.motes, lights.nucleus, innards.cells, ("dna",)),
    "green": Illustration(("green", "gold"), "dusk", skies.rays, lights.haloed_sun, lands.terraces, ("sprout",)),
    "blue": Illustration(("blue", "blue"), "night", skies.network, lights.dial, innards.grid, ("brain",)),
    "orange": Illustration(("orange", "blue"), "dusk", skies.comets, lights.moon, worlds.limb, ("rocket-launch",)),
}
_UNITS: Final = 1000  # in the panorama's height
_CARD: Final = QRectF(-76, -640, 152, 208)  # from the point about which the hand is fanned
_PIVOT_LEVEL: Final = 755
_FAN_DEGREES: Final = 14.5
_NARROWEST: Final = 1.85  # in a window of a squarer shape than this, the hand shrinks


def paint_showcase(painter: QPainter, size: QSize) -> None:
    canvas, scale = Canvas(painter), min(size.height(), size.width() / _NARROWEST) / _UNITS
    for index, (discipline, idea) in enumerate(_IDEAS.items()):
        painter.save()
        painter.translate(size.width() * SUN_ACROSS, size.height() * _PIVOT_LEVEL / _UNITS)
        painter.scale(scale, scale)
        painter.rotate((index - 1.5) * _FAN_DEGREES)
        canvas.box(inset(_CARD, -2).translated(-2, 5), "shadow", 15)
        canvas.box(_CARD, discipline, 13, f"{discipline}-light", 1.5)
        picture = _CARD.adjusted(7, 34, -7, -7)
        idea.paint(canvas, picture, 8, focus=square(picture.center() - QPointF(0, 4), 108), vivid=True)
        canvas.icon(COLOUR_ICON[discipline], _CARD.topLeft() + QPointF(21, 18), 22, f"on-{discipline}")
        painter.restore()

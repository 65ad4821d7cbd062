"""The four spheres as places, behind their placards."""

from typing import Final

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from ptx_desktop.look.art import cities, innards, lands, lights, skies, worlds
from ptx_desktop.look.art.cache import paint_kept
from ptx_desktop.look.art.illustration import Illustration
from ptx_desktop.look.art.palettes import faded
from ptx_desktop.look.canvas import Canvas
from ptx_desktop.rules.components import Sphere

PLACES: Final[dict[Sphere, Illustration]] = {
    "first-world": Illustration(("gold", "gold"), "dusk", skies.searchlights, lights.sun, cities.metropolis),
    "developing-world": Illustration(("green", "gold"), "dawn", skies.birds, lights.haloed_sun, lands.terraces),
    "cloud": Illustration(("blue", "blue"), "night", skies.network, lights.banded_sun, innards.grid),
    "space": Illustration(("orange", "orange"), "night", skies.orbits, lights.ringed_planet, worlds.limb),
}
_VEIL: Final = QColor(104, 104, 104)  # multiplied in, so that even white is calm
_LIFT: Final = 0.3  # how much of the sky's colour is then given back


def paint_place(canvas: Canvas, rect: QRectF, sphere: Sphere, radius: float = 0) -> None:
    """Calm all over."""

    def draw(painter: QPainter, size: QSize) -> None:
        side = min(size.height() * 0.6, size.width() * 0.5)
        focus = QRectF((size.width() - side) / 2, size.height() * 0.58 - side / 2, side, side)
        easel = PLACES[sphere].paint_scene(painter, size, focus, "vivid")
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        easel.wash(_VEIL)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        easel.wash(faded(easel.palette.sky, _LIFT))

    paint_kept(canvas, rect, radius, sphere, draw)

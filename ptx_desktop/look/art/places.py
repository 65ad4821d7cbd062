"""The four spheres as places, behind their placards."""

from typing import Final

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from ptx_desktop.look.art import cities, innards, lands, lights, skies, worlds
from ptx_desktop.look.art.cache import paint_kept
from ptx_desktop.look.art.easel import HEIGHT, linear
from ptx_desktop.look.art.illustration import Illustration
from ptx_desktop.look.art.palettes import CALM_LUMINANCE, WHITE, calmed, faded, mix
from ptx_desktop.look.canvas import Canvas
from ptx_desktop.rules.components import Sphere

_BRIGHT: Final = 0.3  # as a luminance
PLACES: Final[dict[Sphere, Illustration]] = {
    "first-world": Illustration(("gold", "gold"), "dusk", skies.searchlights, lights.sun, cities.metropolis),
    "developing-world": Illustration(("green", "gold"), "dawn", skies.birds, lights.haloed_sun, lands.terraces),
    "cloud": Illustration(("blue", "blue"), "night", skies.network, lights.banded_sun, innards.grid),
    "space": Illustration(("orange", "orange"), "night", skies.orbits, lights.ringed_planet, worlds.limb),
}


def paint_place(canvas: Canvas, rect: QRectF, sphere: Sphere, radius: float = 0, bright: bool = False) -> None:
    """Calm all over, unless it is `bright`: then text needs a shade under it."""

    def draw(painter: QPainter, size: QSize) -> None:
        side = min(size.height() * 0.62, size.width() * 0.45)
        focus = QRectF((size.width() - side) / 2, size.height() * 0.56 - side / 2, side, side)
        easel = PLACES[sphere].paint_scene(painter, size, focus, "vivid")
        palette = easel.palette
        # Multiplied by a calm colour, even white is calm.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        easel.wash(calmed(mix(palette.blaze, WHITE, 0.6), _BRIGHT if bright else CALM_LUMINANCE))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        easel.wash(linear((0, 0), (0, HEIGHT), ((0, faded(palette.sky, 0.3)), (1, faded(palette.haze, 0.26)))))

    paint_kept(canvas, rect, radius, (sphere, bright), draw)

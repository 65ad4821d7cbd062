"""Each regime's banner, and the light that it throws on the table."""

from functools import lru_cache
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from ptx_desktop.look.art import cities, events, innards, lights, skies
from ptx_desktop.look.art.cache import drawn
from ptx_desktop.look.art.easel import HEIGHT, linear
from ptx_desktop.look.art.illustration import Illustration
from ptx_desktop.look.art.palettes import WHITE, calmed, faded, mix
from ptx_desktop.look.canvas import square
from ptx_desktop.look.theme import colour
from ptx_desktop.rules.components import Regime

_BANNERS: Final[dict[Regime, Illustration]] = {
    "globalization": Illustration(("teal", "gold"), "dusk", skies.clouds, lights.sun, cities.harbour, ("earth",)),
    "transbiology": Illustration(("gold", "green"), "dawn", skies.motes, lights.nucleus, innards.helix, ("dna",)),
    "group-dynamics": Illustration(
        ("green", "gold"), "dusk", skies.rays, lights.haloed_sun, cities.crowd, ("account-group",)
    ),
    "computing": Illustration(("blue", "blue"), "night", skies.network, lights.dial, innards.grid, ("cloud",)),
    "assembly": Illustration(
        ("orange", "gold"), "dawn", skies.billows, lights.banded_sun, cities.works, ("robot-industrial",)
    ),
    "paradigm-shift": Illustration(
        ("violet", "teal"), "dusk", events.shock_wave, lights.eclipse, cities.spires, ("creation",)
    ),
}
_TEXTURE: Final = QSize(960, 540)
_FOOT: Final = 0.36  # of the height
_DARK_EDGE: Final = 0.055  # a luminance on which muted text can still be read


def regime_illustration(regime: Regime) -> Illustration:
    return _BANNERS[regime]


def regime_glow(regime: Regime) -> QColor:
    return _BANNERS[regime].palette.blaze


def table_brush(regime: Regime, rect: QRectF) -> QBrush:
    """The table in the theme in use, stretched over `rect`. The theme's text can be read anywhere on it."""
    brush = QBrush(_table_light(regime, colour("table").rgb()))
    across, down = rect.width() / _TEXTURE.width(), rect.height() / _TEXTURE.height()
    brush.setTransform(QTransform(across, 0, 0, down, rect.x(), rect.y()))
    return brush


@lru_cache(maxsize=1)
def _table_light(regime: Regime, table_rgb: int) -> QImage:
    table, banner = QColor(table_rgb), _BANNERS[regime]
    palette, light = banner.palette, table.lightnessF() > 0.5
    middle = mix(mix(table, WHITE, 0.75), palette.sun, 0.3) if light else mix(table, palette.sky, 0.3)
    edge = mix(mix(WHITE, palette.sun, 0.5), palette.blaze, 0.27) if light else calmed(palette.blaze, _DARK_EDGE)

    def draw(painter: QPainter, size: QSize) -> None:
        """The banner's scene runs along the foot, and the regime's colour comes in from the sides."""
        width, height = size.width(), size.height()
        foot = QRectF(0, height * (1 - _FOOT), width, height * _FOOT)
        painter.fillRect(QRectF(0, 0, width, height), middle)
        painter.save()
        painter.setClipRect(foot)
        painter.translate(foot.topLeft())
        focus = square(QPointF(width / 2, foot.height() * 0.66), foot.height() * 0.6)
        easel = banner.paint_scene(painter, foot.size().toSize(), focus, "vivid")
        easel.wash(
            linear(
                (0, 0),
                (0, HEIGHT),
                ((0.05, middle), (0.5, faded(middle, 0.85)), (1, faded(middle, 0.87 if light else 0.78))),
            )
        )
        painter.restore()
        sides = ((0, faded(edge, 0.75)), (0.3, faded(edge, 0.12)), (0.7, faded(edge, 0.12)), (1, faded(edge, 0.75)))
        painter.fillRect(QRectF(0, 0, width, height), linear((0, 0), (width, 0), sides))

    return drawn(_TEXTURE, draw)

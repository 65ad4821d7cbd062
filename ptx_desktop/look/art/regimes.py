"""Each regime's banner, and the light that it throws on the table."""

from functools import lru_cache
from typing import Final

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from ptx_desktop.look.art import cities, events, innards, lights, skies
from ptx_desktop.look.art.cache import drawn
from ptx_desktop.look.art.illustration import Illustration
from ptx_desktop.look.art.palettes import WHITE, faded, mix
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

    def draw(painter: QPainter, size: QSize) -> None:
        side = size.height() * 0.5
        focus = QRectF((size.width() - side) / 2, size.height() * 0.35, side, side)
        easel = banner.paint_scene(painter, size, focus, "vivid")
        if table.lightnessF() > 0.5:
            easel.wash(faded(mix(mix(table, WHITE, 0.6), banner.palette.sun, 0.3), 0.86))
        else:
            easel.wash(faded(mix(table, banner.palette.sky, 0.25), 0.84))

    return drawn(_TEXTURE, draw)

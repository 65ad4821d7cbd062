"""Each regime's banner, and the light that it throws on the table."""

from functools import lru_cache
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from ptx_desktop.look.art import cities, events, innards, lights, skies
from ptx_desktop.look.art.cache import drawn
from ptx_desktop.look.art.easel import HEIGHT, Easel, linear
from ptx_desktop.look.art.illustration import Illustration
from ptx_desktop.look.art.palettes import WHITE, Palette, calmed, faded, mix
from ptx_desktop.look.art.panorama import SHORE, skyline, waterline
from ptx_desktop.look.canvas import square
from ptx_desktop.look.theme import colour
from ptx_desktop.rules.components import Regime

_BANNERS: Final[dict[Regime, Illustration]] = {
    "globalization": Illustration(("teal", "gold"), "dusk", skies.clouds, lights.moon, cities.harbour, ("earth",)),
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
_TEXTURE: Final = QSize(960, 540)  # stretched, it is a little out of focus, and so stays behind the cards
_LIGHT: Final = QRectF(495, 200, 220, 220)  # where the market is emptiest
_BRIGHTEST: Final = 0.36  # as a luminance, in the dark theme
_HUSH: Final = 0.52  # how much of the table's own colour lies over the scene, so that no regime is loud
_FOREGROUND: Final = 0.42  # of the height


def regime_illustration(regime: Regime) -> Illustration:
    return _BANNERS[regime]


def regime_glow(regime: Regime) -> QColor:
    return _BANNERS[regime].palette.blaze


def table_brush(regime: Regime, rect: QRectF) -> QBrush:
    """The table in the theme in use, stretched over `rect`. No text may lie on it."""
    brush = QBrush(_table_light(regime, colour("table").rgb()))
    across, down = rect.width() / _TEXTURE.width(), rect.height() / _TEXTURE.height()
    brush.setTransform(QTransform(across, 0, 0, down, rect.x(), rect.y()))
    return brush


@lru_cache(maxsize=1)
def _table_light(regime: Regime, table_rgb: int) -> QImage:
    table, banner = QColor(table_rgb), _BANNERS[regime]
    palette = banner.palette
    pale = table.lightnessF() > 0.5
    if pale:
        palette = _by_day(palette)

    def draw(painter: QPainter, size: QSize) -> None:
        """The city across the bay, under the banner's sky and light, and the banner's own ground in front."""
        painter.save()
        easel = Easel(painter, size, palette, regime, _LIGHT, "vivid")
        easel.wash(linear((0, 0), (0, SHORE), ((0, palette.zenith), (0.55, palette.sky), (1, palette.haze))))
        easel.glow(easel.sun, 62, palette.blaze, 0.9)
        easel.discs(((x, y, 0.16) for x, y in easel.scatter(40, 0, 60)), WHITE)
        banner.sky(easel)
        banner.light(easel)
        skyline(easel)
        easel.wash(linear((0, SHORE), (0, HEIGHT), ((0, easel.tone(0.1)), (1, easel.tone(0.8)))), SHORE + 1)
        waterline(easel)
        painter.restore()
        foot = QSize(size.width(), round(size.height() * _FOREGROUND))
        painter.save()
        painter.translate(0, size.height() - foot.height())
        focus = square(QPointF(_LIGHT.center().x(), foot.height() / 2), foot.height() / 2)
        banner.ground(Easel(painter, foot, palette, regime, focus, "vivid"))
        painter.restore()
        whole = QRectF(0, 0, size.width(), size.height())
        painter.fillRect(whole, faded(mix(table, WHITE, 0.5) if pale else palette.sky, 0.3))
        if not pale:  # multiplying keeps the colours rich, where a dark veil would make them grey
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            painter.fillRect(whole, calmed(mix(palette.blaze, WHITE, 0.62), _BRIGHTEST))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.fillRect(whole, faded(table, _HUSH))

    return drawn(_TEXTURE, draw)


def _by_day(night: Palette) -> Palette:
    return night._replace(
        zenith=mix(night.blaze, WHITE, 0.45),
        sky=mix(night.blaze, WHITE, 0.62),
        haze=mix(night.sun, WHITE, 0.4),
        blaze=mix(night.blaze, night.sun, 0.7),
        sun=mix(night.sun, WHITE, 0.7),
        land=mix(night.sky, night.blaze, 0.3),
    )

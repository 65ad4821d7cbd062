"""The colours of a picture: one set for each discipline at each hour."""

from functools import cache, lru_cache
from typing import Final, Literal, NamedTuple

from PySide6.QtGui import QColor

from ptx_desktop.rules.components import Colour

Hour = Literal["dawn", "dusk", "night", "storm"]
Hue = Colour | Literal["violet", "teal"]

CALM_LUMINANCE: Final = 0.145  # near-white text has a contrast of 4.5 on anything up to 0.16

# The top of the sky, its middle, the horizon, and the sun.
_SKIES: Final[dict[Hue, dict[Hour, str]]] = {
    "gold": {
        "dawn": "#1c1440 #4c2a48 #f0961a #ffd257",
        "dusk": "#101a3c #333454 #e8a028 #ffc964",
        "night": "#090b26 #211f48 #d09a28 #ffe08a",
        "storm": "#140e18 #3a2424 #e0900c #ffc933",
    },
    "green": {
        "dawn": "#07262b #12523f #62b548 #dcf57e",
        "dusk": "#0a1f38 #0e4c52 #2cb283 #b4f7a8",
        "night": "#050f24 #09323f #149578 #8cf5cb",
        "storm": "#0c1715 #24402a #7ba030 #d7ee62",
    },
    "blue": {
        "dawn": "#0a1a48 #164a96 #2fa6ee #a5ecff",
        "dusk": "#111248 #2c3a9c #4f8df5 #a9d8ff",
        "night": "#050924 #101f62 #2462dc #7fd0ff",
        "storm": "#0c0e24 #2c2c6c #6f6ce0 #b9c2ff",
    },
    "orange": {
        "dawn": "#2c1230 #7a2538 #f56a26 #ffc06e",
        "dusk": "#1d1040 #641e54 #ee5238 #ffab6b",
        "night": "#0f0a26 #3b1640 #cf482e #ff9d5c",
        "storm": "#19090e #551518 #e2450f #ff9a3c",
    },
    "violet": {
        "dawn": "#1b1145 #4d2584 #d055b8 #ffc2e6",
        "dusk": "#130e3a #43207c #b04ad8 #f2c0ff",
        "night": "#0a0824 #271760 #7a45e0 #d3bcff",
        "storm": "#140a20 #47164e #c8368c #ffb0d2",
    },
    "teal": {
        "dawn": "#0a1a38 #15466a #2aa9b8 #ffe6b0",
        "dusk": "#071a3c #0f4674 #1fb0d4 #c4f4ff",
        "night": "#060e20 #0f2c48 #1f84a0 #b4f0f5",
        "storm": "#0c131c #25384a #6890a8 #d4e8f5",
    },
}
_GLEAMS: Final[dict[Hue, str]] = {
    "gold": "#ffd666",
    "green": "#8cf2b0",
    "blue": "#8ad8ff",
    "orange": "#ffa56b",
    "violet": "#e3b8ff",
    "teal": "#8ff0e8",
}
WHITE: Final = QColor("#fffaf0")
BLACK: Final = QColor("#04050c")


class Palette(NamedTuple):
    zenith: QColor
    sky: QColor
    haze: QColor  # the horizon, as bright as text allows
    blaze: QColor  # the same at full strength
    sun: QColor
    land: QColor
    gleam: QColor  # windows and lit edges, in the second hue


def mix(first: QColor, second: QColor, share: float) -> QColor:
    """`share` of the way from the first to the second. Not to be changed in place."""
    return _mixed(first.rgb(), second.rgb(), share)


@lru_cache(maxsize=1024)
def _mixed(first: int, second: int, share: float) -> QColor:
    channels = zip(first.to_bytes(4)[1:], second.to_bytes(4)[1:], strict=True)
    red, green, blue = (round(start + (end - start) * share) for start, end in channels)
    return QColor(red, green, blue)


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def luminance(colour: QColor) -> float:
    """As WCAG defines it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (colour.redF(), colour.greenF(), colour.blueF())
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def calmed(colour: QColor, most: float = CALM_LUMINANCE) -> QColor:
    """Darkened until near-white text can be read on it."""
    while luminance(colour) > most:
        colour = colour.darker(104)
    return colour


@cache
def palette_of(hue: Hue, hour: Hour, second: Hue) -> Palette:
    zenith, sky, blaze, sun = (QColor(name) for name in _SKIES[hue][hour].split())
    return Palette(zenith, sky, calmed(blaze), blaze, sun, mix(zenith, BLACK, 0.55), QColor(_GLEAMS[second]))

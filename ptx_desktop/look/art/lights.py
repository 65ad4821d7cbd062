"""The light that an emblem stands against. Each stays inside the easel's circle, since it is too bright for text."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath

from ptx_desktop.look.art.easel import Easel, around, linear, radial
from ptx_desktop.look.art.palettes import WHITE, faded, mix

_FILL = 0.94  # the share of the circle that a round light fills


def sun(easel: Easel) -> None:
    (x, y), radius, palette = easel.sun, easel.radius * _FILL, easel.palette
    stops = ((0, mix(palette.sun, WHITE, 0.35)), (0.45, palette.sun), (1, palette.blaze))
    easel.oval(easel.sun, radius, radius, linear((x, y - radius), (x, y + radius * 0.8), stops))


def banded_sun(easel: Easel) -> None:
    sun(easel)
    (x, y), radius = easel.sun, easel.radius
    bands = [(x - radius, y + radius * (0.19 * band - 0.42), 2 * radius, 0.6 + band * 0.55) for band in range(6)]
    easel.boxes(bands, easel.palette.haze)


def haloed_sun(easel: Easel) -> None:
    palette = easel.palette
    for share, colour in ((0.99, faded(palette.blaze, 0.55)), (0.86, mix(palette.blaze, palette.sun, 0.4))):
        easel.oval(easel.sun, easel.radius * share, easel.radius * share, colour)
    easel.oval(easel.sun, easel.radius * 0.72, easel.radius * 0.72, palette.sun)


def _globe(easel: Easel, lit: QColor, dark: QColor, share: float = _FILL) -> None:
    (x, y), radius = easel.sun, easel.radius * share
    easel.oval(
        easel.sun, radius, radius, radial((x - radius * 0.4, y - radius * 0.5), radius * 1.7, ((0, lit), (1, dark)))
    )


def moon(easel: Easel) -> None:
    palette = easel.palette
    _globe(easel, mix(palette.sun, WHITE, 0.55), palette.blaze)
    craters = (
        (
            *around(easel.sun, easel.radius * easel.between(0.55, 0.72), turn * 0.9),
            easel.radius * easel.between(0.06, 0.17),
        )
        for turn in range(7)
    )
    easel.discs(craters, faded(palette.haze, 0.28))


def earth(easel: Easel) -> None:
    (x, y), radius = easel.sun, easel.radius * _FILL
    _globe(easel, QColor("#7fd6ff"), QColor("#123f9e"))
    outline = QPainterPath()
    outline.addEllipse(QPointF(x, y), radius - 0.4, radius - 0.4)
    easel.painter.save()
    easel.painter.setClipPath(outline)
    for turn in range(4):
        centre = around(easel.sun, radius * 0.7, turn * 1.6 + easel.between(0, 0.6))
        coast = [around(centre, radius * easel.between(0.22, 0.48), math.tau * step / 13) for step in range(13)]
        easel.shape(coast, faded(QColor("#6fd98a"), 0.75))
    wisps = [(x + radius * easel.between(-1, 0.5), y + radius * (0.3 * row - 0.75)) for row in range(6)]
    easel.lines((((x, y), (x + radius * 0.5, y - 1)) for x, y in wisps), faded(WHITE, 0.5), radius * 0.07)
    easel.painter.restore()
    easel.ring(easel.sun, radius, radius, QColor("#b5e9ff"), radius * 0.04)


def ringed_planet(easel: Easel) -> None:
    palette, radius, painter = easel.palette, easel.radius, easel.painter
    _globe(easel, palette.sun, palette.haze, 0.8)
    painter.save()
    painter.translate(*easel.sun)
    painter.rotate(-38)
    for reach, width in ((0.95, 0.07), (0.84, 0.03)):
        easel.ring((0, 0), radius * reach * 1.12, radius * reach * 0.36, faded(palette.gleam, 0.85), radius * width)
    painter.restore()


def eclipse(easel: Easel) -> None:
    palette, radius = easel.palette, easel.radius
    stops = ((0.74, WHITE), (0.82, palette.sun), (0.9, faded(palette.blaze, 0.7)), (1, faded(palette.blaze, 0)))
    easel.oval(easel.sun, radius, radius, radial(easel.sun, radius, stops))
    easel.oval(easel.sun, radius * 0.76, radius * 0.76, mix(palette.zenith, palette.sky, 0.4))
    easel.glow(around(easel.sun, radius * 0.78, -math.pi / 4), radius * 0.36, WHITE, 1)


def dial(easel: Easel) -> None:
    """A glowing instrument."""
    palette, radius = easel.palette, easel.radius
    easel.oval(
        easel.sun, radius * 0.76, radius * 0.76, radial(easel.sun, radius, ((0, palette.sun), (0.8, palette.blaze)))
    )
    angles = [math.tau * tick / 36 for tick in range(36)]
    ticks = ((around(easel.sun, radius * 0.83, angle), around(easel.sun, radius * 0.89, angle)) for angle in angles)
    easel.lines(ticks, palette.gleam, radius * 0.03)
    easel.ring(easel.sun, radius * 0.96, radius * 0.96, faded(palette.sun, 0.8), radius * 0.025)


def hexagon(easel: Easel) -> None:
    (x, y), palette, radius = easel.sun, easel.palette, easel.radius

    def corners(share: float) -> list[tuple[float, float]]:
        return [around(easel.sun, radius * share, math.tau * (turn + 0.5) / 6) for turn in range(7)]

    easel.shape(corners(0.86), linear((x, y - radius), (x, y + radius), ((0, palette.sun), (0.8, palette.blaze))))
    easel.line(corners(0.97), faded(palette.gleam, 0.9), radius * 0.035)


def nucleus(easel: Easel) -> None:
    """A living cell."""
    palette, radius, start = easel.palette, easel.radius, easel.between(0, math.tau)
    angles = [math.tau * step / 40 for step in range(41)]
    wall = [around(easel.sun, radius * (0.9 + 0.05 * math.sin(5 * angle + start)), angle) for angle in angles]
    easel.shape(wall, radial(easel.sun, radius, ((0.2, palette.sun), (0.95, palette.blaze))))
    easel.line(wall, palette.sun, radius * 0.05)
    grains = ((*around(easel.sun, radius * 0.73, angle), radius * easel.between(0.02, 0.06)) for angle in angles[::3])
    easel.discs(grains, faded(WHITE, 0.55))

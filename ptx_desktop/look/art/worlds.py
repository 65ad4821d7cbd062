"""Beyond the Earth."""

import math
from typing import Final

from PySide6.QtGui import QColor

from ptx_desktop.look.art.easel import HEIGHT, Easel, Point, around, linear
from ptx_desktop.look.art.lands import mesas, water
from ptx_desktop.look.art.palettes import mix

_REGOLITH: Final = QColor("#585a6c")


def limb(easel: Easel) -> None:
    """A planet's night side, from orbit."""
    middle, bend = easel.width * easel.between(0.4, 0.65), 22 / (easel.width * 0.6) ** 2

    def edge(x: float) -> float:
        return 77 + bend * (x - middle) ** 2

    outline = easel.trace(edge)
    for width, strength in ((9, 0.18), (4.5, 0.35), (1.8, 1)):
        easel.line(outline, easel.gleam(strength), width)
    easel.ground(outline, 0.85)
    towns = [(x + easel.between(-5, 5), y + easel.between(-2, 2)) for x, y in easel.scatter(6, 5, 22) for _ in range(6)]
    easel.discs(((x, edge(x) + y, easel.between(0.25, 0.6)) for x, y in towns), easel.sunlit())


def station(easel: Easel) -> None:
    limb(easel)
    painter = easel.painter
    painter.save()
    painter.translate(easel.sun[0] - easel.radius - 30, 70)
    painter.rotate(easel.between(-22, -10))
    wings = [(x, y, 5.5, 10) for x in (-27, -20, 14.5, 21.5) for y in (-11.5, 1.5)]
    easel.boxes([*wings, (-28, -0.7, 56, 1.4), (-8, -2.6, 16, 5.2), (-2, -8, 4, 15)], easel.tone(1))
    easel.boxes(((x + 0.7, y + 0.8 + 3 * cell, 4.1, 2.3) for x, y, _, _ in wings for cell in range(3)), easel.tone(0))
    painter.restore()


def _domes(easel: Easel, level: float) -> None:
    for x in easel.along(46, 0.5):
        size = easel.between(8, 13) * easel.rise(x)
        dome = [around((x, level), size, -math.pi * step / 12) for step in range(13)]
        easel.shape(dome, easel.gleam(0.55))
        ribs = [((x + size * share, level), dome[6]) for share in (-0.55, 0, 0.55)]
        easel.lines([*ribs, (dome[2], dome[10])], easel.tone(0.9), 0.45)
        easel.line(dome, easel.gleam(), 0.6)
        easel.boxes([(x - size - 1, level - 0.5, size * 3, 2.2)], easel.tone(1))


def craters(easel: Easel) -> None:
    dust = mix(easel.tone(0.2), _REGOLITH, 0.7)
    easel.ground([(x, 76 + easel.between(-4, 2)) for x in easel.along(9)], 0.6, rim=0.6)
    easel.wash(linear((0, 81), (0, HEIGHT), ((0, dust), (1, mix(dust, easel.tone(1), 0.4)))), 82)
    _domes(easel, 83)
    for x, y in easel.scatter(5, 88, 99):
        size = (y - 80) * easel.between(0.35, 0.7)
        easel.oval((x, y + 0.4), size + 1, size * 0.36, easel.sunlit(0.7))
        easel.oval((x, y), size, size * 0.3, easel.tone(0.8))


def colony(easel: Easel) -> None:
    mesas(easel)
    _domes(easel, 95)


def asteroids(easel: Easel) -> None:
    for depth, density, size in ((0.3, 5, 3), (0.7, 3, 6), (1, 1.8, 13)):
        for x, y in easel.scatter(density, -8, 8):
            centre = (x, 92 + y + size * 0.5 - 16 * x / easel.width)
            reach = size * easel.between(0.6, 1.1)
            rock = [around(centre, reach * easel.between(0.75, 1.1), math.tau * step / 9) for step in range(9)]
            easel.shape(((x + size * 0.07, y - size * 0.09) for x, y in rock), easel.sunlit())
            easel.shape(rock, easel.tone(depth))
            easel.discs([(centre[0] + reach * 0.2, centre[1] - reach * 0.25, reach * 0.22)], easel.tone(depth * 0.6))


def launch(easel: Easel) -> None:
    water(easel, 84)
    x, paint = easel.sun[0] - easel.radius - 9, easel.tone(1)
    easel.shape(((x - 1.4, 62), (x + 1.4, 62), (x + 4, 90), (x - 4, 90)), easel.sunlit())
    hull = ((0, 36), (1.7, 40), (2.4, 45), (2.4, 57), (4.8, 63), (1.6, 61.5))
    easel.shape([(x + way * out, y) for way in (1, -1) for out, y in hull[::way]], paint)
    tower: list[Point] = [(x - 17 + 5 * (level % 2), 94 - level * 4) for level in range(9)]
    easel.line([(x - 12, 62), (x - 12, 94), *tower, (x - 17, 94), (x - 17, 62), (x - 8, 62)], paint, 0.8)
    for depth, level in ((0.05, 0), (0.5, 6)):
        puffs = [(x + out, 90 + level + abs(out) * 0.1, easel.between(5, 9)) for out in range(-48, 49, 8)]
        easel.discs(((x, y - 0.9, radius) for x, y, radius in puffs), easel.sunlit(0.8))
        easel.discs(puffs, easel.tone(depth))
    easel.wash(paint, 98)


def ring_world(easel: Easel) -> None:
    """The inside of a great wheel, curving up and away."""
    middle = easel.width * 0.42
    bend = 26 / (easel.width - middle) ** 2
    for level, depth in ((80, 0.3), (90, 0.95)):
        floor = [(x, level - bend * (x - middle) ** 2 * (level / 90) ** 3) for x in easel.along(4, 0)]
        homes = [(x, y - easel.between(1, 6), 3, 7) for x, y in floor if easel.chance.random() < 0.6]
        easel.boxes(homes, easel.tone(depth))
        easel.ground(floor, depth)
        easel.line([(x, y + 2.5) for x, y in floor], easel.gleam(), 0.7)
        easel.boxes(((x, min(HEIGHT, y + 5), 1.8, 1.2) for x, y in floor), easel.gleam(0.8))

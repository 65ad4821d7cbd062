"""Inside machines and inside bodies."""

import itertools
import math
from typing import Final

from ptx_desktop.look.art.easel import HEIGHT, Easel, Point, around, linear, polygon


def grid(easel: Easel) -> None:
    level, centre = 77, easel.sun[0]
    ridge = [(x, level - easel.between(0, 16) * easel.rise(x) * (index % 2)) for index, x in enumerate(easel.along(13))]
    easel.ground(ridge, 0.5)
    easel.line(ridge, easel.gleam(0.7), 0.5)
    easel.wash(linear((0, level), (0, HEIGHT), ((0, easel.tone(0.55)), (1, easel.tone(1)))), level + 1)
    across = [((0, y), (easel.width, y)) for y in (level + 0.7 * row**2 for row in range(6))]
    away = [((centre + 8 * n, level), (centre + 32 * n, HEIGHT)) for n in range(-int(centre / 8) - 1, 9)]
    easel.lines([*across, *away], easel.gleam(0.85), 0.5)


def circuit(easel: Easel) -> None:
    easel.wash(linear((0, 62), (0, 84), ((0, easel.tone(0)), (1, easel.tone(0.95)))), 80)
    for x in easel.along(10, 0.15):
        knee, way = easel.between(84, 96), easel.chance.choice((-5, 5))
        end = (x + way, knee - 5 - easel.between(2, 26) * easel.rise(x) ** 2)
        track = ((x, HEIGHT), (x, knee), (x + way, knee - 5), end)
        easel.line(track, easel.gleam(0.9), 0.7)
        easel.discs([(*end, 1.7)], easel.gleam())
        easel.discs([(*end, 0.9)], easel.tone(1))
    for x in easel.along(62):
        easel.boxes(((x + 1.5 + 3 * pin, 86, 1.2, 14) for pin in range(7)), easel.sunlit())
        easel.boxes([(x, 88, 22, 10)], easel.tone(1))


def servers(easel: Easel) -> None:
    """An aisle of racks, running toward the light."""
    centre, level = easel.sun[0], 76
    easel.wash(linear((0, level), (0, HEIGHT), ((0, easel.tone(0.1)), (1, easel.tone(0.8)))), level + 5)
    easel.lines((((centre + 4 * n, 80), (centre + 22 * n, HEIGHT)) for n in range(-4, 5)), easel.sunlit(0.5), 0.4)
    for way in (-1, 1):
        for rack in range(9):
            near, far = 1.27 ** (rack + 0.85), 1.27**rack
            left, right = centre + way * easel.radius * 0.8 * far, centre + way * easel.radius * 0.8 * near
            tops, feet = (level - 9 - 3 * far, level - 9 - 3 * near), (level + 6 * far, level + 6 * near)
            easel.shape(
                ((left, tops[0]), (right, tops[1]), (right, feet[1]), (left, feet[0])), easel.tone(0.5 + rack / 18)
            )
            lamps = [(left + (right - left) * 0.2, y) for y in range(int(tops[0]) + 4, int(feet[0]) - 1, 4) if y > 62]
            reach = (right - left) * 0.6
            easel.lines((((x, y), (x + reach * easel.between(0.1, 1), y)) for x, y in lamps), easel.gleam(0.9), 0.7)


def signals(easel: Easel) -> None:
    """Ridges of a recording, one behind another."""
    for row in range(5):
        carrier, loudness = easel.swell(0, 1, easel.between(20, 34)), easel.swell(0.55, 0.45, 130)
        outline = [
            (x, 77 + row * 5.2 - 13 * (y + 1) / 2 * loudness(x) * easel.rise(x)) for x, y in easel.trace(carrier, 3.5)
        ]
        easel.ground(outline, 0.3 + row * 0.17)
        easel.line(outline, easel.gleam(0.9), 0.55)


def chart(easel: Easel) -> None:
    bars = [(x, HEIGHT - easel.between(22, 46) * easel.rise(x)) for x in easel.along(11, 0)]
    easel.boxes(((x, y, 8, 50) for x, y in bars), easel.misty(0.4))
    easel.boxes(((x, y, 8, 0.8) for x, y in bars), easel.sunlit(0.8))
    trend = [(x + 4, y + 13 + easel.between(-3, 3)) for x, y in bars]
    easel.ground(trend, 0.95)
    easel.line(trend, easel.gleam(), 1)
    easel.discs(((x, y, 1.3) for x, y in trend), easel.gleam())


_CUBE_SIDES: Final = polygon(((-1, 0), (1, 0), (1, 3), (-1, 3)))
_CUBE_LIT_SIDE: Final = polygon(((0, 0), (1, 0), (1, 3), (0, 3)))
_CUBE_TOP: Final = polygon(((-1, 0), (0, -0.5), (1, 0), (0, 0.5)))
_GEAR: Final = polygon(around((0, 0), 1 if step % 4 < 2 else 0.82, math.tau * step / 48) for step in range(48))


def blocks(easel: Easel) -> None:
    """Matter, stacked a cube at a time."""
    half = 9
    for row in range(3):
        columns = range(row % 2 * half, int(easel.width) + 2 * half, 2 * half)
        cubes = [(x, 86 + row * 7 - int(easel.between(0, 2.6) * easel.rise(x)) * 7, half) for x in columns]
        depth = 0.35 + row * 0.27
        easel.stamp(_CUBE_SIDES, cubes, easel.tone(depth + 0.1))
        easel.stamp(_CUBE_LIT_SIDE, cubes, easel.tone(depth - 0.2))
        easel.stamp(_CUBE_TOP, cubes, easel.tone(depth - 0.35))
        easel.stamp(_CUBE_TOP, cubes[row::3], easel.gleam(0.8))


def gears(easel: Easel) -> None:
    for depth, level, size in ((0.3, 88, 19), (0.95, 101, 16)):
        places = easel.along(size * 1.9, 0.15)
        wheels = [(x, level + 14 * (1 - easel.rise(x)), size * easel.between(0.75, 1.1)) for x in places]
        easel.stamp(_GEAR, wheels, easel.tone(depth))
        easel.discs(((x, y, radius * 0.58) for x, y, radius in wheels), easel.gleam(0.5))
        easel.discs(((x, y, radius * 0.44) for x, y, radius in wheels), easel.tone(depth))


def cells(easel: Easel) -> None:
    for depth, level, size in ((0.25, 84, 9), (0.8, 98, 13)):
        for x in easel.along(size * 2, 0.2):
            radius = size * easel.between(0.7, 1.1)
            centre = (x, level + easel.between(-4, 4) + 10 * (1 - easel.rise(x)))
            easel.oval(centre, radius * 1.1, radius, easel.tone(depth))
            easel.ring(centre, radius * 1.1, radius, easel.gleam(0.4 + depth / 2), 0.8)
            core = around(centre, radius * 0.3, easel.between(3, 6))
            grains = [(*around(centre, radius * 0.7, easel.between(3, 6.5)), radius * 0.08) for _ in range(3)]
            easel.discs([(*core, radius * 0.3), *grains], easel.gleam(0.65))


def bloodstream(easel: Easel) -> None:
    easel.hill(78, 5, 0.3, rim=0.5)
    easel.hill(97, 4, 0.9, rim=0.7)
    for x in easel.along(17, 0.4):
        centre, size = (x, easel.between(76, 94)), easel.between(4.5, 8)
        squash = easel.between(0.45, 0.9)
        easel.oval((x, centre[1] + 1.3), size, size * squash, easel.tone(1))
        easel.oval(centre, size, size * squash, easel.gleam(0.95, easel.palette.blaze))
        easel.oval(centre, size * 0.5, size * squash * 0.45, easel.tone(0.35))


def helix(easel: Easel) -> None:
    easel.hill(92, 4, 0.7)
    start, tilt = easel.between(0, math.tau), easel.between(4, 14) / easel.width

    def strand(x: float, way: int) -> float:
        return 88 - tilt * x + way * 10 * math.sin(x / 11 + start)

    rungs = [((x, strand(x, 1)), (x, strand(x, -1))) for x in easel.along(4.3, 0)]
    easel.lines(rungs, easel.tone(1), 2.4)
    easel.lines(rungs[::2], easel.gleam(), 1.2)
    easel.lines(rungs[1::2], easel.sunlit(), 1.2)
    for way, paint in ((-1, easel.gleam()), (1, easel.sunlit())):
        backbone = [(x, strand(x, way)) for x in easel.along(3, 0)]
        easel.line(backbone, easel.tone(1), 4)
        easel.line(backbone, paint, 1.9)


def neurons(easel: Easel) -> None:
    easel.hill(94, 4, 0.6)
    for depth, step, level in ((0.3, 56, 76), (0.9, 62, 88)):
        for x in easel.along(step):
            body = (x, level + easel.between(-4, 6) + 12 * (1 - easel.rise(x)))
            tips: list[Point] = []
            for arm in range(5):
                angle = arm * 1.25 + easel.between(0, 0.7)
                fork = around(body, easel.between(9, 14), angle)
                ends = [around(fork, easel.between(6, 12), angle + turn) for turn in (-0.6, 0.5)]
                easel.shape((around(body, 2.6, angle - 1.5), fork, around(body, 2.6, angle + 1.5)), easel.tone(depth))
                easel.line((ends[0], fork, body, fork, ends[1]), easel.tone(depth), 0.7)
                tips += ends
            easel.discs([(*body, 4.2)], easel.tone(depth))
            easel.discs([(*body, 2), *((*tip, 0.8) for tip in tips)], easel.gleam(0.4 + depth * 0.6))


def molecules(easel: Easel) -> None:
    for depth, level, size in ((0.3, 77, 2.6), (0.95, 91, 4.4)):
        chain = [
            (x, level + size * 1.5 * (-1) ** n + easel.between(-2, 2)) for n, x in enumerate(easel.along(size * 3.8))
        ]
        twigs = [((x, y), (x + easel.between(-4, 4), y - size * 2.8)) for x, y in chain[1::4]]
        easel.lines([*itertools.pairwise(chain), *twigs], easel.tone(depth), size * 0.4)
        atoms = [*((x, y, size) for x, y in chain), *((*end, size * 0.65) for _, end in twigs)]
        easel.discs(atoms, easel.tone(depth))
        easel.discs(((x + r * 0.15, y - r * 0.2, r * 0.62) for x, y, r in atoms), easel.gleam(0.3 + depth * 0.6))


def laboratory(easel: Easel) -> None:
    """A bench of glassware."""
    glasses = (  # half of each outline, from the lip down to the liquid and on to the foot
        ((3, 26), (2, 25), (2, 17), (5.5, 9), (9, 1), (8, 0)),
        ((3, 28), (2.2, 27), (2.2, 22), (2.2, 16), (2.2, 2), (1, 0)),
        ((2.6, 28), (1.8, 16), (6, 13.5), (8, 8), (7, 3), (3.5, 0)),
        ((7, 18), (6, 17), (6, 14), (6, 10), (6, 1), (5, 0)),
    )
    for depth, foot, step in ((0.2, 88, 23), (0.9, 95, 25)):
        for x in easel.along(step):
            half, size = easel.chance.choice(glasses), easel.rise(x) * 1.15
            outline = [(x + way * out * size, foot - up * size) for way in (1, -1) for out, up in half[::way]]
            easel.shape(outline, easel.tone(depth))
            easel.shape(outline[3:9], easel.gleam(depth))
            easel.line(outline, easel.sunlit(depth * 0.8), 0.5)
        easel.wash(easel.tone(depth + 0.1), foot + 1)


def pulse(easel: Easel) -> None:
    easel.hill(80, 4, 0.35)
    easel.hill(88, 3, 0.9)
    beat = ((0, 0), (6, 0), (9, -3), (12, 0), (16, 0), (18, 4), (21, -22), (24, 8), (27, 0), (33, 0), (37, -4), (41, 0))
    trace = [(x + run, 88 + up * easel.rise(x)) for x in easel.along(52, 0.1) for run, up in beat]
    easel.line(trace, easel.gleam(0.25), 3.5)
    easel.line(trace, easel.gleam(), 1.1)

"""Land and sea."""

import math
from typing import Final

from PySide6.QtGui import QColor

from ptx_desktop.look.art.easel import HEIGHT, Easel, Point, around, linear, polygon

_FROST: Final = QColor("#bfe6ff")


def water(easel: Easel, level: float) -> None:
    """Still water, with the light's path on it."""
    easel.wash(linear((0, level), (0, HEIGHT), ((0, easel.tone(0.2)), (1, easel.tone(0.95)))), level + 1)
    glints = []
    for row in range(int((HEIGHT - level) / 2.2)):
        half = easel.radius * easel.between(0.3, 0.9)
        glints.append((easel.sun[0] - half + easel.between(-4, 4), level + 0.6 + row * 2.2, 2 * half, 0.8))
    easel.boxes(glints, easel.sunlit(0.75))
    easel.boxes(((x, y, easel.between(5, 16), 0.5) for x, y in easel.scatter(9, level + 1)), easel.sunlit(0.55))


def sea(easel: Easel) -> None:
    water(easel, 74)
    for level, depth, length in ((85, 0.55, 26), (94, 1, 40)):
        trough = ((0, 0), (0.12, 0.06), (0.3, 0.12), (0.5, 0.14), (0.7, 0.12), (0.88, 0.06))
        crests = [(x + run * length, level - 3 + dip * length) for x in easel.along(length, 0) for run, dip in trough]
        easel.ground(crests, depth, rim=0.9)


def _palm(easel: Easel, foot: Point, height: float) -> None:
    x, y = foot
    crown, paint = (x + height * 0.25, y - height), easel.tone(1)
    easel.line((foot, (x + height * 0.06, y - height * 0.55), crown), paint, height * 0.06)
    for angle in (-3.3, -2.7, -2.0, -1.2, -0.5, 0.15):
        bend, tip = around(crown, height * 0.28, angle), around(crown, height * 0.52, angle)
        easel.shape((crown, (bend[0], bend[1] - height * 0.08), (tip[0], tip[1] + height * 0.12), bend), paint)


def islands(easel: Easel) -> None:
    for x in easel.along(60, 0.5):
        easel.oval((x, 79), easel.between(12, 26), easel.between(4, 11), easel.tone(0.35))
    water(easel, 78)
    shore = easel.sun[0] - easel.radius * 1.6
    easel.oval((shore, 98), 38, 8, easel.tone(1))
    _palm(easel, (shore, 93), 32)
    _palm(easel, (shore - 15, 93), 21)


def reef(easel: Easel) -> None:
    easel.hill(82, 7, 0.3)
    for depth, step in ((0.5, 13), (1, 19)):
        for x in easel.along(step, 0.6):
            height, sway = easel.between(18, 48) * easel.rise(x), easel.between(0, 6)
            spine = [
                (x + 2.2 * math.sin(sway + part * 0.9), HEIGHT - height * part / 9, 1.9 - part / 5)
                for part in range(10)
            ]
            sides = [(x + way * half, y) for way in (1, -1) for x, y, half in spine[::way]]
            easel.shape(sides, easel.tone(depth))
    easel.hill(96, 3, 1)
    for x, y in easel.scatter(5, 66, 88):
        fish = ((0, 0), (2, -1.2), (5, 0.3), (6.4, -1), (6.4, 1.2), (5, 0.3), (2, 1.2))
        easel.shape(((x + across, y + down) for across, down in fish), easel.gleam(0.9))


def _peaks(easel: Easel, foot: float, tallest: float, depth: float, step: float, shine: float) -> None:
    for x in easel.along(step):
        height = tallest * easel.between(0.6, 1) * easel.rise(x)
        top, half = (x, foot - height), height * easel.between(1.1, 1.5)
        right = [(x + half * 0.45, foot - height * easel.between(0.5, 0.68)), (x + half, foot)]
        left = [(x - half, foot), (x - half * 0.4, foot - height * easel.between(0.5, 0.7))]
        easel.shape((top, *right, *left), easel.tone(depth))
        crease = (
            (x + half * 0.25, foot),
            (x - half * 0.05, foot - height * 0.4),
            (x + half * 0.1, foot - height * 0.65),
        )
        easel.shape((top, *right, *crease), easel.sunlit(shine))


def mountains(easel: Easel) -> None:
    _peaks(easel, 88, 44, 0.25, 36, 0.3)
    easel.wash(easel.tone(0.3), 88)
    _peaks(easel, 101, 30, 0.9, 40, 0.16)


def ice(easel: Easel) -> None:
    _peaks(easel, 80, 28, 0.15, 30, 0.55)
    water(easel, 79)
    for x in easel.along(34, 0.4):
        y, size = easel.between(86, 97), easel.between(8, 15)
        floe = [(x - size, y), (x - size * 0.5, y - 2.6), (x + size * 0.7, y - 2.2), (x + size, y + 0.4), (x, y + 1.6)]
        easel.shape(((x, y + 2) for x, y in floe), easel.tone(1))
        easel.shape(floe, easel.gleam(0.9, _FROST))


def dunes(easel: Easel) -> None:
    for level, depth in ((76, 0.1), (85, 0.45), (95, 0.85)):
        curve = easel.swell(level, 5.5, easel.between(80, 120))
        crest = easel.trace(curve)
        easel.ground(crest, depth)
        lee = [(x, y + max(0, (curve(x + 6) - y) * 4)) for x, y in reversed(crest)]
        easel.shape([*crest, *lee], easel.sunlit(0.35))


def mesas(easel: Easel) -> None:
    for foot, tallest, depth in ((82, 30, 0.2), (92, 30, 0.65)):
        outline: list[Point] = []
        for x in easel.along(58, 0.2):
            height, top = tallest * easel.between(0.5, 1) * easel.rise(x), easel.between(6, 22)
            profile = ((0, 0), (9, 0.4), (10.5, 0.95), (13, 1), (11 + top, 1), (13 + top, 0.42), (23 + top, 0))
            outline += [(x + run, foot - height * up) for run, up in profile]
        easel.ground(outline, depth, rim=0.5)
    easel.hill(97, 2, 1)


_BOUGHS: Final = ((0.3, 0), (0.12, 0.36), (0.21, 0.34), (0.06, 0.68), (0.13, 0.66), (0, 1))
_FIR: Final = polygon((way * out, -up) for way in (1, -1) for out, up in _BOUGHS[::way])


def forest(easel: Easel) -> None:
    for level, depth, size in ((76, 0.15, 14), (87, 0.55, 20), (99, 1, 29)):
        slope = easel.hill(level, 4, depth)
        firs = ((x, slope(x) + 1, size * easel.between(0.65, 1.1) * easel.rise(x)) for x in easel.along(size * 0.45))
        easel.stamp(_FIR, firs, easel.tone(depth))


def toadstools(easel: Easel) -> None:
    easel.hill(84, 5, 0.2)
    for depth, step, tallest in ((0.4, 24, 46), (1, 33, 32)):
        for x in easel.along(step, 0.4):
            height = tallest * easel.between(0.6, 1) * easel.rise(x)
            top, half = (x + 2, HEIGHT - height), height * 0.42
            easel.line(((x, HEIGHT), (x - 0.5, HEIGHT - height / 2), top), easel.tone(depth), height * 0.11)
            easel.oval(top, half * 0.92, half * 0.17, easel.gleam(depth))
            cap = [
                (top[0] + half * math.cos(t * math.pi / 10), top[1] - half * 0.65 * math.sin(t * math.pi / 10))
                for t in range(11)
            ]
            easel.shape(cap, easel.tone(depth))
    easel.hill(97, 2, 1)


def terraces(easel: Easel) -> None:
    _peaks(easel, 80, 30, 0.08, 44, 0.15)
    slope = easel.swell(0, 6, 170)
    for step in range(6):
        edge = easel.swell(72 + step * 5.3, 1.6, 60)
        outline = [(x, y + slope(x + step * 7)) for x, y in easel.trace(edge, 5)]
        easel.ground(outline, 0.25 + step * 0.13 + 0.08 * (step % 2), rim=0.8)


def fields(easel: Easel) -> None:
    slope = easel.hill(74, 3, 0.2)
    easel.discs(((x, slope(x) - 1, easel.between(2, 4)) for x in easel.along(17, 0.8)), easel.tone(0.3))
    easel.wash(easel.tone(0.85), 80)
    centre, furrows = easel.sun[0], []
    for row in range(-int(centre / 9) - 1, 8):
        near, far = centre + row * 30, centre + row * 9
        furrows.append([(far, 79), (near, 101), (near + 13, 101), (far + 3.5, 79)])
    paint = easel.sunlit(0.42)
    for furrow in furrows:
        easel.shape(furrow, paint)
    for x in easel.along(15, 0.7):
        top = HEIGHT - easel.between(10, 26) * easel.rise(x)
        easel.line(((x, HEIGHT), (x + 1, top + 6), (x + 2.5, top)), easel.tone(1), 0.6)
        easel.lines([((x + 1.2, top + 5), (x + 2.6, top))], easel.tone(1), 2.2)


def savanna(easel: Easel) -> None:
    _peaks(easel, 84, 26, 0.1, 90, 0.2)
    easel.hill(84, 1.5, 0.4)
    slope, paint = easel.hill(93, 2, 1), easel.tone(1)
    for x in easel.along(52, 0.4):
        height = easel.between(24, 34) * easel.rise(x)
        fork, top = (x + 1, slope(x) - height * 0.45), slope(x) - height
        limbs = [(fork, (x + height * out, top + 1)) for out in (-0.35, 0.05, 0.4)]
        easel.lines([((x, slope(x) + 1), fork), *limbs], paint, height * 0.05)
        for out, up in ((-0.3, 0), (0.3, 0.02), (0, 0.1)):
            easel.oval((x + height * out, top - height * up), height * 0.36, height * 0.09, paint)


def meadow(easel: Easel) -> None:
    easel.hill(74, 6, 0.15)
    slope = easel.hill(84, 5, 0.5, rim=0.6)
    for x in easel.along(36, 0.6):
        size = easel.between(4, 7) * easel.rise(x)
        easel.boxes([(x - 0.5, slope(x) - size, 1, size + 1)], easel.tone(0.7))
        easel.oval((x, slope(x) - size * 1.8), size * 0.8, size * 1.2, easel.tone(0.7))
    easel.hill(95, 3, 1)
    easel.discs(((x, y, easel.between(0.4, 0.9)) for x, y in easel.scatter(14, 82, 99)), easel.gleam())


def cloudtops(easel: Easel) -> None:
    for level, depth, size in ((84, 0.0, 9), (94, 0.35, 11), (105, 0.75, 13)):
        puffs = [(x, level + easel.between(-3, 3), size * easel.between(0.7, 1.2)) for x in easel.along(size * 1.3)]
        easel.discs(((x + 0.5, y - 1, radius) for x, y, radius in puffs), easel.sunlit(0.8))
        easel.discs(puffs, easel.tone(depth))
        easel.wash(easel.tone(depth), level + 1)

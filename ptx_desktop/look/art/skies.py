"""What fills the sky, behind the light. It may be drawn freely: it is dimmed afterwards, for the text's sake."""

import itertools
import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QTransform

from ptx_desktop.look.art.easel import HEIGHT, Easel, Point, around, linear, radial
from ptx_desktop.look.art.palettes import WHITE, faded, mix


def stars(easel: Easel) -> None:
    easel.discs(((x, y, easel.between(0.3, 0.7)) for x, y in easel.scatter(18, 0, 75)), faded(WHITE, 0.6))


def nebula(easel: Easel) -> None:
    for colour in (easel.palette.gleam, easel.palette.blaze):
        easel.glow((easel.between(0.25, 0.8) * easel.width, easel.between(10, 55)), 52, colour, 0.2)
    stars(easel)


def comets(easel: Easel) -> None:
    stars(easel)
    for _ in range(3):
        head = (easel.between(0.45, 0.95) * easel.width, easel.between(18, 50))
        tail = (head[0] + 34, head[1] - 20)
        easel.line((head, tail), linear(head, tail, ((0, faded(WHITE, 0.5)), (1, faded(WHITE, 0)))), 0.9)


def orbits(easel: Easel) -> None:
    stars(easel)
    paint = faded(easel.palette.gleam, 0.2)
    for reach in (1.5, 2.2, 3.1, 4.2):
        radius = easel.radius * reach
        easel.ring(easel.sun, radius, radius, paint, 0.5)
        easel.discs([(*around(easel.sun, radius, easel.between(3.0, 3.9)), easel.between(1.2, 2.6))], paint)


def clouds(easel: Easel) -> None:
    """Long flat clouds, lit from below."""
    easel.fill_with(faded(easel.palette.blaze, 0.2))
    for level in (22, 35, 47, 58):
        x, length = easel.between(0.1, 0.85) * easel.width, easel.between(40, 75)
        easel.painter.drawRoundedRect(round(x), level, round(length), 4, 2, 2)
        easel.painter.drawRoundedRect(round(x + length * 0.3), level - 3, round(length * 0.5), 4, 2, 2)


def billows(easel: Easel) -> None:
    for level, share in ((58, 0.3), (70, 0.55)):
        paint = mix(easel.palette.sky, easel.palette.haze, share)
        easel.discs(((x, level + 22 - 24 * easel.rise(x), easel.between(9, 17)) for x in easel.along(17)), paint)
        easel.wash(paint, level + 10)


def birds(easel: Easel) -> None:
    clouds(easel)
    for _ in range(6):
        x, y = easel.sun[0] - easel.radius * easel.between(0.9, 2), easel.between(30, 56)
        span = easel.between(1.6, 2.8)
        easel.line(((x - span, y - span / 2), (x, y), (x + span, y - span * 0.7)), easel.tone(0.8), 0.7)


def aurora(easel: Easel) -> None:
    stars(easel)
    for colour, level in ((easel.palette.gleam, 44), (easel.palette.blaze, 58)):
        hem = easel.swell(level, 11, easel.between(120, 170))
        curtain = QBrush(linear((0, -34), (0, 2), ((0, faded(colour, 0)), (0.88, colour), (1, faded(colour, 0)))))
        for x in range(0, int(easel.width), 4):
            curtain.setTransform(QTransform.fromTranslate(0, hem(x)))
            easel.painter.setOpacity(0.36 * easel.rise(x) * easel.between(0.75, 1))
            easel.painter.fillRect(QRectF(x, hem(x) - 34, 4, 36), curtain)
    easel.painter.setOpacity(1)


def rays(easel: Easel) -> None:
    reach, count = max(easel.width * 0.62, HEIGHT), 16
    colour, start = easel.palette.sun, easel.between(0, 1)
    paint = radial(easel.sun, reach, ((0, faded(colour, 0.18)), (0.9, faded(colour, 0))))
    for index in range(count):
        angle = start + math.tau * index / count
        ends = around(easel.sun, reach, angle), around(easel.sun, reach, angle + math.pi / count)
        easel.shape((easel.sun, *ends), paint)


def ripples(easel: Easel) -> None:
    for reach in (1.35, 1.8, 2.4, 3.2):
        easel.oval(easel.sun, easel.radius * reach, easel.radius * reach, faded(easel.palette.blaze, 0.11))


def searchlights(easel: Easel) -> None:
    stars(easel)
    colour = easel.palette.gleam
    paint = linear((0, 85), (0, 0), ((0, faded(colour, 0.3)), (1, faded(colour, 0.02))))
    for share in (0.3, 0.55, 0.68):
        foot, lean = easel.width * share, easel.between(-45, 45)
        easel.shape(((foot, 90), (foot + lean - 9, 0), (foot + lean + 9, 0)), paint)


def rain(easel: Easel) -> None:
    _overcast(easel)
    easel.lines((((x, y), (x - 3, y + 10)) for x, y in easel.scatter(26, 10, 80)), faded(WHITE, 0.13), 0.45)


def lightning(easel: Easel) -> None:
    x, y = easel.sun[0] - easel.radius * 1.25, 8.0
    easel.glow((x, 30), 42, easel.palette.sun, 0.25)
    bolt = [(x, y)]
    for turn in range(7):
        x, y = x + easel.between(2, 7) * (1 if turn % 2 else -1.3), y + easel.between(7, 13)
        bolt.append((x, y))
    easel.line(bolt, WHITE, 1.1)
    x, y = bolt[3]
    easel.line(((x, y), (x - 10, y + 6), (x - 12, y + 15), (x - 19, y + 20)), faded(WHITE, 0.5), 0.6)
    _overcast(easel)


def _overcast(easel: Easel) -> None:
    for level, share in ((14, 0.6), (3, 0.1)):
        paint = mix(easel.palette.zenith, easel.palette.sky, share)
        easel.discs(((x, level + easel.between(-3, 3), easel.between(11, 17)) for x in easel.along(18)), paint)


def embers(easel: Easel) -> None:
    ripples(easel)
    sparks = (((x, y), (x + 1.6, y - 2.2)) for x, y in easel.scatter(13, 15, 85))
    easel.lines(sparks, faded(easel.palette.sun, 0.35), 0.7)


def snow(easel: Easel) -> None:
    easel.discs(((x, y, easel.between(0.4, 1.1)) for x, y in easel.scatter(26, 0, 85)), faded(WHITE, 0.22))


def motes(easel: Easel) -> None:
    """Lights out of focus."""
    for colour in (easel.palette.gleam, easel.palette.blaze):
        easel.discs(((x, y, easel.between(2, 9)) for x, y in easel.scatter(5, 15, 85)), faded(colour, 0.1))


def shafts(easel: Easel) -> None:
    """Daylight from far above, as under water."""
    colour = easel.palette.sun
    paint = linear((0, 0), (0, 90), ((0, faded(colour, 0.15)), (1, faded(colour, 0))))
    for x in easel.along(38, 0.5):
        width = easel.between(5, 14)
        easel.shape(((x + 30, 0), (x + 30 + width, 0), (x + width * 1.6, 90), (x - width, 90)), paint)
    for x, y in easel.scatter(6, 25, 80):
        radius = easel.between(0.8, 2.2)
        easel.ring((x, y), radius, radius, faded(WHITE, 0.2), 0.4)


def network(easel: Easel) -> None:
    nodes = [(x, easel.between(12, 70)) for x in easel.along(15)]
    links = [*itertools.pairwise(nodes), *zip(nodes, nodes[2:], strict=False)]
    easel.lines(links, faded(easel.palette.gleam, 0.12), 0.45)
    easel.discs(((x, y, 1.1) for x, y in nodes), faded(easel.palette.gleam, 0.25))


def code(easel: Easel) -> None:
    """Columns of falling marks."""
    marks = []
    for x in easel.along(9):
        top = easel.between(-10, 45)
        marks += [(x, top + 4 * row, 1.5, easel.between(1, 3)) for row in range(int(easel.between(3, 10)))]
    easel.boxes(marks, faded(easel.palette.gleam, 0.13))


def honeycomb(easel: Easel) -> None:
    side, colour = 10, easel.palette.gleam
    edges: list[tuple[Point, Point]] = []
    for column in range(int(easel.width / (side * 1.5)) + 2):
        for row in range(6):
            centre = (column * side * 1.5, (row + column % 2 / 2) * side * math.sqrt(3))
            corners = [around(centre, side, math.tau * turn / 6) for turn in range(4)]
            edges += itertools.pairwise(corners)
    easel.lines(edges, radial(easel.sun, 150, ((0, faded(colour, 0.4)), (1, faded(colour, 0)))), 0.55)

"""The view behind the menus: four people watch the sun come up on the city that they will build."""

import math
from functools import partial
from itertools import pairwise
from typing import Final

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from ptx_desktop.controller.values import value
from ptx_desktop.look.art.cache import drawn, paint_kept
from ptx_desktop.look.art.easel import HEIGHT, Box, Easel, Point, around, linear, radial
from ptx_desktop.look.art.palettes import WHITE, Palette, faded, mix, palette_of
from ptx_desktop.look.canvas import Canvas
from ptx_desktop.look.theme import colour, is_dark
from ptx_desktop.rules.components import COLOURS, PLAYER_COLOURS

_TWILIGHT: Final = Palette(*map(QColor, ("#090b2e", "#3d2170", "#d9506a", "#ff8f45", "#ffe09a", "#0a0920", "#ffd27a")))
_MORNING: Final = Palette(*map(QColor, ("#5fa4e6", "#b4c8f0", "#ffd2b8", "#ffc27a", "#fff6d6", "#33407a", "#fff3c4")))
SHORE: Final = 78
SUN_ACROSS: Final = 0.69  # of the width
_LIT_FROM: Final = 0.39  # windows further left would lie behind the menu
_SOFTNESS: Final = 6  # the sky has no edges, so it is painted at one pixel in this many and stretched


@value
class Panorama:
    """The view as a small picture, in the theme in use."""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_kept(canvas, rect, 6, (self, is_dark()), partial(paint_panorama, dark=is_dark()))


def paint_sky(painter: QPainter, size: QSize, dark: bool) -> None:
    """The panorama's light alone, with nothing in it to distract from text."""
    _sky(painter, size, _TWILIGHT if dark else _MORNING, bay=False)


def paint_panorama(painter: QPainter, size: QSize, dark: bool) -> None:
    palette = _TWILIGHT if dark else _MORNING
    painter.save()
    _sky(painter, size, palette, bay=True)
    easel = _easel(painter, size, palette)
    _heavens(easel)
    _sun(easel)
    skyline(easel)
    _helix_tower(easel, easel.sun[0] + min(36, easel.width * 0.21))
    waterline(easel)
    _watchers(easel)
    painter.restore()


def _easel(painter: QPainter, size: QSize, palette: Palette) -> Easel:
    side = size.height() * 0.4
    focus = QRectF(size.width() * SUN_ACROSS - side / 2, size.height() * 0.38, side, side)
    return Easel(painter, size, palette, "panorama", focus, "vivid")


def _sky(painter: QPainter, size: QSize, palette: Palette, bay: bool) -> None:
    def draw(soft: QPainter, small: QSize) -> None:
        easel = _easel(soft, small, palette)
        easel.wash(linear((0, 0), (0, SHORE), ((0, palette.zenith), (0.5, palette.sky), (1, palette.haze))))
        easel.glow((easel.width, 8), 60, palette_of("teal", "dawn", "teal").blaze, 0.4)
        easel.glow(easel.sun, 72, palette.haze, 0.8)
        easel.glow(easel.sun, 46, palette.blaze, 1)
        if bay:
            easel.wash(linear((0, SHORE), (0, HEIGHT), ((0, easel.tone(0.1)), (1, easel.tone(0.8)))), SHORE + 1)
            easel.glow((easel.sun[0], SHORE), 30, palette.blaze, 0.7)

    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    whole = QRect(0, 0, size.width(), size.height())
    painter.drawImage(whole, drawn((size / _SOFTNESS).expandedTo(QSize(1, 1)), draw))


def _heavens(easel: Easel) -> None:
    for opacity, density, size in ((0.35, 45, 0.1), (0.85, 16, 0.14)):
        easel.discs(((x, y * y / 55, size) for x, y in easel.scatter(density, 0, 55)), faded(WHITE, opacity))
    moon = (easel.width - 8, 10)
    easel.oval(moon, 4.5, 4.5, radial((moon[0] + 2, moon[1] - 2), 7, ((0.72, faded(WHITE, 0.06)), (0.95, WHITE))))
    easel.fill_with(faded(easel.palette.blaze, 0.22))
    for x, y in easel.scatter(9, 40, 64):
        easel.painter.drawRoundedRect(QRectF(x, y, easel.between(12, 34), 1.1), 0.55, 0.55)


def _sun(easel: Easel) -> None:
    (x, y), radius, palette = easel.sun, easel.radius, easel.palette
    easel.oval(
        easel.sun,
        radius,
        radius,
        linear((x, y - radius), (x, y + radius), ((0, WHITE), (0.4, palette.sun), (1, palette.blaze))),
    )
    for across, down, size in ((-9, -7, 3.2), (10, -1, 1.9), (2, 4, 1.2)):  # airships
        easel.oval((x + across, y + down), size, size * 0.3, easel.tone(0.35))
        fin, cabin = (x + across - size, y + down - size * 0.3), (x + across - size * 0.2, y + down + size * 0.25)
        easel.boxes([(*fin, size * 0.22, size * 0.6), (*cabin, size * 0.5, size * 0.18)], easel.tone(0.35))


def skyline(easel: Easel) -> None:
    """It stands tallest on either side of the sun."""
    for depth, tallest, step in ((0.0, 27, 2.3), (0.35, 23, 3.1), (0.8, 15, 3.7)):
        paint, towers, windows = easel.tone(depth), list[Box](), list[Box]()
        for x in easel.along(step):
            away = abs(x - easel.sun[0])
            height = tallest * easel.between(0.4, 1) * (0.42 + 0.8 * math.exp(-(((away - 27) / 15) ** 2)))
            width, top = step * easel.between(0.65, 1), SHORE - height
            towers.append((x, top, width, height))
            match easel.chance.randrange(5):
                case 0:
                    easel.shape(((x, top + 0.1), (x + width / 2, top - height * 0.4), (x + width, top + 0.1)), paint)
                case 1:
                    easel.shape(((x, top + 0.1), (x + width, top - width), (x + width, top + 0.1)), paint)
                case 2:
                    easel.oval((x + width / 2, top), width / 2, width * 0.7, paint)
                case 3:
                    towers += [(x + width * 0.2, top - 1.2, width * 0.6, 1.3), (x + width / 2, top - 4, 0.14, 3)]
            floors = range(int(height / 1.1) if depth and x > easel.width * _LIT_FROM else 0)
            windows += [
                (x + width * easel.chance.choice((0.15, 0.4, 0.62)), top + 0.6 + 1.1 * floor, width * 0.22, 0.32)
                for floor in floors
                if easel.chance.random() < 0.7
            ]
        easel.boxes(towers, paint)
        easel.boxes(windows, faded(easel.palette.gleam, 0.15 + depth * 0.8))


def _helix_tower(easel: Easel, x: float) -> None:
    """A double helix that climbs to orbit, with a rung for each discipline in turn."""

    def strand(y: float, way: int) -> Point:
        return x + way * (1.3 + 3.4 * (y / SHORE) ** 1.5) * math.sin(14 * math.sqrt(y / SHORE + 0.1)), y

    levels = [SHORE * (step / 92) ** 1.25 for step in range(93)]
    for index, discipline in enumerate(COLOURS):
        rungs = [(strand(y, -1), strand(y, 1)) for y in levels[2 * index :: 8]]
        easel.lines(rungs, colour(f"{discipline}-light"), 0.36)
    for way in (-1, 1):
        ends = list(pairwise(strand(y, way) for y in levels))
        easel.lines(ends, easel.tone(0.9), 0.85)
        easel.lines(ends, mix(easel.palette.sun, easel.palette.haze, 0.25 - way / 4), 0.3)


def waterline(easel: Easel) -> None:
    x = easel.sun[0]
    easel.boxes([(0, SHORE - 0.3, easel.width, 0.7)], easel.tone(0.9))
    for row in range(22):
        y, half = SHORE + 0.8 + row * (0.55 + row * 0.02), easel.between(5, 15) * (1 - row / 40)
        glint = (x - half + easel.between(-3, 3), y, 2 * half, 0.22 + row * 0.012)
        easel.boxes([glint], faded(easel.palette.sun, 0.85 - row * 0.032))
    ripples = ((x, y, easel.between(1, 7), 0.14) for x, y in easel.scatter(60, SHORE + 1, 92))
    easel.boxes(ripples, faded(easel.palette.gleam, 0.2))


def _watchers(easel: Easel) -> None:
    """The four players, each with a scarf of their colour."""
    x, land = easel.sun[0], easel.palette.land
    brow = easel.trace(lambda at: 102 - 9 * math.exp(-(((at - x - 8) / 46) ** 2)) + 0.25 * math.sin(at), 1.5)
    easel.shape([*brow, (easel.width + 2, 103), (-2, 103)], land)
    half_figure = (
        (0.3, 10.2),
        (1.35, 9.7),
        (1.75, 6),
        (1.3, 5.6),
        (1.45, 3.6),
        (0.95, 3.5),
        (0.85, -1),
        (0.25, -1),
        (0, 3.6),
    )
    for player, across, size in zip(PLAYER_COLOURS, (-8.5, -3, 2.6, 8), (1.02, 1.14, 1, 1.08), strict=True):
        easel.painter.save()
        easel.painter.translate(x + across, 93.7)
        easel.painter.scale(size, -size)
        easel.shape([(way * out, up) for way in (1, -1) for out, up in half_figure[::way]], land)
        easel.oval((0, 11.2), 0.85, 1.02, land)
        match player:
            case "blue":
                easel.oval((-1.5, 7.9), 0.95, 1.6, land)  # a rucksack
            case "black":
                easel.oval((0, 12), 1.3, 0.45, land)  # a peaked cap
            case "pink":
                easel.oval((0, 11.6), 1.3, 1.2, land)  # curls
            case "red":
                easel.boxes([(1.1, 3.5, 1.9, 1.5), (1.6, 5, 0.25, 1.2)], land)  # a bag
        scarf = [(-0.7, 10.3), (0.7, 10.3), around((0.7, 10), 2.6, 0.05), (3, 9.3), (0.7, 9.7), (-0.8, 9.7)]
        easel.shape(scarf, mix(colour(f"player-{player}"), WHITE, 0.35 if player == "black" else 0.1))
        easel.painter.restore()

"""The skies of the cards that end the game."""

import math

from ptx_desktop.look.art import lights, skies
from ptx_desktop.look.art.easel import Easel, around, radial
from ptx_desktop.look.art.palettes import faded, palette_of
from ptx_desktop.rules.components import COLOURS


def shock_wave(easel: Easel) -> None:
    skies.rays(easel, 0.6)
    for reach, width in ((1.3, 2.2), (1.9, 1.4), (2.8, 0.9), (4, 0.6)):
        easel.ring(easel.sun, easel.radius * reach, easel.radius * reach, faded(easel.palette.sun, 0.4), width)
    angles = [easel.between(0, math.tau) for _ in range(40)]
    starts = [easel.between(1.2, 4.5) * easel.radius for _ in angles]
    streaks = [
        (around(easel.sun, start, angle), around(easel.sun, start * 1.15, angle))
        for angle, start in zip(angles, starts, strict=True)
    ]
    easel.lines(streaks, faded(easel.palette.sun, 0.4), 0.7)


def four_ways(easel: Easel) -> None:
    """A beam of each discipline. It is drawn as a light, in colours that are calm already."""
    reach = easel.width
    for index in range(16):
        colour, angle = palette_of(COLOURS[index % 4], "dawn", "gold").haze, math.tau * index / 16
        beam = (easel.sun, around(easel.sun, reach, angle + 0.03), around(easel.sun, reach, angle + 0.33))
        easel.shape(beam, radial(easel.sun, reach, ((0.15, colour), (0.45, faded(colour, 0.4)), (1, faded(colour, 0)))))
    lights.eclipse(easel)

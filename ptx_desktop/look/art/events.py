"""What sets apart the cards that end the game."""

import math
from typing import Final

from ptx_desktop.look.art import cities
from ptx_desktop.look.art.easel import HEIGHT, Easel, around, radial
from ptx_desktop.look.art.palettes import faded, palette_of
from ptx_desktop.rules.components import COLOURS

_SPIKES: Final = 17


def shock_wave(easel: Easel) -> None:
    """The sky goes out, and the light bursts through it."""
    palette, reach = easel.palette, max(easel.width * 0.75, HEIGHT)
    easel.wash(faded(palette.zenith, 0.95))
    for share, paint in ((1, faded(palette.haze, 0.3)), (0.66, faded(palette.haze, 0.55)), (0.4, palette.blaze)):
        lengths = [easel.between(0.6, 1) if step % 2 else 0.36 for step in range(_SPIKES * 2)]
        corners = (
            around(easel.sun, reach * share * length, math.pi * step / _SPIKES) for step, length in enumerate(lengths)
        )
        easel.shape(corners, paint)
    for share, width in ((0.42, 1.8), (0.66, 1.1), (0.95, 0.7)):
        easel.ring(easel.sun, reach * share, reach * share * 0.2, faded(palette.sun, 0.5), width)
    easel.discs(((x, y, easel.between(0.3, 0.9)) for x, y in easel.scatter(12)), faded(palette.sun, 0.5))


def four_ways(easel: Easel) -> None:
    """A crowd under a beam of each discipline. It is drawn as ground, since a sky would be dimmed to one hue."""
    reach = max(easel.width, easel.radius * 4)
    start = easel.radius / reach
    for index in range(16):
        colour, angle = palette_of(COLOURS[index % 4], "dawn", "gold").haze, math.tau * index / 16
        beam = (easel.sun, around(easel.sun, reach, angle + 0.03), around(easel.sun, reach, angle + 0.33))
        stops = (
            (start * 0.9, faded(colour, 0)),
            (start * 1.1, colour),
            (0.45, faded(colour, 0.4)),
            (1, faded(colour, 0)),
        )
        easel.shape(beam, radial(easel.sun, reach, stops))
    cities.crowd(easel)

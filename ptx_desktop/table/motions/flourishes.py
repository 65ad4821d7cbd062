"""The small movements that the great events are made of. Nothing here blinks: each fades in once, and out once."""

import math
from collections.abc import Hashable, Iterator
from itertools import pairwise
from random import Random
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor

from ptx_desktop.look.canvas import Face, inset, square
from ptx_desktop.look.faces.effects import Light, Medal, Rays, Spark, Streak, Wave
from ptx_desktop.table.arrangement import Arrangement, Layer
from ptx_desktop.table.effects import Pose, Sprite, Stir

SHOT_MS: Final = 420
_TRAIL: Final = 6  # sparks behind a shot
_WAKE: Final = 16  # and behind a card
_STREAK_WIDTH: Final = 30
_SHAKES: Final = 3


def eased(share: float) -> float:
    """Quick at first, and coming to rest."""
    return 1 - (1 - share) ** 3


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def fading(share: float, rise: float = 0.15, fall: float = 0.5) -> float:
    """An opacity that takes these shares of the time to come and to go."""
    return smooth(min(1, share / rise, (1 - share) / fall))


def shown(face: Face, rect: QRectF, duration: float, opacity: float = 1, layer: float = Layer.EFFECT) -> Sprite:
    """It comes and goes without moving."""
    return Sprite(face, rect, lambda share: Pose(opacity=opacity * fading(share, 0.25, 0.4)), duration, 0, layer)


def glow(centre: QPointF, side: float, tint: QColor, duration: float, delay: float = 0, opacity: float = 0.7) -> Sprite:
    def path(share: float) -> Pose:
        return Pose(scale=0.5 + 0.5 * eased(share), opacity=opacity * fading(share, 0.25, 0.7))

    return Sprite(Light(tint), square(centre, side), path, duration, delay)


def wave(centre: QPointF, side: float, tint: QColor, duration: float, delay: float = 0, opacity: float = 0.9) -> Sprite:
    def path(share: float) -> Pose:
        return Pose(scale=0.1 + 0.9 * (1 - (1 - share) ** 2), opacity=opacity * fading(share, 0.1, 0.75))

    return Sprite(Wave(tint), square(centre, side), path, duration, delay)


def rays(centre: QPointF, side: float, tint: QColor, duration: float, delay: float, layer: float) -> Sprite:
    def path(share: float) -> Pose:
        return Pose(scale=0.6 + 0.4 * eased(share), turn=24 * share, opacity=0.8 * fading(share, 0.25, 0.45))

    return Sprite(Rays(tint), square(centre, side), path, duration, delay, layer)


def sparks(
    source: QRectF, count: int, reach: float, tint: QColor, duration: float, delay: float = 0, fall: float = 0
) -> Iterator[Sprite]:
    """They fly outward from the rim of `source`, and `fall` so far, or rise if that is negative."""
    chance = Random(count)

    def spark(angle: float, distance: float) -> Sprite:
        x, y = math.cos(angle), math.sin(angle)
        to_rim = 0.5 / max(abs(x), abs(y))
        start = source.center() + QPointF(x * source.width(), y * source.height()) * to_rim

        def path(share: float) -> Pose:
            way = distance * eased(share)
            return Pose(x * way, y * way + fall * share**2, 1 - share / 2, turn=90 * share, opacity=fading(share))

        rect = square(start, chance.uniform(20, 44))
        return Sprite(Spark(tint), rect, path, duration * chance.uniform(0.7, 1), delay + chance.uniform(0, 120))

    for index in range(count):
        yield spark(math.tau * (index + chance.random()) / count, reach * chance.uniform(0.4, 1))


def shot(start: QPointF, end: QPointF, icon: str, tint: QColor) -> Iterator[Sprite]:
    """An icon is thrown in an arc, with a trail."""
    throw = end - start
    lift = QLineF(start, end).length() / 5

    def path(share: float) -> Pose:
        way = smooth(share)
        return Pose(throw.x() * way, throw.y() * way - lift * math.sin(math.pi * way), opacity=fading(share, 0.1, 0.1))

    for index in range(_TRAIL, 0, -1):
        yield Sprite(Spark(tint), square(start, 52 - 5 * index), path, SHOT_MS, 22 * index)
    yield Sprite(Medal(icon, tint), square(start, 120), path, SHOT_MS)


def wake(start: QPointF, end: QPointF, tint: QColor, travel: float) -> Iterator[Sprite]:
    """Sparks that linger where a card has passed."""
    chance = Random(0)

    def path(share: float) -> Pose:
        return Pose(y=26 * share, scale=1 - share / 2, turn=90 * share, opacity=fading(share, 0.1, 0.7))

    for index in range(_WAKE):
        way = index / _WAKE
        place = start + (end - start) * way + QPointF(0, chance.uniform(-45, 45))
        passes = travel * (1 - (1 - way) ** (1 / 3))  # as `eased` has it
        yield Sprite(Spark(tint), square(place, chance.uniform(24, 48)), path, 600, passes, Layer.CAPTION)


def emblem(centre: QPointF, side: float, icon: str, tint: QColor, duration: float, delay: float, rise: float) -> Sprite:
    def path(share: float) -> Pose:
        return Pose(y=-rise * eased(share), scale=0.5 + 0.5 * eased(share), opacity=fading(share, 0.1, 0.35))

    return Sprite(Medal(icon, tint), square(centre, side), path, duration, delay)


def line(points: list[QPointF], tint: QColor, drawing: float, duration: float, delay: float = 0) -> Iterator[Sprite]:
    """It takes `drawing` milliseconds to run through its points, and then fades as one."""
    each = drawing / (len(points) - 1)

    def segment(stretch: QLineF, begins: float) -> Sprite:
        lasts = duration - begins

        def path(share: float) -> Pose:
            drawn = min(1, max(0.05, share * lasts / each))
            back = stretch.pointAt(drawn / 2) - stretch.center()
            opacity = smooth(min(1, (1 - share) * lasts / (0.35 * duration)))
            return Pose(back.x(), back.y(), width=drawn, turn=-stretch.angle(), opacity=opacity)

        rect = inset(square(stretch.center(), _STREAK_WIDTH), -stretch.length() / 2, 0)
        return Sprite(Streak(tint), rect, path, lasts, delay + begins)

    for index, (start, end) in enumerate(pairwise(points)):
        yield segment(QLineF(start, end), index * each)


def lying_in(table: Arrangement, area: QRectF) -> tuple[Hashable, ...]:
    """The keys of all that lies within an area."""
    area = inset(area, -6)
    return tuple(
        placed.key
        for placed in table.items
        if placed.layer < Layer.DIMMER and not placed.hidden and area.contains(placed.rect)
    )


def shake(keys: tuple[Hashable, ...], reach: float, duration: float, delay: float = 0) -> Stir:
    return Stir(keys, lambda share: Pose(x=reach * (1 - share) * math.sin(_SHAKES * math.tau * share)), duration, delay)

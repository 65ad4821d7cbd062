"""What people have built."""

import math
from typing import Final

from ptx_desktop.look.art.easel import HEIGHT, Box, Easel, Point, around, polygon
from ptx_desktop.look.art.lands import dunes, water

_PANEL: Final = polygon(((0.3, 0), (1.3, 0), (1, 0.5), (0, 0.5)))


def _windows(easel: Easel, buildings: list[Box], share: float = 0.4) -> None:
    lit = [
        (left + 1.4 + 2.6 * column, top + 2.2 + 3.4 * row, 1.2, 1.6)
        for left, top, width, height in buildings
        for column in range(int((width - 1.2) / 2.6))
        for row in range(int((height - 2) / 3.4))
        if easel.chance.random() < share
    ]
    easel.boxes(lit, easel.gleam())


def _towers(easel: Easel, tallest: float, depth: float, step: float, foot: float = HEIGHT) -> list[Box]:
    towers, crowns = [], []
    for x in easel.along(step):
        width, height = step * easel.between(0.7, 1.05), tallest * easel.between(0.45, 1) * easel.rise(x)
        towers.append((x, foot - height, width, height))
        if easel.chance.random() < 0.45:
            crowns += [
                (x + width * 0.25, foot - height - 2.5, width / 2, 3),
                (x + width / 2, foot - height - 7, 0.5, 5),
            ]
    easel.boxes(towers + crowns, easel.tone(depth))
    return towers


def metropolis(easel: Easel) -> None:
    _towers(easel, 62, 0.15, 9)
    _towers(easel, 46, 0.55, 11)
    _windows(easel, _towers(easel, 32, 1, 13))


def waterfront(easel: Easel) -> None:
    _towers(easel, 46, 0.25, 7, 83)
    _windows(easel, _towers(easel, 28, 0.8, 9, 83))
    water(easel, 83)


def spires(easel: Easel) -> None:
    """Needles with decks, above a railway in the air."""
    for depth, tallest, step in ((0.2, 68, 17), (0.7, 58, 29)):
        decks = []
        for x in easel.along(step):
            top, half = HEIGHT - tallest * easel.between(0.65, 1) * easel.rise(x), easel.between(3.5, 6)
            outline = ((x - half, HEIGHT), (x - half * 0.45, top + 14), (x, top - 6), (x + half * 0.45, top + 14))
            easel.shape((*outline, (x + half, HEIGHT)), easel.tone(depth))
            easel.oval((x, top + 13), half * 1.3, 1.7, easel.tone(depth))
            decks.append(((x - half, top + 13), (x + half, top + 13)))
        easel.lines(decks, easel.gleam(depth + 0.2), 0.6)
    easel.boxes([(0, 90, easel.width, 2.4), *((x, 90, 2.2, 11) for x in easel.along(22, 0))], easel.tone(1))
    train = easel.sun[0] - easel.radius * 1.9
    easel.lines([((train, 88), (train + 44, 88))], easel.tone(1), 4)
    easel.boxes(((train + 4 * car, 87.2, 2.6, 1.3) for car in range(11)), easel.gleam())


def arcologies(easel: Easel) -> None:
    for depth, tallest, step in ((0.2, 56, 52), (0.7, 44, 70)):
        for x in easel.along(step, 0.2):
            floors = int(tallest * easel.rise(x) / 5)
            steps = [(x - 4 - 3.4 * n, HEIGHT - 5 * (floors - n), 8 + 6.8 * n, 5.3) for n in range(floors)]
            easel.boxes(steps, easel.tone(depth))
            easel.boxes(((left + 2, top + 2, width - 4, 0.7) for left, top, width, _ in steps), easel.gleam(depth))
    easel.discs(((x, 100, easel.between(4, 8)) for x in easel.along(8)), easel.tone(1))


def village(easel: Easel) -> None:
    easel.hill(72, 6, 0.15)
    for level, depth, size in ((82, 0.55, 7.0), (95, 1, 10.0)):
        slope = easel.hill(level, 4, depth)
        lamps = []
        for x in easel.along(size * 1.9, 0.45):
            foot = slope(x + size / 2) + 2
            eaves = foot - size * easel.between(0.7, 1.1)
            roof = ((x - 1.2, eaves), (x + size / 2, eaves - size * 0.45), (x + size + 1.2, eaves))
            easel.shape(((x, foot), (x, eaves), *roof, (x + size, eaves), (x + size, foot)), easel.tone(depth))
            lamps += [(x + size * share, eaves + 1.4, size * 0.18, size * 0.24) for share in (0.2, 0.6)]
        easel.boxes(lamps, easel.gleam())


def works(easel: Easel) -> None:
    """Chimneys, cooling towers and saw-toothed roofs."""
    for x in easel.along(34):
        top = HEIGHT - easel.between(44, 60) * easel.rise(x)
        easel.discs(((x - 3 * puff, top - 2.6 * puff, 1 + puff * 0.9) for puff in range(1, 5)), easel.tone(0))
        easel.shape(((x - 3, HEIGHT), (x - 1.4, top), (x + 1.4, top), (x + 3, HEIGHT)), easel.tone(0.4))
        side = ((11, 0), (7, 12), (5.5, 22), (6.2, 30))
        waist = [(x + 16 + way * out, HEIGHT - up * easel.rise(x) * 1.2) for way in (-1, 1) for out, up in side[::-way]]
        easel.shape(waist, easel.tone(0.55))
    easel.ground([(x + run, 89 - up) for x in easel.along(13, 0) for run, up in ((0, 0), (0, 6))], 1)
    easel.boxes(((x, 92, 5, 2.4) for x in easel.along(8, 0)), easel.gleam())


def forum(easel: Easel) -> None:
    """Domes and colonnades."""
    _towers(easel, 40, 0.15, 10)
    for index, x in enumerate(easel.along(50, 0.1)):
        paint, top = easel.tone(0.9), 91 - 14 * easel.rise(x)
        if index % 2:
            easel.shape(((x - 20, top), (x, top - 8), (x + 20, top)), paint)
        else:
            easel.oval((x, top - 4), 9, 10, paint)
            easel.boxes([(x - 10.5, top - 5, 21, 6), (x - 1.2, top - 17, 2.4, 4), (x - 0.3, top - 21, 0.6, 5)], paint)
        easel.boxes([(x - 17, top + 2, 34, 93 - top)], easel.gleam(0.6))
        pillars = [(x - 18 + 4.8 * pillar, top, 2.5, 95 - top) for pillar in range(8)]
        easel.boxes([(x - 20, top - 0.3, 40, 2.8), *pillars], paint)
    easel.wash(easel.tone(1), 95)


def harbour(easel: Easel) -> None:
    water(easel, 80)
    paint = easel.tone(0.8)
    for x in easel.along(48):
        top = 90 - 38 * easel.rise(x)
        legs = (((x, 92), (x, top)), ((x + 9, 92), (x + 9, top)), ((x, 90), (x + 9, top + 8)))
        easel.lines((*legs, ((x - 7, top), (x + 27, top))), paint, 1.4)
        easel.line(((x - 7, top), (x + 4, top - 8), (x + 23, top), (x + 23, top + 9)), paint, 0.6)
    crates = [(x, 95 - 4 * n, 9, 3.5) for x in easel.along(10, 0) for n in range(int(easel.between(1, 4)))]
    easel.boxes([*crates, (0, 96, easel.width, 5)], easel.tone(1))
    easel.boxes(((x, y, width, 0.5) for x, y, width, _ in crates[::2]), easel.gleam())


def bridge(easel: Easel) -> None:
    _towers(easel, 26, 0.15, 7, 82)
    water(easel, 82)
    span, paint = 104, easel.tone(1)
    pier = easel.sun[0] - easel.radius * 1.15

    def cable(x: float) -> float:
        return 84 - 30 * (2 * ((x - pier) / span % 1) - 1) ** 2

    easel.lines((((x, cable(x)), (x, 86)) for x in easel.along(5, 0)), paint, 0.35)
    easel.line(easel.trace(cable, 2), easel.gleam(), 0.9)
    piers = [(pier + span * count - 1.5, 51, 3, 50) for count in range(-6, 3)]
    easel.boxes([*piers, (0, 86, easel.width, 2.6)], paint)


def crowd(easel: Easel) -> None:
    """People, with banners and lanterns."""
    _towers(easel, 44, 0.08, 12)
    for x in easel.along(42):
        top = 86 - 32 * easel.rise(x)
        flag = ((x, top), (x + 6, top - 1), (x + 13, top + 2), (x + 12, top + 9), (x + 6, top + 6), (x, top + 7))
        easel.shape(flag, easel.gleam(0.85))
        easel.lines([((x, top), (x, 95))], easel.tone(0.7), 0.7)
    for level, depth, size in ((81, 0.5, 2.2), (89, 1, 3.2)):
        paint = easel.tone(depth)
        people = [(x, level + easel.between(-2, 2)) for x in easel.along(size * 3.3)]
        easel.discs(((x, y, size) for x, y in people), paint)
        for x, y in people:
            easel.oval((x, y + size * 4.4), size * 2, size * 3.6, paint)
        arms = [((x + size * 1.4, y + size * 2.4), (x + size * 2.2, y - size * 2)) for x, y in people[::4]]
        easel.lines(arms, paint, size * 0.65)
        easel.discs(((*hand, size * 0.45) for _, hand in arms), easel.gleam())


def highway(easel: Easel) -> None:
    easel.hill(73, 4, 0.2)
    easel.wash(easel.tone(0.75), 79)

    def lane(offset: float) -> list[Point]:
        shares = [step / 14 for step in range(15)]
        return [(easel.sun[0] - (110 * t**2.2 - offset * (t + 0.02)), 78 + 23 * t) for t in shares]

    easel.shape([*lane(-62), *reversed(lane(62))], easel.tone(1))
    for offset in (-62, 62):
        easel.line(lane(offset), easel.sunlit(), 0.8)
    for offset in (-34, -24, 22, 32):
        easel.line(lane(offset), easel.gleam(0.8), 0.9)
    for x, y in lane(-70)[3::3]:
        easel.line(((x, y), (x, y - (y - 76) * 1.3), (x + 4, y - (y - 76) * 1.3)), easel.tone(1), 0.8)


def turbines(easel: Easel) -> None:
    easel.hill(76, 5, 0.15)
    for level, depth, height in ((84, 0.5, 26), (94, 1, 44)):
        slope = easel.hill(level, 3, depth, rim=0.5)
        for x in easel.along(height * 1.25):
            tall, turn = height * easel.rise(x), easel.between(0, 2)
            hub = (x, slope(x) - tall)
            blades = [(hub, around(hub, tall * 0.45, turn + math.tau * blade / 3)) for blade in range(3)]
            easel.lines([*blades, (hub, (x, slope(x) + 1))], easel.tone(depth), height / 32)


def solar_farm(easel: Easel) -> None:
    dunes(easel)
    for top, size in ((85, 9), (92, 14)):
        panels = [(x, top, size) for x in easel.along(size * 1.35, 0)]
        easel.stamp(_PANEL, panels, easel.tone(1))
        easel.stamp(_PANEL, ((x + size * 0.1, y + size * 0.05, size * 0.82) for x, y, _ in panels), easel.gleam(0.6))


def observatory(easel: Easel) -> None:
    """A row of dishes, listening."""
    easel.hill(78, 6, 0.2)
    slope, paint = easel.hill(92, 3, 1, rim=0.5), easel.tone(0.95)
    for x in easel.along(40, 0.15):
        size = 15 * easel.rise(x)
        hub = (x, slope(x) - size * 1.35)
        bowl = [around(hub, size, 1.15 + step * 0.25) for step in range(11)]
        easel.shape(bowl, paint)
        easel.shape(((x - size * 0.8, slope(x) + 2), (x - size * 0.4, hub[1] + size / 2), (x, slope(x) + 2)), paint)
        easel.line((bowl[1], around(hub, size * 0.5, -0.75), bowl[-2]), paint, 0.6)
        easel.line((bowl[0], bowl[-1]), easel.gleam(), 0.7)

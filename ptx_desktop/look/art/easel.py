"""What every motif is drawn with. A picture is 100 units high, and as wide as its shape makes it."""

import math
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Final, Literal

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QLinearGradient,
    QPainter,
    QPen,
    QPolygonF,
    QRadialGradient,
    QTransform,
)

from ptx_desktop.look.art.palettes import Palette, calmed, faded, mix

HEIGHT: Final = 100
_NO_ROOM_BELOW: Final = 88  # no line of text fits under a light that reaches this far down
_NO_PEN: Final = QPen(Qt.PenStyle.NoPen)
_NO_BRUSH: Final = QBrush()
_WINDING: Final = Qt.FillRule.WindingFill
_PLAIN_PEN: Final = QPen(QBrush(), 1, c=Qt.PenCapStyle.FlatCap)
_ROUND_PEN: Final = QPen(QBrush(), 1, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
_ROUND_FROM: Final = 1.5  # round ends are slow, and on a thinner line they cannot be seen

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width, height
Stops = Iterable[tuple[float, QColor]]
# Vivid is for a picture with no text on it. Calm is bright only at its light, and unlit has none.
Exposure = Literal["vivid", "calm", "unlit"]
Paint = QColor | QBrush | QGradient


def polygon(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def linear(start: Point, end: Point, stops: Stops) -> QLinearGradient:
    gradient = QLinearGradient(*start, *end)
    for place, colour in stops:
        gradient.setColorAt(place, colour)
    return gradient


def radial(centre: Point, radius: float, stops: Stops) -> QRadialGradient:
    gradient = QRadialGradient(*centre, radius)
    for place, colour in stops:
        gradient.setColorAt(place, colour)
    return gradient


def around(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


class Brushes:
    """Shapes from plain numbers."""

    def __init__(self, painter: QPainter) -> None:
        self.painter = painter

    def fill_with(self, paint: Paint) -> None:
        self.painter.setPen(_NO_PEN)
        self.painter.setBrush(paint)

    def stroke_with(self, paint: Paint, width: float) -> None:
        pen = QPen(_ROUND_PEN if width >= _ROUND_FROM else _PLAIN_PEN)
        pen.setBrush(paint)
        pen.setWidthF(width)
        self.painter.setPen(pen)
        self.painter.setBrush(_NO_BRUSH)

    def shape(self, points: Iterable[Point], paint: Paint) -> None:
        self.fill_with(paint)
        self.painter.drawPolygon(polygon(points), _WINDING)

    def stamp(self, outline: QPolygonF, places: Iterable[tuple[float, float, float]], paint: Paint) -> None:
        """One outline many times, each at an x, a y and a scale. It is quicker than working out every corner."""
        self.fill_with(paint)
        for x, y, scale in places:
            self.painter.drawPolygon(QTransform(scale, 0, 0, scale, x, y).map(outline))

    def line(self, points: Iterable[Point], paint: Paint, width: float = 0.8) -> None:
        self.stroke_with(paint, width)
        self.painter.drawPolyline(polygon(points))

    def lines(self, ends: Iterable[tuple[Point, Point]], paint: Paint, width: float = 0.6) -> None:
        self.stroke_with(paint, width)
        self.painter.drawLines([QLineF(*start, *end) for start, end in ends])

    def boxes(self, boxes: Iterable[Box], paint: Paint) -> None:
        self.fill_with(paint)
        self.painter.drawRects([QRectF(*box) for box in boxes])

    def oval(self, centre: Point, across: float, down: float, paint: Paint) -> None:
        self.fill_with(paint)
        self.painter.drawEllipse(QPointF(*centre), across, down)

    def discs(self, discs: Iterable[tuple[float, float, float]], paint: Paint) -> None:
        self.fill_with(paint)
        for x, y, radius in discs:
            self.painter.drawEllipse(QPointF(x, y), radius, radius)

    def ring(self, centre: Point, across: float, down: float, paint: Paint, width: float = 0.7) -> None:
        self.stroke_with(paint, width)
        self.painter.drawEllipse(QPointF(*centre), across, down)

    def glow(self, centre: Point, radius: float, colour: QColor, opacity: float) -> None:
        stops = ((0, faded(colour, opacity)), (0.45, faded(colour, opacity * 0.42)), (1, faded(colour, 0)))
        self.oval(centre, radius, radius, radial(centre, radius, stops))


class Easel(Brushes):
    """One picture being painted. Its light stands at `sun`; whatever is left of that stays dark enough for text."""

    def __init__(
        self, painter: QPainter, size: QSize, palette: Palette, seed: str, focus: QRectF, exposure: Exposure
    ) -> None:
        """`focus` is the light's square, in pixels."""
        super().__init__(painter)
        unit = size.height() / HEIGHT
        painter.scale(unit, unit)
        self.palette = palette
        self.exposure = exposure
        self.width = size.width() / unit
        self.sun: Point = (focus.center().x() / unit, focus.center().y() / unit)
        self.radius = focus.width() / 2 / unit
        self.chance = random.Random(seed)
        self.between = self.chance.uniform

    def wash(self, paint: Paint, top: float = 0) -> None:
        self.painter.fillRect(QRectF(-1, top - 1, self.width + 2, HEIGHT + 2 - top), paint)

    def tone(self, depth: float) -> QColor:
        """Land, from the horizon at 0 to the foreground at 1."""
        palette = self.palette
        return mix(mix(palette.haze, palette.sky, 0.35 + 0.5 * depth), palette.land, 0.22 + 0.78 * depth)

    def misty(self, depth: float, top: float = 60) -> QLinearGradient:
        """Land with haze gathering at its foot."""
        return linear((0, top), (0, HEIGHT), ((0, self.tone(depth)), (1, self.tone(depth * 0.62))))

    def gleam(self, strength: float = 1, colour: QColor | None = None) -> Paint:
        """For whatever shines on the ground: bright under the light, and dim where text may lie."""
        colour = colour or self.palette.gleam
        if self.exposure == "vivid":
            return radial(self.sun, self.width, ((0, faded(colour, strength)), (1, faded(colour, strength * 0.3))))
        dim, (x, y) = faded(_dimmed(colour.rgb()), strength), self.sun
        if self.exposure == "unlit" or y + self.radius < _NO_ROOM_BELOW:
            return dim
        return radial(
            (x + self.radius / 2, y + self.radius), self.radius * 1.5, ((0.5, faded(colour, strength)), (1, dim))
        )

    def sunlit(self, strength: float = 1) -> Paint:
        return self.gleam(strength, self.palette.sun)

    def rise(self, x: float) -> float:
        """How tall things may stand at `x`, from 0.5 under the text to 1 beside the light."""
        return 0.5 + 0.5 * min(1.0, max(0.0, x) / max(1.0, self.sun[0] - self.radius)) ** 2

    def along(self, step: float, jitter: float = 0.3) -> Iterator[float]:
        """Places from one side to the other, about `step` apart."""
        x = -self.between(0, step)
        while x < self.width + step:
            yield x
            x += step * self.between(1 - jitter, 1 + jitter)

    def scatter(self, density: float, top: float = 0, bottom: float = HEIGHT) -> list[Point]:
        """`density` points for each 100 units of width."""
        count = round(density * self.width / HEIGHT)
        return [(self.between(0, self.width), self.between(top, bottom)) for _ in range(count)]

    def swell(self, level: float, height: float, length: float) -> Callable[[float], float]:
        """A rolling line, as its height at any x."""
        first, second, turn = self.between(0, math.tau), self.between(0, math.tau), math.tau / length
        return lambda x: level + height * (0.7 * math.sin(x * turn + first) + 0.3 * math.sin(x * turn * 2.3 + second))

    def trace(self, curve: Callable[[float], float], step: float = 4) -> list[Point]:
        return [(index * step, curve(index * step)) for index in range(-1, int(self.width / step) + 2)]

    def ground(self, outline: Sequence[Point], depth: float, rim: float = 0) -> None:
        """Everything below a line that runs from side to side, whose edge may catch the light."""
        below = [(outline[-1][0], HEIGHT + 1), (outline[0][0], HEIGHT + 1)]
        self.shape([*outline, *below], self.tone(depth))
        if rim:
            self.line(outline, self.sunlit(rim), 0.7)

    def hill(self, level: float, height: float, depth: float, rim: float = 0) -> Callable[[float], float]:
        curve = self.swell(level, height, self.between(110, 190))
        self.ground(self.trace(curve, 5), depth, rim)
        return curve


@cache
def _dimmed(rgb: int) -> QColor:
    colour = QColor(rgb)
    return calmed(QColor.fromHsvF(max(0, colour.hueF()), min(1, colour.saturationF() * 1.3), 0.8))


Layer = Callable[[Easel], None]

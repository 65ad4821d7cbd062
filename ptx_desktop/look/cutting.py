"""Cuts cards out of a photograph, and makes the copies that a pack keeps. It may run on any thread."""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import dist
from pathlib import Path
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QPainter, QPolygonF, QTransform

from ptx_desktop.look.pictures import WHOLE, decode_picture, encoded

Point = tuple[float, float]  # as shares of the picture's width and height
EVERYTHING: Final[tuple[Point, ...]] = ((0, 0), (1, 0), (1, 1), (0, 1))
_LEAST_AREA: Final = 0.002
_LONGEST_SIDE: Final = 4032  # that is ever decoded
_QUALITY: Final = 88


@dataclass(frozen=True)
class Cut:
    """The picture is turned first. Its corners then run clockwise from the top left, around all the cards."""

    quarter_turns: int = 0
    corners: tuple[Point, ...] = EVERYTHING
    columns: int = 1
    rows: int = 1
    gap: float = 0  # between two cards, as a share of a card

    def turned(self, quarter_turns: int) -> "Cut":
        """The same part of the picture, turned clockwise."""
        cut = self
        for _turn in range(quarter_turns % 4):
            corners = tuple((1 - y, x) for x, y in (cut.corners[-1], *cut.corners[:-1]))
            cut = Cut((cut.quarter_turns + 1) % 4, corners, cut.rows, cut.columns, cut.gap)
        return cut

    def with_corner(self, index: int, to: Point, square: bool) -> "Cut":
        """If it is to stay `square`, the neighbours follow. A corner stops before it would fold the shape."""
        x, y = (min(1.0, max(0.0, share)) for share in to)
        corners = list(self.corners)
        corners[index] = (x, y)
        if square:
            beside, over = index ^ 1, 3 - index
            corners[beside], corners[over] = (corners[beside][0], y), (x, corners[over][1])
        sides = [(bx - ax, by - ay) for (ax, ay), (bx, by) in pairwise((*corners, *corners[:2]))]
        convex = all(ax * by - ay * bx > _LEAST_AREA for (ax, ay), (bx, by) in pairwise(sides))
        return replace(self, corners=tuple(corners)) if convex else self

    def cells(self, area: QRectF) -> list[QPolygonF]:
        """Each card's corners, row by row, where the turned picture fills `area`."""
        outline = [QPointF(area.x() + x * area.width(), area.y() + y * area.height()) for x, y in self.corners]
        pitch = 1 + self.gap
        grid = QRectF(0, 0, self.columns * pitch - self.gap, self.rows * pitch - self.gap)
        perspective = _between(_corners_of(grid), QPolygonF(outline))
        places = (QRectF(x * pitch, y * pitch, 1, 1) for y in range(self.rows) for x in range(self.columns))
        return [perspective.map(_corners_of(place)) for place in places]

    def cell(self, index: int) -> "Cut":
        """One card of the grid, as a cut of its own."""
        corners = self.cells(QRectF(0, 0, 1, 1))[index]
        return Cut(self.quarter_turns, tuple((corners.at(at).x(), corners.at(at).y()) for at in range(4)))

    def upright(self, image: QImage) -> QImage:
        return image.transformed(QTransform().rotate(90 * self.quarter_turns))

    def card(self, upright: QImage, index: int = 0) -> QImage:
        """One card, straightened. All take the same shape, and as a new image it has none of the file's data."""
        whole = replace(self, columns=1, rows=1).cells(QRectF(upright.rect()))[0]
        a, b, c, d = ((whole.at(at).x(), whole.at(at).y()) for at in range(4))
        width = (dist(a, b) + dist(d, c)) / 2 / (self.columns * (1 + self.gap) - self.gap)
        height = (dist(a, d) + dist(b, c)) / 2 / (self.rows * (1 + self.gap) - self.gap)
        card = QImage(max(1, round(width)), max(1, round(height)), QImage.Format.Format_RGB32)
        card.fill(Qt.GlobalColor.black)
        with QPainter(card) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(_between(self.cells(QRectF(upright.rect()))[index], _corners_of(QRectF(card.rect()))))
            painter.drawImage(0, 0, upright)
        if max(width, height) <= WHOLE.width():
            return card
        return card.scaled(WHOLE, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)

    def source_side(self) -> int:
        """How large the photograph must be decoded for its cards to come out sharp."""
        a, b, _c, d = self.corners
        return min(_LONGEST_SIDE, round(WHOLE.width() / min(dist(a, b) / self.columns, dist(a, d) / self.rows)))


def _corners_of(rect: QRectF) -> QPolygonF:
    return QPolygonF([rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()])


def _between(source: QPolygonF, target: QPolygonF) -> QTransform:
    transform = QTransform()
    QTransform.quadToQuad(source, target, transform)
    return transform


def open_photograph(path: Path, side: int = _LONGEST_SIDE) -> QImage:
    """Upright, in the screen's usual colours, and no longer than `side`. Raises `StorageError`."""
    image = decode_picture(path, QSize(side, side), Qt.AspectRatioMode.KeepAspectRatio)
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    return image


def stored_copy(card: QImage) -> bytes:
    return encoded(card, b"jpeg", _QUALITY)

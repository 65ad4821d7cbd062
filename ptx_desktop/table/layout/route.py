"""The way that the coach's arrow takes: through the gaps between cards and panels, so that it crosses no words."""

from itertools import groupby
from typing import Final, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF

from ptx_desktop.look.canvas import inset
from ptx_desktop.look.faces.card_type import EDGE
from ptx_desktop.rules.components import ROWS, SPHERES
from ptx_desktop.table.frame import GAP, Frame

_NEAR: Final = 90  # between the middles of two small things, which a straight arrow joins
_SHORTEST: Final = 40
_SMALL: Final = 64
_LANE: Final = 3  # from a thing's top to the middle of the gap above it
_HEAD: Final = 24  # how far an arrow reaches into a large thing
_TAIL: Final = 6  # the same at its start
_PLACARD_LANE: Final = 20  # from a space to the line that passes it, on the side that has no name
_FIRST_IN_ROW: Final = 26  # nothing lies between a thing so near its column's side and that side


class _Door(NamedTuple):
    """Where the arrow meets a thing, and the level at which it runs on from there."""

    point: QPointF
    level: float

    @property
    def corners(self) -> list[QPointF]:
        return [self.point, QPointF(self.point.x(), self.level)]


def route(frame: Frame, start: QRectF, end: QRectF) -> list[QPointF]:
    """Its corners, from a piece to its target."""
    both = start.united(end)
    on_one_placard = any(frame.placard(sphere).contains(both) for sphere in SPHERES)
    near = max(start.width(), end.height()) < _SMALL and QLineF(start.center(), end.center()).length() < _NEAR
    if on_one_placard or near:
        return _straight(start, end)
    first, last = _door(frame, start, end, _TAIL), _door(frame, end, start, _HEAD)
    lanes = [lane for rect in (start, end) if (lane := _side_lane(frame, rect))] or [_market_lane(frame, start, end)]
    middle = (first.level + last.level) / 2
    across = min((frame.slot(row).top() - _LANE for row in range(ROWS)), key=lambda level: abs(level - middle))
    corners = [*first.corners, QPointF(lanes[0], first.level)]
    if lanes[0] != lanes[-1]:
        corners += [QPointF(lanes[0], across), QPointF(lanes[-1], across)]
    corners += [QPointF(lanes[-1], last.level), *reversed(last.corners)]
    return [point for point, _same in groupby(corners)]


def _straight(start: QRectF, end: QRectF) -> list[QPointF]:
    ends = [_edge(inset(start, -8), end.center()), _edge(end, start.center())]
    return ends if QLineF(*ends).length() > _SHORTEST else [start.center(), end.center()]


def _edge(rect: QRectF, toward: QPointF) -> QPointF:
    """Where a line from a rectangle's centre nears its edge, so that an arrow hides little of what it joins."""
    way = toward - rect.center()
    reach = max(abs(way.x()) / max(1.0, rect.width() / 2 - 8), abs(way.y()) / max(1.0, rect.height() / 2 - 8), 1.0)
    return rect.center() + way / reach


def _side_lane(frame: Frame, rect: QRectF) -> float | None:
    """The gap beside the market, for a thing that lies outside it."""
    if rect.center().x() < frame.market.left():
        return frame.seats.right() + GAP / 2
    return frame.progress.left() - GAP / 2 if rect.center().x() > frame.market.right() else None


def _gaps(frame: Frame) -> list[float]:
    """Those that run down beside the market's columns."""
    return [*(frame.column(sphere).left() - GAP / 2 for sphere in SPHERES), frame.progress.left() - GAP / 2]


def _market_lane(frame: Frame, start: QRectF, end: QRectF) -> float:
    return min(_gaps(frame), key=lambda x: abs(x - start.center().x()) + abs(x - end.center().x()) - (x < end.left()))


def _door(frame: Frame, rect: QRectF, other: QRectF, reach: float) -> _Door:
    middle = rect.center()
    if lane := _side_lane(frame, rect):
        inward = 1 if lane < middle.x() else -1
        side = rect.left() if inward > 0 else rect.right()
        if rect.width() < _SMALL:  # a cube on a board is the last of its row, but a patent lies among others
            level = middle.y() if inward < 0 else rect.bottom() + 2 * _LANE
            return _Door(QPointF(side, level) if inward < 0 else QPointF(middle.x(), rect.bottom()), level)
        if abs(side - lane) < _FIRST_IN_ROW:
            return _Door(QPointF(lane + (reach + GAP) * inward, middle.y()), middle.y())
        return _Door(QPointF(side + _HEAD / 2 * inward, rect.top() + reach - _LANE), rect.top() - _LANE)
    placard = frame.placard(SPHERES[0])
    if middle.y() < placard.bottom() and rect.width() < _SMALL:
        if middle.y() < placard.center().y():
            return _Door(QPointF(middle.x(), rect.bottom() - 4), rect.bottom() + _PLACARD_LANE)
        return _Door(QPointF(middle.x(), rect.top() + 4), rect.top() - _PLACARD_LANE)
    if middle.y() < placard.bottom():
        return _Door(QPointF(rect.right() - EDGE * 1.5, rect.bottom() - reach), placard.bottom() + _LANE)
    slot = min((frame.slot(row) for row in range(ROWS)), key=lambda slot: abs(slot.center().y() - middle.y()))
    if rect.width() < _SMALL:  # a cube on a card's edge has others above it, so it is met from the gap beside it
        gap = min(_gaps(frame), key=lambda gap: abs(gap - middle.x()))
        return _Door(QPointF(gap, middle.y()), slot.top() - _LANE)
    x = rect.right() - EDGE / 2 if other.center().x() > rect.right() else rect.left() + EDGE / 2  # a coloured edge
    return _Door(QPointF(x, slot.top() + reach), slot.top() - _LANE)

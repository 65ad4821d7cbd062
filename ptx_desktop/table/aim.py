"""Which place a drop or a key means."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller.spots import Spot
from ptx_desktop.table.arrangement import Arrangement, Bounded, Zone

_SIDEWAYS_COST: Final = 2.5  # for an arrow key, a step to the side counts as this many steps ahead


class _Fit(NamedTuple):
    """How well a drop suits a zone, the weightiest reason first."""

    under_pointer: bool
    overlap: float
    nearness: float


def legal_target(
    table: Arrangement, reaches: list[Bounded], point: QPointF, token: QRectF | None = None
) -> Spot | None:
    """A card is aimed with the pointer. A `token` goes to the zone whose reach it overlaps most."""

    def fit(zone: Zone) -> _Fit:
        overlap = zone.reach.intersected(token) if token else QRectF()
        distance = (zone.rect.center() - point).manhattanLength()
        return _Fit(zone.rect.contains(point), overlap.width() * overlap.height(), -distance)

    hand = token or QRectF(point, point)
    x1, y1, x2, y2 = hand.left(), hand.top(), hand.right(), hand.bottom()
    reached = [
        zone for left, top, right, bottom, zone in reaches if left <= x2 and x1 <= right and top <= y2 and y1 <= bottom
    ]
    if not reached:
        return None
    best = max(reached, key=fit) if len(reached) > 1 else reached[0]
    if best.rect.contains(point):
        return best.spot
    # Brushing a legal card is no reason to play there when the pointer is on its neighbour.
    under = place_at(table, point)
    on_neighbour = type(under) is type(best.spot) and under != best.spot
    return None if on_neighbour else best.spot


def place_at(table: Arrangement, point: QPointF) -> Spot | None:
    """Any place under the pointer, legal or not."""
    x, y = point.x(), point.y()
    for left, top, right, bottom, zone in table.places:
        if left <= x <= right and top <= y <= bottom:
            return zone.spot
    return None


def neighbour(table: Arrangement, candidates: Iterable[Spot], start: QRectF, direction: QPointF) -> Spot | None:
    """The nearest spot in a direction, preferring those straight ahead."""
    costs: dict[Spot, float] = {}
    for spot in candidates:
        if rect := table.rect_of(spot):
            offset = rect.center() - start.center()
            ahead = QPointF.dotProduct(offset, direction)
            aside = abs(offset.x() * direction.y() - offset.y() * direction.x())
            if ahead > 1:
                costs[spot] = ahead + _SIDEWAYS_COST * aside
    return min(costs, key=lambda spot: costs[spot], default=None)

"""Which place a drop or a key means."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller.spots import Spot
from ptx_desktop.table.arrangement import Arrangement, Zone

_SIDEWAYS_COST: Final = 2.5  # for an arrow key, a step to the side counts as this many steps ahead


class _Fit(NamedTuple):
    """How well a drop suits a zone, the weightiest reason first."""

    under_pointer: bool
    overlap: float
    nearness: float


def legal_target(table: Arrangement, zones: Iterable[Zone], point: QPointF, token: QRectF | None = None) -> Spot | None:
    """A card is aimed with the pointer. A `token` goes to the one of these zones that it overlaps most."""

    def fit(zone: Zone) -> _Fit:
        overlap = zone.reach.intersected(token) if token else QRectF()
        distance = (zone.rect.center() - point).manhattanLength()
        return _Fit(zone.rect.contains(point), overlap.width() * overlap.height(), -distance)

    in_reach = token.intersects if token else lambda reach: reach.contains(point)
    reached = [zone for zone in zones if in_reach(zone.reach)]
    if not reached:
        return None
    best = max(reached, key=fit)
    if best.rect.contains(point):
        return best.spot
    # Brushing a legal card is no reason to play there when the pointer is on its neighbour.
    under = place_at(table, point)
    on_neighbour = type(under) is type(best.spot) and under != best.spot
    return None if on_neighbour else best.spot


def place_at(table: Arrangement, point: QPointF) -> Spot | None:
    """Any place under the pointer, legal or not."""
    for zone in table.places:
        if zone.rect.contains(point):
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

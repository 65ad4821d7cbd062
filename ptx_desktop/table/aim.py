"""Which place a drop or a key means."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.spots import Spot
from ptx_desktop.table.arrangement import Arrangement, Zone


def legal_target(table: Arrangement, zones: Iterable[Zone], point: QPointF, piece: QRectF | None = None) -> Spot | None:
    """A card is aimed with the pointer. A small `piece` goes to the one of these zones that it overlaps most."""
    ranked = []
    for zone in zones:
        if zone.reach.intersects(piece) if piece else zone.reach.contains(point):
            overlap = zone.reach.intersected(piece) if piece else QRectF()
            distance = (zone.rect.center() - point).manhattanLength()
            ranked.append(((zone.rect.contains(point), overlap.width() * overlap.height(), -distance), zone.spot))
    if not ranked:
        return None
    (inside, _area, _distance), spot = max(ranked, key=lambda entry: entry[0])
    # Brushing a legal card is no reason to play there when the pointer is on its neighbour.
    under = None if inside else place_at(table, point)
    return None if under and type(under) is type(spot) and under != spot else spot


def place_at(table: Arrangement, point: QPointF) -> Spot | None:
    """Any place under the pointer, legal or not."""
    places = (zone for zone in reversed(table.zones) if isinstance(zone.spot, spots.Place))
    return next((zone.spot for zone in places if zone.rect.contains(point)), None)


def neighbour(table: Arrangement, candidates: Iterable[Spot], start: QRectF, direction: QPointF) -> Spot | None:
    """The nearest spot in a direction, preferring those straight ahead."""
    ranked = []
    for spot in candidates:
        if rect := table.rect_of(spot):
            offset = rect.center() - start.center()
            ahead = QPointF.dotProduct(offset, direction)
            aside = abs(offset.x() * direction.y() - offset.y() * direction.x())
            if ahead > 1:
                ranked.append((ahead + 2.5 * aside, spot))
    return min(ranked, key=lambda entry: entry[0])[1] if ranked else None

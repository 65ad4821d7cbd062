"""A description of the whole table: which face lies where. The stage makes the scene match it."""

from collections.abc import Container, Hashable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.spots import Spot
from ptx_desktop.look.canvas import Face
from ptx_desktop.rules.components import Regime
from ptx_desktop.table.frame import USUAL_FRAME, Frame


class Layer(IntEnum):
    PANEL = 0
    PRINT = 1
    CARD = 2
    GLOW = 3
    DISK = 4
    CUBE = 5
    LABEL = 6
    DIMMER = 7
    CAPTION = 8
    MOVING = 10  # added to a piece's own layer while it travels
    RAISED = 17  # the card that is being commercialized
    RAISED_PIECE = 18
    EFFECT = 19
    SPOTLIGHT = 20
    COACH_ARROW = 21
    COACH = 22
    COACH_PRINT = 23
    VEIL = 24
    SHEET = 25
    SHEET_PANEL = 26
    SHEET_PRINT = 27
    FOCUS = 30
    POPUP = 40
    HAND = 50  # added to a piece's own layer while it is held


@dataclass(slots=True)
class Placed:
    """One item. Within a `family`, such as one colour's cubes, any item may stand in for any other."""

    key: Hashable
    rect: QRectF
    face: Face
    layer: Layer = Layer.PRINT
    spot: Spot | None = None
    family: Hashable = None
    hidden: bool = False  # a piece in a pile, kept so that it has somewhere to travel from
    rides_on: Hashable = None  # the key of the card that carries it
    names: frozenset[str] | None = None  # if given, its paragraphs' terms are links, except within these
    small_print: int = 0  # the size that its smallest text grows to, where there is room


@dataclass(slots=True)
class Zone:
    """A place to point at or drop on. It is lit at `rect`, and takes a drop anywhere in `reach`."""

    spot: Spot
    rect: QRectF
    reach: QRectF
    radius: float = 10


# Left, top, right and bottom. Dozens are tested at every frame of a drag, where a call into Qt for each is too slow.
Bounded = tuple[float, float, float, float, Zone]


def bounded(rect: QRectF, zone: Zone) -> Bounded:
    return rect.left(), rect.top(), rect.right(), rect.bottom(), zone


@dataclass
class Arrangement:
    frame: Frame = USUAL_FRAME
    regime: Regime = "globalization"  # whose light lies over the table
    items: list[Placed] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)  # later ones lie on top
    areas: dict[Spot, QRectF] = field(default_factory=dict)  # what a coach's spotlight on a spot takes in
    modal_from: int | None = None  # with a sheet open, only zones from this one on can be pressed
    deck: QPointF = field(default_factory=QPointF)  # where new cards come from
    discard: QPointF = field(default_factory=QPointF)
    log: QRectF = field(default_factory=QRectF)

    def put(
        self, key: Hashable, rect: QRectF, face: Face, layer: Layer = Layer.PRINT, spot: Spot | None = None
    ) -> Placed:
        """Lay an item. One with a spot that is not a piece is a zone as well."""
        placed = Placed(key, rect, face, layer, spot)
        self.items.append(placed)
        if spot and not isinstance(spot, spots.Token):
            self.zone(spot, rect)
        return placed

    def zone(self, spot: Spot, rect: QRectF, reach: QRectF | None = None, radius: float = 10) -> None:
        self.zones.append(Zone(spot, rect, reach or rect, radius))

    def extend(self, spot: Spot, rect: QRectF) -> None:
        """Make a region take in one more of its parts."""
        self.areas[spot] = rect.united(self.areas.get(spot, rect))

    @cached_property
    def places(self) -> list[Bounded]:
        """Where a piece might be dropped, topmost first."""
        return [bounded(zone.rect, zone) for zone in reversed(self.zones) if isinstance(zone.spot, spots.Place)]

    def zone_of(self, spot: Spot) -> Zone | None:
        kind = type(spot)  # far quicker to compare than the spots themselves
        return next((zone for zone in self.zones if type(zone.spot) is kind and zone.spot == spot), None)

    def pieces(self) -> list[Placed]:
        """What can be picked up, topmost first."""
        found = [item for item in self.items if isinstance(item.spot, spots.Piece) and not item.hidden]
        return sorted(found, key=lambda item: item.layer)[::-1]

    def piece_of(self, spot: Spot) -> Placed | None:
        return next((item for item in self.items if item.spot == spot and not item.hidden), None)

    def rect_of(self, spot: Spot) -> QRectF | None:
        found = self.zone_of(spot) or self.piece_of(spot)
        return found.rect if found else self.areas.get(spot)

    def piece_at(self, point: QPointF, awaited: Container[Spot | None] = ()) -> Placed | None:
        """The topmost, unless it lies on one that a question is waiting for."""
        if self.modal_from is not None:
            return None
        pile = [item for item in self.pieces() if item.rect.adjusted(-2, -2, 2, 2).contains(point)]
        return min(pile, key=lambda item: item.spot not in awaited, default=None)

    def zone_at(self, point: QPointF) -> Zone | None:
        return next((zone for zone in reversed(self.zones) if zone.rect.contains(point)), None)

    def pressable(self) -> list[Zone]:
        return self.zones[self.modal_from or 0 :]

    def pressable_at(self, point: QPointF) -> Zone | None:
        return next((zone for zone in reversed(self.pressable()) if zone.rect.contains(point)), None)

"""What the player can do on the table now: the gestures that stand for legal moves."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ptx_desktop.controller import gestures, spots
from ptx_desktop.controller.briefing import Revision
from ptx_desktop.controller.gestures import Drags, Line, Taps
from ptx_desktop.controller.spots import Area, Spot
from ptx_desktop.rules.money import Sell
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State


@dataclass(frozen=True)
class Offer:
    """It is `narrowed` while a gesture that stands for several moves awaits a follow-up choice."""

    lines: tuple[Line, ...] = ()
    narrowed: bool = False
    drags: Drags = field(default_factory=dict)
    taps: Taps = field(default_factory=dict)
    revisions: tuple[Revision, ...] = ()
    refused: frozenset[tuple[Spot, Spot]] = frozenset()  # legal drags that a lesson would turn down

    @classmethod
    def of(
        cls, seen: State, lines: Sequence[Line], narrowed: bool = False, revisions: tuple[Revision, ...] = ()
    ) -> "Offer":
        drags, taps = gestures.drags_for(seen, lines), gestures.taps_for(seen, lines, narrowed)
        return cls(tuple(lines), narrowed, drags, taps, revisions)

    @property
    def moves(self) -> list[Move]:
        """The moves that a gesture makes by themselves."""
        return [line[0] for line in self.lines if len(line) == 1]

    @property
    def pieces(self) -> list[Spot]:
        """Every piece that has somewhere to go."""
        return list(dict.fromkeys([*self.drags, *self._resales]))

    def targets(self, piece: Spot) -> list[Spot]:
        return [*self.drags.get(piece, ()), *([Area.PRICE] if piece in self._resales else [])]

    def lit(self, piece: Spot) -> list[Spot]:
        return [target for target in self.targets(piece) if (piece, target) not in self.refused]

    def dropped(self, piece: Spot, target: Spot | None) -> list[Line]:
        """The lines that a drop stands for."""
        return self.drags.get(piece, {}).get(target, []) if target else []

    def resale(self, piece: Spot, target: Spot | None) -> Revision | None:
        """The sale that a drop makes toward a price that has just been paid."""
        return self._resales.get(piece) if target == Area.PRICE else None

    @property
    def _resales(self) -> dict[Spot, Revision]:
        return {
            spots.Patent(revision.move.colour, seat): revision
            for revision in self.revisions
            if isinstance(revision.move, Sell) and (seat := revision.position.to_move) is not None
        }

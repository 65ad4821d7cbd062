"""Placating heat (F6)."""

from dataclasses import dataclass
from functools import cache
from typing import Final

from ptx_desktop.rules import market, money
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import Shade
from ptx_desktop.rules.events import CardEvent
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import State, square_of


@dataclass(frozen=True, slots=True)
class Placate(Move):
    """Take back one heat (F6)."""

    verb = "placate"
    card: int
    shade: Shade


class Placated(CardEvent):
    kind = "placated"
    rule = "F6"
    headline = True


_SHADES: Final[tuple[Shade, ...]] = ("white", "black")
_placate: Final = cache(Placate)


class PlacateAction(Action[Placate]):
    moves = (Placate,)
    exact = True

    def candidates(self, state: State, seat: int) -> list[Placate]:
        return [
            _placate(idea.card.number, shade)
            for idea in state.market
            if idea is not None and seat in idea.heat
            for shade in _SHADES
            if square_of(idea.card, idea.heat, shade, seat) is not None
        ]

    def check(self, state: State, seat: int, move: Placate) -> Refusal | None:
        if not (found := state.locate(move.card)):
            return Refusal("not-in-market", "F6", card=move.card)
        idea = found[1]
        if square_of(idea.card, idea.heat, move.shade, seat) is None:
            return Refusal("no-heat", "F6", card=move.card)
        return None

    def perform(self, state: State, seat: int, move: Placate) -> None:
        market.swap_heat(state, move.card, move.shade, seat, None)
        money.divest(state.players[seat])
        state.emit(Placated, seat, move.card)

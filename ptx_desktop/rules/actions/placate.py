"""Placating heat (F6)."""

from functools import cache
from typing import Final

from ptx_desktop.rules import abilities, market, money
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import Shade
from ptx_desktop.rules.moves import Placate
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import State, square_of

_SHADES: Final[tuple[Shade, ...]] = ("white", "black")
_placate: Final = cache(Placate)


class PlacateAction(Action[Placate]):
    exact = True

    def candidates(self, state: State, seat: int) -> list[Placate]:
        if not state.actions and not abilities.unspent(state, seat, "free-placate"):
            return []
        return [
            _placate(idea.card.number, shade)
            for idea in state.market
            if idea and seat in idea.heat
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

    def is_free(self, state: State, seat: int, move: Placate) -> bool:
        return abilities.unspent(state, seat, "free-placate")

    def perform(self, state: State, seat: int, move: Placate) -> None:
        if "free-placate" not in state.used:
            state.used += ("free-placate",)
        market.swap_heat(state, move.card, move.shade, seat, None)
        money.divest(state.players[seat])
        state.emit("placated", "F6", seat, move.card)

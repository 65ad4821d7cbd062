"""Placating heat (F6)."""

from collections.abc import Iterable

from ptx_desktop.rules import abilities, market, money
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.moves import Placate
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import State, square_of


class PlacateAction(Action[Placate]):
    def candidates(self, state: State, seat: int) -> Iterable[Placate]:
        return [
            Placate(idea.card.number, shade)
            for _, idea in state.ideas()
            if seat in idea.heat
            for shade in dict.fromkeys(idea.card.squares)
        ]

    def check(self, state: State, seat: int, move: Placate) -> Refusal | None:
        if state.slot_of(move.card) is None:
            return Refusal("not-in-market", "F6", card=move.card)
        idea = state.find(move.card)[1]
        if square_of(idea.card, idea.heat, move.shade, seat) is None:
            return Refusal("no-heat", "F6", card=move.card)
        return None

    def is_free(self, state: State, seat: int, move: Placate) -> bool:
        return abilities.unspent(state, seat, "free-placate")

    def perform(self, state: State, seat: int, move: Placate) -> None:
        if self.is_free(state, seat, move):
            state.used += ("free-placate",)
        market.swap_heat(state, move.card, move.shade, seat, None)
        money.divest(state.players[seat])
        state.emit("placated", "F6", seat, move.card)

"""Importing (F7)."""

from collections.abc import Iterable

from ptx_desktop.rules import abilities
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import ROWS
from ptx_desktop.rules.moves import Import
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import COLUMN, Idea, State, sphere_at


def _why_not_move(state: State, seat: int, idea: Idea) -> Refusal | None:
    """A rival's cube pins an idea in place (F7a)."""
    rival = idea.rival_of(seat)
    if rival is None or "hostile-import" in state.players[seat].abilities:
        return None
    return Refusal("rival-cubes", "F7a", card=idea.card.number, seat=rival)


class ImportAction(Action[Import]):
    def candidates(self, state: State, seat: int) -> Iterable[Import]:
        if not state.actions and not abilities.unspent(state, seat, "free-import"):
            return ()
        gaps = [(sphere_at(slot), slot % ROWS) for slot in state.gaps()]
        movable = [idea.card.number for _, idea in state.ideas() if _why_not_move(state, seat, idea) is None]
        return [Import(card, sphere, row) for card in movable for sphere, row in gaps]

    def legal(self, state: State, seat: int) -> list[Import]:
        """The candidates are exact, and too many to check again one by one."""
        return list(self.candidates(state, seat))

    def check(self, state: State, seat: int, move: Import) -> Refusal | None:
        if state.slot_of(move.card) is None:
            return Refusal("not-in-market", "F7", card=move.card)
        if not 0 <= move.row < ROWS or state.market[COLUMN[move.sphere][move.row]]:
            return Refusal("not-a-gap", "F7")
        return _why_not_move(state, seat, state.find(move.card)[1])

    def is_free(self, state: State, seat: int, move: Import) -> bool:
        return abilities.unspent(state, seat, "free-import")

    def perform(self, state: State, seat: int, move: Import) -> None:
        if self.is_free(state, seat, move):
            state.used += ("free-import",)
        slot, idea = state.find(move.card)
        state.market[slot] = None
        state.market[COLUMN[move.sphere][move.row]] = idea
        state.emit("imported", "F7", seat, move.card, move.row, source=sphere_at(slot), sphere=move.sphere)

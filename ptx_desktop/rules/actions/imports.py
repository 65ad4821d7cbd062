"""Importing (F7)."""

from functools import cache
from operator import itemgetter

from ptx_desktop.rules import abilities
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import ROWS, SPHERES
from ptx_desktop.rules.moves import Import
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import COLUMN, Idea, State, sphere_at


@cache
def _imports(card: int) -> tuple[Import, ...]:
    """The moves that take a card to each slot."""
    return tuple(Import(card, sphere, row) for sphere in SPHERES for row in range(ROWS))


def _pinned_by(state: State, seat: int, idea: Idea) -> int | None:
    """A rival's cube pins an idea in place (F7a)."""
    return None if "hostile-import" in state.players[seat].abilities else idea.rival_of(seat)


class ImportAction(Action[Import]):
    exact = True

    def candidates(self, state: State, seat: int) -> list[Import]:
        if not state.actions and not abilities.unspent(state, seat, "free-import"):
            return []
        gaps = state.gaps()
        if not gaps:
            return []
        # Given one index, `itemgetter` would return a move and not a tuple of them.
        to_gaps = itemgetter(*gaps) if len(gaps) > 1 else itemgetter(slice(gaps[0], gaps[0] + 1))
        moves: list[Import] = []
        for idea in state.market:
            if idea and _pinned_by(state, seat, idea) is None:
                moves += to_gaps(_imports(idea.card.number))
        return moves

    def check(self, state: State, seat: int, move: Import) -> Refusal | None:
        if not (found := state.locate(move.card)):
            return Refusal("not-in-market", "F7", card=move.card)
        if not 0 <= move.row < ROWS or state.market[COLUMN[move.sphere][move.row]]:
            return Refusal("not-a-gap", "F7")
        rival = _pinned_by(state, seat, found[1])
        return None if rival is None else Refusal("rival-cubes", "F7a", card=move.card, seat=rival)

    def is_free(self, state: State, seat: int, move: Import) -> bool:
        return abilities.unspent(state, seat, "free-import")

    def perform(self, state: State, seat: int, move: Import) -> None:
        if "free-import" not in state.used:
            state.used += ("free-import",)
        slot, idea = state.find(move.card)
        state.market[slot] = None
        state.market[COLUMN[move.sphere][move.row]] = idea
        state.emit("imported", "F7", seat, move.card, move.row, source=sphere_at(slot), sphere=move.sphere)

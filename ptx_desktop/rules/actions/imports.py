"""Importing (F7)."""

from dataclasses import dataclass
from functools import cache
from operator import itemgetter

from ptx_desktop.rules.abilities import Privilege
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import ROWS, SPHERES, Sphere
from ptx_desktop.rules.events import CardEvent
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import COLUMN, State, sphere_at


@dataclass(frozen=True, slots=True)
class Import(Move):
    """Move an idea to a gap (F7)."""

    verb = "import"
    card: int
    sphere: Sphere
    row: int


@dataclass(frozen=True)
class Imported(CardEvent):
    kind = "imported"
    rule = "F7"
    headline = True
    origin: Sphere
    sphere: Sphere
    row: int


@cache
def _imports(card: int) -> tuple[Import, ...]:
    """The moves that take a card to each slot."""
    return tuple(Import(card, sphere, row) for sphere in SPHERES for row in range(ROWS))


def _ignores_rivals(state: State, seat: int) -> bool:
    """A rival's cube pins an idea in place (F7a), unless an ability says otherwise."""
    return bool(state.players[seat].abilities.using(Privilege.IMPORT_PAST_RIVALS))


class ImportAction(Action[Import]):
    moves = (Import,)
    exact = True

    def candidates(self, state: State, seat: int) -> list[Import]:
        gaps = state.gaps()
        if not gaps:
            return []
        # Given one index, `itemgetter` would return a move and not a tuple of them.
        to_gaps = itemgetter(*gaps) if len(gaps) > 1 else itemgetter(slice(gaps[0], gaps[0] + 1))
        unhindered = _ignores_rivals(state, seat)
        moves: list[Import] = []
        for idea in state.market:
            if idea is not None and (unhindered or not (idea.syndications or idea.heat) or idea.rival_of(seat) is None):
                moves += to_gaps(_imports(idea.card.number))
        return moves

    def check(self, state: State, seat: int, move: Import) -> Refusal | None:
        if not (found := state.locate(move.card)):
            return Refusal("not-in-market", "F7", card=move.card)
        if not 0 <= move.row < ROWS or state.market[COLUMN[move.sphere][move.row]]:
            return Refusal("not-a-gap", "F7")
        rival = None if _ignores_rivals(state, seat) else found[1].rival_of(seat)
        return None if rival is None else Refusal("rival-cubes", "F7a", card=move.card, seat=rival)

    def perform(self, state: State, seat: int, move: Import) -> None:
        slot, idea = state.find(move.card)
        state.market[slot] = None
        state.market[COLUMN[move.sphere][move.row]] = idea
        state.emit(Imported, seat, move.card, sphere_at(slot), move.sphere, move.row)

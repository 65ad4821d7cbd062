"""Searches a turn for a win that no choice of a rival's can stop."""

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State


def can_win(state: State, seat: int, budget: Budget) -> bool | None:
    """Whether a seat can force a win of its own in its turn, given the whole position. None if the work ran out."""
    if state.result:
        return state.result.winners == (seat,)
    if state.turn != seat:
        return False
    # One answer settles it: a winning one if the seat chooses, and any other if a rival does.
    settling = state.to_move == seat
    moves = [move for move in engine.legal_moves(state) if not _only_prepares(state, move)]
    for move in sorted(moves, key=lambda move: isinstance(move, Hire)):  # the least promising last
        if budget.spent:
            return None
        budget.charge()
        found = can_win(after(state, move), seat, budget)
        if found is None or found == settling:
            return found
    return not settling


def _only_prepares(state: State, move: Move) -> bool:
    """Whether a move would leave no action for the one that it prepares."""
    if not isinstance(move, Import | Hire | Rehire | Fundraise):
        return False
    return state.actions == (1 if engine.takes_action(state, move) else 0)

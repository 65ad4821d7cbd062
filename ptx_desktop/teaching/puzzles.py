"""The rival in a lesson or a puzzle."""

from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after
from ptx_desktop.analysis.tactics import can_win
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.teaching.lessons import LEARNER

_WORK: Final = 2000  # moves tried for one answer


def rival_move(state: State) -> Move:
    """It passes its turns, and takes a loss in a way that denies the learner a win, if it finds one."""
    moves = engine.legal_moves(state)
    if EndTurn() in moves:
        return EndTurn()
    budget = Budget(_WORK)
    return next((move for move in moves if can_win(after(state, move), LEARNER, budget) is False), moves[0])

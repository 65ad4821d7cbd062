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

_WORK: Final = 4000  # moves tried, shared among the answers to one question
_DANGER: Final = {False: 0, None: 1, True: 2}  # by whether the learner could then win, which may be unknown


def rival_move(state: State) -> Move:
    """It passes its turns, and takes a loss in the way that best denies the learner a win."""
    moves = engine.legal_moves(state)
    if EndTurn() in moves:
        return EndTurn()
    work = _WORK // len(moves)
    return min(moves, key=lambda move: _DANGER[can_win(after(state, move), LEARNER, Budget(work))])

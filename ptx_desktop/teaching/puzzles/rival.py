"""The rival in a lesson or a puzzle."""

from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.tactics.blocks import best_answers
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view

_WORK: Final = 4000  # moves tried, shared among the answers to one question


def rival_move(state: State) -> Move:
    """It passes its turns, and takes a loss in the way that best denies the learner a win."""
    if EndTurn() in engine.legal_moves(state):
        return EndTurn()
    return best_answers(view(state, state.to_move), Budget(_WORK))[0]

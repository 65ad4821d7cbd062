"""The rival in a lesson or a puzzle."""

from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.tactics.blocks import best_answers
from ptx_desktop.analysis.tactics.turns import sure_win
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view, with_spheres_of

_WORK: Final = 4000  # moves tried, shared among the answers to one question


def _open_view(state: State) -> State:
    """The threat that the learner was told of counted the learner's own Hidden Sphere, so none is left out."""
    return with_spheres_of(view(state, state.turn), state)


def rival_move(state: State) -> Move:
    """It acts out a win that it was left, and otherwise passes. It takes a loss as best denies the learner a win."""
    if state.to_move == state.turn and (win := sure_win(_open_view(state), Budget(_WORK))).sure:
        return win.ways[0].moves[0]
    if EndTurn() in engine.legal_moves(state):
        return EndTurn()
    return best_answers(view(state, state.to_move), Budget(_WORK))[0]

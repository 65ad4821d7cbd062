"""Searches a turn for a win that no choice of a rival's can stop."""

from ptx_desktop.rules import engine
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.state import State
from ptx_desktop.teaching.lessons import LEARNER


def after(state: State, move: m.Move) -> State:
    following = state.copy()
    engine.apply(following, move)
    return following


def can_win(state: State) -> bool:
    """Whether the learner can force a win of their own before the turn passes."""
    if state.result:
        return state.result.winners == (LEARNER,)
    if state.turn != LEARNER:
        return False
    moves = sorted(engine.legal_moves(state), key=lambda move: isinstance(move, m.Hire))  # the least promising last
    outcomes = (can_win(after(state, move)) for move in moves if not _idle(state, move))
    return any(outcomes) if state.to_move == LEARNER else all(outcomes)


def _idle(state: State, move: m.Move) -> bool:
    """The turn's last action is wasted on a move that only prepares another."""
    preparing = isinstance(move, m.Import | m.Hire | m.Rehire | m.Placate | m.Fundraise)
    return preparing and state.actions <= engine.takes_action(state, move)


def rival_move(state: State) -> m.Move:
    """The rival of a lesson passes its turns, and takes a loss in the way that best denies the learner a win."""
    moves = engine.legal_moves(state)
    if m.EndTurn() in moves:
        return m.EndTurn()
    return min(moves, key=lambda move: can_win(after(state, move)))

"""A certain win without the actions that it can spare, which would only puzzle whoever is told to take them."""

from itertools import pairwise

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.tactics.positions import card_of, with_blanks
from ptx_desktop.analysis.tactics.search import Search
from ptx_desktop.analysis.tactics.ways import Scorer, Way
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import UNSEEN, State
from ptx_desktop.rules.turn import EndTurn


def trimmed(seen: State, way: Way, budget: Budget) -> Way:
    """A way that ends the turn is left as it is."""
    starts = [index for index, state in enumerate(_positions(seen, way.moves)) if between_actions(state)]
    for start, end in pairwise(starts):
        shorter = way._replace(moves=way.moves[:start] + way.moves[end:])
        if _is_certain(seen, shorter, budget):
            return trimmed(seen, shorter, budget)
    return way


def _is_certain(seen: State, way: Way, budget: Budget) -> bool:
    """Once a rival is asked something, the rest is searched."""
    positions = _positions(seen, way.moves)
    if not (positions and positions[-1].result and Scorer(seen, way.seat).way(positions[-1], way.card).certain):
        return False
    asking = next((state for state in positions if state.to_move not in (way.seat, None)), None)
    return asking is None or bool(Search(asking, way.seat, budget, only_sure=True).run().sure)


def _positions(seen: State, moves: tuple[Move, ...]) -> list[State]:
    """Before each move and after the last, or none unless all can be played within the turn."""
    positions = [with_blanks(seen)]
    for move in moves:
        state = positions[-1].copy()
        if state.result or isinstance(move, EndTurn) or engine.refusal(state, move) or card_of(state, move) == UNSEEN:
            return []
        engine.apply(state, move)
        positions.append(state)
    return positions

"""A certain win without the actions that it can spare, which would only puzzle whoever is told to take them."""

from itertools import pairwise

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.tactics.positions import card_of, with_blanks
from ptx_desktop.analysis.tactics.ways import Scorer, Way
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import UNSEEN, State
from ptx_desktop.rules.turn import EndTurn


def trimmed(seen: State, way: Way) -> Way:
    """A way that ends the turn, or in which a rival is asked something, is left as it is."""
    positions = _positions(seen, way.moves)
    starts = [index for index, state in enumerate(positions) if between_actions(state)]
    for start, end in pairwise(starts):
        moves = way.moves[:start] + way.moves[end:]
        shorter = _positions(seen, moves)
        if shorter and shorter[-1].result and (again := Scorer(seen, way.seat).way(shorter[-1], way.card)).certain:
            return trimmed(seen, again._replace(moves=moves))
    return way


def _positions(seen: State, moves: tuple[Move, ...]) -> list[State]:
    """Before each move and after the last, or none unless all are the seat's own and legal."""
    positions = [with_blanks(seen)]
    for move in moves:
        state = positions[-1].copy()
        if state.to_move != seen.to_move or isinstance(move, EndTurn) or engine.refusal(state, move):
            return []
        if card_of(state, move) == UNSEEN:
            return []
        engine.apply(state, move)
        positions.append(state)
    return positions

"""Adept's turn wherever Novices leave a rival a sure win, judged with five times its work.

python -m tests.benchmarks.blocks_proof --positions 100
"""

import sys
from itertools import islice

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after, with_cards_guessed
from ptx_desktop.analysis.tactics.blocks import blocks
from ptx_desktop.analysis.tactics.positions import after_line
from ptx_desktop.analysis.tactics.turns import sure_loss, sure_win
from ptx_desktop.bots.levels import choose
from ptx_desktop.bots.vigilance import BLOCK_WORK
from ptx_desktop.rules import engine
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from tests.analysis.real_positions import turn_starts
from tests.benchmarks.tally import tally

WORK = 2000  # to see the threat
LONGER = 5


def threatened_turns(seed):
    """The last two of a game, since one threat often stands for many turns."""
    lost = (seen for seen in reversed(turn_starts(seed)) if sure_loss(seen, seen.turn, Budget(WORK)))
    return [seen for seen in islice(lost, 2) if not sure_win(seen, Budget(WORK)).sure]


def after_turn(seen):
    """Short of its end. Rivals give their first answer, and a drawn card is blank, since no block allows for luck."""
    state, seat, moves = with_cards_guessed(seen), seen.turn, []
    while not state.result:
        move = choose("adept", view(state, seat), 0) if state.to_move == seat else engine.legal_moves(state)[0]
        if move == EndTurn():
            break
        state = after(state, move)
        moves.append(move)
    return after_line(seen, moves)


def outcome_of(seen):
    state = after_turn(seen)
    if state.result:
        return "ended the game"
    is_lost = sure_loss(state, seen.turn, Budget(BLOCK_WORK))
    if not is_lost:
        return "no win was found after it" if is_lost is None else "blocked"
    found = blocks(seen, Budget(LONGER * BLOCK_WORK), most=1)
    if found.lines:
        return "missed"
    return "no block exists" if found.complete else "no block was found"


if __name__ == "__main__":
    outcomes = tally(__doc__, threatened_turns, outcome_of, positions=100)
    sys.exit(1 if outcomes["missed"] else 0)

"""Exact tactics for the levels that have them: take a sure win, and leave no rival one."""

from functools import partial
from random import Random
from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import between_actions, inner_question
from ptx_desktop.analysis.tactics.blocks import best_answers, blocks
from ptx_desktop.analysis.tactics.turns import sure_loss, sure_win
from ptx_desktop.bots.evaluator import USUAL
from ptx_desktop.bots.search import Search, best_first
from ptx_desktop.bots.tuned.evaluator import TunedEvaluator
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import deal_unseen, view

_WIN_WORK: Final = 3000
_LOSS_WORK: Final = 1500
_BLOCK_WORK: Final = 2500  # and as much again for each action in hand
_ANSWER_WORK: Final = 4000
_WEIGHING_WORK: Final = 1500
_BLOCKS_WEIGHED: Final = 4


def winning_move(seen: State) -> Move | None:
    """The next move of a sure win, if the seat to move has one."""
    tactics = sure_win(seen, Budget(_WIN_WORK))
    return tactics.ways[0].moves[0] if tactics.sure else None


def safest(seen: State, move: Move, generator: Random) -> Move:
    """The move that a level likes best, unless it leaves a rival a sure win that another move takes away."""
    if not (between_actions(seen) or inner_question(seen)):
        return move
    if seen.turn != seen.to_move:
        denials = [move] if seen.options.solo else best_answers(seen, Budget(_ANSWER_WORK))
        return move if move in denials else denials[0]
    dealt = deal_unseen(seen, generator)
    search = Search.begin(seen, dealt, partial(TunedEvaluator, watches_rivals=True), Budget(_WEIGHING_WORK))
    if not _is_lost(search.replay(dealt, (move,)).state, search.seat):
        return move
    if between_actions(seen) and not _is_lost(dealt, search.seat):  # the move itself would make the threat
        safe = (line for line in search.next_actions(dealt, USUAL) if not _is_lost(line.state, search.seat))
        return next((line.moves[0] for line in safe), EndTurn())
    lines = blocks(seen, Budget(_BLOCK_WORK * (1 + seen.actions)), _BLOCKS_WEIGHED).lines
    return best_first(search.replay(dealt, line) for line in lines)[0].moves[0] if lines else move


def _is_lost(state: State, seat: int) -> bool:
    return bool(sure_loss(view(state, seat), seat, Budget(_LOSS_WORK)))

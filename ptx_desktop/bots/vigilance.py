"""Lays the exact tactics over a planner's estimates: take a certain win, and leave no rival one."""

from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import between_actions, inner_question
from ptx_desktop.analysis.tactics.blocks import best_answers, blocks
from ptx_desktop.analysis.tactics.positions import after_line, with_blanks
from ptx_desktop.analysis.tactics.turns import sure_loss, sure_win
from ptx_desktop.analysis.tactics.ways import Way
from ptx_desktop.bots.planning import Planner, RankedAction
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn

_BLOCKS_WEIGHED: Final = 3
BLOCK_WORK: Final = 100_000


def winning_way(seen: State, work: int) -> Way | None:
    """A certain win in this turn for the seat that must decide."""
    tactics = sure_win(seen, Budget(work))
    return tactics.ways[0] if tactics.sure else None


def as_action(seen: State, line: tuple[Move, ...], chance: float) -> RankedAction:
    """A line, cut where its first action ends or a rival is asked something."""
    state, length = with_blanks(seen), 0
    for move in line:
        engine.apply(state, move)
        length += 1
        if state.to_move != seen.to_move or not inner_question(state) or isinstance(move, EndTurn):
            break
    return RankedAction(line[:length], line[length:] if between_actions(state) else (), chance)


def safest(seen: State, planner: Planner, ranked: list[RankedAction], work: int) -> RankedAction:
    """The first action that the planner has ranked, unless it leaves a rival a certain win which another takes away."""
    best, *others = ranked
    if not (between_actions(seen) or inner_question(seen)):
        return best
    if seen.to_move != seen.turn:
        return best if seen.options.solo else _denial(seen, planner, ranked, work)
    if not _loses(seen, best, Budget(work)):
        return best
    budget = Budget(2 * work)
    safe: list[RankedAction] = []
    hopeful: list[RankedAction] = []
    if between_actions(seen) and not sure_loss(seen, seen.turn, Budget(work)):  # the plan itself makes the threat
        safe.append(planner.weigh((EndTurn(),)))
    else:
        found = blocks(seen, Budget(BLOCK_WORK), _BLOCKS_WEIGHED)
        safe, hopeful = ([_weighed(seen, planner, line) for line in lines] for lines in (found.lines, found.hopeful))
    if other := next((action for action in others if _loses(seen, action, budget) is False), None):
        safe.append(planner.weigh(other.moves)._replace(later=other.later))
    return max(safe or hopeful, key=lambda action: action.chance, default=best)


def _weighed(seen: State, planner: Planner, line: tuple[Move, ...]) -> RankedAction:
    return as_action(seen, line, planner.weigh(line).chance)


def _loses(seen: State, action: RankedAction, budget: Budget) -> bool | None:
    """Whether a rival is sure to win after the action and the rest of its plan. None is unknown."""
    state = after_line(seen, action.moves + action.later)
    return action.chance == 0 if state.result else sure_loss(state, seen.turn, budget)


def _denial(seen: State, planner: Planner, actions: list[RankedAction], work: int) -> RankedAction:
    """For a seat that is asked something in a rival's turn."""
    denials = best_answers(seen, Budget(work))
    return next((action for action in actions if action.moves[0] in denials), None) or planner.weigh((denials[0],))

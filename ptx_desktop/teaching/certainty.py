"""Lays the exact search over the bots' estimates, so that a hint or a grade is never wrong about a win."""

from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after, between_actions, inner_question
from ptx_desktop.analysis.tactics.blocks import best_answers, blocks
from ptx_desktop.analysis.tactics.forecast import draws
from ptx_desktop.analysis.tactics.positions import after_line, with_blanks
from ptx_desktop.analysis.tactics.search import Search
from ptx_desktop.analysis.tactics.turns import sure_loss, sure_win
from ptx_desktop.analysis.tactics.ways import Scorer, Way
from ptx_desktop.bots.judgement import RankedAction, compare
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn

WORK: Final = 20_000  # for one question; only a turn with many free moves needs a tenth of it
NEARLY_SURE: Final = 0.99  # the most that an estimate may be
_BLOCK_WORK: Final = 12_000
_BLOCKS_WEIGHED: Final = 3


def winning_way(seen: State) -> Way | None:
    """A certain win in this turn for the seat that must decide."""
    tactics = sure_win(seen, Budget(WORK))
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


def known_chance(seen: State, line: tuple[Move, ...]) -> float | None:
    """The mover's chance after these moves, if it is 1 or 0 for certain. They may hold the rivals' answers."""
    seat, state = seen.to_move, after_line(seen, line)
    assert seat is not None
    if isinstance(line[0], EndTurn):
        return _chance_at_turns_end(state)
    # A spectator's view does not show the mover's Hidden Sphere, and a win that some sphere makes certain must do.
    if Search(state, seat, Budget(WORK), only_sure=True).run().ways or _wins_by_easys_card(state, seat):
        return 1.0
    if state.result:
        return 0.0 if Scorer(seen, seat).way(state, None).loses else None
    if state.to_move != state.turn:
        return None
    if state.turn != seat:
        return 0.0 if winning_way(state) else None
    is_lost = sure_loss(state, seat, Budget(WORK)) and blocks(state, Budget(_BLOCK_WORK), most=1).complete
    return 0.0 if is_lost else None


def _wins_by_easys_card(state: State, seat: int) -> bool:
    return state.options.solo == "easy" and state.to_move == seat and winning_way(state) is not None


def _chance_at_turns_end(state: State) -> float | None:
    if state.options.solo:
        coming = list(draws(state, Budget(WORK)))
        if coming and all(draw.way and draw.way.certain for draw in coming):
            return 1.0
    elif (ended := after(state, EndTurn())).result:
        way = Scorer(state, state.turn).way(ended, None)
        return way.chance if way.certain or way.loses else None
    return 0.0 if sure_loss(state, state.turn, Budget(WORK)) else None


def corrected(seen: State, action: RankedAction, line: tuple[Move, ...]) -> RankedAction:
    known = known_chance(seen, line)
    return action._replace(chance=min(action.chance, NEARLY_SURE) if known is None else known)


def safest(seen: State, seed: int, estimate: RankedAction) -> RankedAction:
    """The action that the bots like best, unless it leaves a rival a certain win that another takes away."""
    estimate = corrected(seen, estimate, estimate.moves)
    seat = seen.to_move
    if seat != seen.turn:
        if estimate.chance == 0 and (answer := best_answers(seen, Budget(WORK))[0]) != estimate.moves[0]:
            return corrected(seen, compare(seen, seed, (answer,)).played, (answer,))
        return estimate
    if estimate.chance > 0 and not _leaves_a_threat(seen, estimate.moves):
        return estimate
    lines = list(blocks(seen, Budget(_BLOCK_WORK), _BLOCKS_WEIGHED).lines)
    if between_actions(seen) and sure_loss(seen, seen.turn, Budget(WORK)) is False:
        lines.append((EndTurn(),))
    weighed = []
    for line in lines:
        moves = as_action(seen, line, 0).moves
        chance = compare(seen, seed, moves).played.chance
        weighed.append(as_action(seen, line, min(chance, NEARLY_SURE)))
    return max(weighed, key=lambda action: action.chance, default=estimate)


def _leaves_a_threat(seen: State, moves: tuple[Move, ...]) -> bool:
    """Whether a rival is then sure to win, and no block is found in what is left of the turn."""
    state = after_line(seen, moves)
    if not sure_loss(state, seen.turn, Budget(WORK)):
        return False
    return isinstance(moves[0], EndTurn) or not blocks(state, Budget(_BLOCK_WORK), most=1).lines

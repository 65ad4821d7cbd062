"""The threat that a hint must speak of, and whether an action meets it."""

from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.race import has_face_up_card
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.tactics.forecast import draws
from ptx_desktop.analysis.tactics.lines import LineSearch
from ptx_desktop.analysis.tactics.positions import after_line
from ptx_desktop.analysis.tactics.turns import Threat, sure_loss, sure_threat, threats
from ptx_desktop.bots.judgement import WORK, most_left
from ptx_desktop.bots.planning import RankedAction
from ptx_desktop.bots.vigilance import as_action
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn

_LIKELY: Final = 0.5  # a greater chance of losing an ending is worth a search for a way to put it off
_GAMBLE: Final = 0.05  # a smaller rise in the risk of losing to the next card is left to the table's alarm


def threat_to(seen: State) -> Threat | None:
    """A rival's certain win, or else an ending by Easy's face-up card that the seat to move may lose."""
    if seen.to_move != seen.turn:
        return None
    found = sure_threat(seen, seen.turn, Budget(WORK)).found
    if not found and has_face_up_card(seen) and between_actions(seen):
        found = threats(seen, seen.turn, Budget(WORK)).found
    return found[0] if found else None


def risk_raised(seen: State, action: RankedAction) -> float:
    """Of losing to an unseen Exoglobal card after an action that raises it, unless the rest of the turn undoes that."""
    moves, later, _chance = action
    if has_face_up_card(seen) or not between_actions(seen) or after_line(seen, moves).deck != seen.deck:
        return 0
    left = most_left(seen, moves, later)
    is_raised = left <= 1 - _GAMBLE and most_left(seen, (), ()) - left >= _GAMBLE
    return 1 - most_left(seen, moves, ()) if is_raised else 0


def is_safe_after(seen: State, moves: tuple[Move, ...], threat: Threat) -> bool | None:
    """None if the rival's known wins are gone, and the work ran out before others were ruled out."""
    state, budget = after_line(seen, moves), Budget(WORK)
    if state.result or not threat.sure:
        return _goes_on(state, budget)
    is_lost = sure_loss(state, seen.turn, budget)
    return None if is_lost is None else not is_lost


def before_the_end(seen: State, action: RankedAction, threat: Threat) -> RankedAction:
    """With Easy's card about to end the game, an action is worth taking only if its turn betters the odds."""
    state = after_line(seen, action.moves + action.later)
    left = threats(state, seen.turn, Budget(WORK)).found if between_actions(state) else ()
    if not left or left[0].chance < threat.chance:
        return action
    lines = LineSearch(seen, Budget(WORK), _goes_on).run(most=1).lines if threat.chance > _LIKELY else ()
    return as_action(seen, lines[0] if lines else (EndTurn(),), action.chance)


def _goes_on(state: State, budget: Budget) -> bool:
    return not state.result and all(draw.complete and not draw.way for draw in draws(state, budget))

"""Why a block works: the rival's winning moves are tried again on the table that the block leaves."""

from typing import Final, NamedTuple

from ptx_desktop.analysis.rehearsal import USUAL_ANSWERS, after, between_actions
from ptx_desktop.analysis.tactics.positions import card_of, next_turn, with_blanks
from ptx_desktop.analysis.tactics.turns import Threat
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.research import ClaimThinkTank, Research, TakePatent
from ptx_desktop.rules.actions.syndicate import Surge
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import State
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.puzzles.themes import Action

_VITAL: Final = (
    Surge,
    TakePatent,
    ClaimThinkTank,
)  # of the choices within an action; any other can be made another way


class Rise(NamedTuple):
    """A step whose price has gone up."""

    state: State
    move: Move
    old: int
    new: int


class Setback(NamedTuple):
    """Where the route now stops. With no `refusal`, all of it was played and `state` is what came of it."""

    start: State  # of the rival's turn
    state: State
    action: Action  # of the route as it was
    rise: Rise | None
    move: Move | None = None
    refusal: Refusal | None = None


def setback_of(threat: Threat, route: list[Action], end: State, seat: int) -> Setback:
    """`end` is the position after `seat`'s block. The rival pays as it must, and makes do where it can."""
    start = next_turn(with_blanks(view(end, seat)), threat.seat)
    state, rise = start, None
    for action in route:
        first, *choices = action.moves
        first = _by_any_means(state, first)
        if refusal := engine.refusal(state, first):
            return Setback(start, state, action, rise, first, refusal)
        old, new = engine.price(action.before, action.moves[0]) or 0, engine.price(state, first) or 0
        rise = rise or (Rise(state, first, old, new) if new > old else None)
        state = after(state, first)
        for move in choices:
            while (refusal := engine.refusal(state, move)) and refusal.reason == "not-now" and _is_asking(state):
                if isinstance(move, Done) or move in USUAL_ANSWERS:
                    break
                state = after(state, _plainest(state))
            if not refusal:
                state = after(state, move)
            elif isinstance(move, _VITAL):
                return Setback(start, state, action, rise, move, refusal)
        while _is_asking(state):
            state = after(state, _plainest(state))
        if state.result:
            break
    return Setback(start, state, route[-1], rise)


def _by_any_means(state: State, move: Move) -> Move:
    """The move, or else a legal one that differs only in its worker, or in the row that it imports to."""

    def aim(one: Move) -> object:
        return type(one), card_of(state, one), getattr(one, "sphere", None)

    if not isinstance(move, Commercialize | Research | Import) or not engine.refusal(state, move):
        return move
    return next((other for other in engine.legal_moves(state) if aim(other) == aim(move)), move)


def _is_asking(state: State) -> bool:
    return not (state.result or between_actions(state))


def _plainest(state: State) -> Move:
    legal = engine.legal_moves(state)
    return next((move for move in (*USUAL_ANSWERS, Done()) if move in legal), legal[0])

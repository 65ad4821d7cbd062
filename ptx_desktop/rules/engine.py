"""Listing, checking and playing moves."""

from typing import cast

from ptx_desktop.rules.events import Event
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import Notes
from ptx_desktop.rules.refusals import IllegalMoveError, Refusal
from ptx_desktop.rules.state import Listener, State
from ptx_desktop.rules.steps import Decision
from ptx_desktop.rules.turn import ACTIONS


def question(state: State) -> Decision | None:
    """The decision that the game is waiting for, or None once it is over."""
    return cast(Decision, state.pending[-1]) if state.pending else None


def legal_moves(state: State) -> list[Move]:
    return cast(Decision, state.pending[-1]).moves(state) if state.pending else []


def refusal(state: State, move: Move) -> Refusal | None:
    """Why the move cannot be played now, or None if it can."""
    step = question(state)
    if step is None:
        return Refusal("game-over", "I1")
    if not isinstance(move, step.answers):
        return Refusal("not-now", step.rule)
    return step.check(state, move)


def price(state: State, move: Move, notes: Notes = None) -> int | None:
    """What a costly action would cost the seat whose turn it is. Its card and spaces must exist."""
    action = ACTIONS.get(type(move))
    return action.price(state, state.turn, move, notes) if action else None


def takes_action(state: State, move: Move) -> bool:
    """Whether a move made at the start of an action uses up one of the turn's two."""
    action = ACTIONS.get(type(move))
    return action is not None and not action.is_free(state, state.turn, move)


def settle(state: State) -> None:
    """Work through pending steps until someone must decide or the game is over."""
    while state.pending and state.pending[-1].settle(state):
        pass


def apply(state: State, move: Move, listener: Listener | None = None) -> None:
    """Play a move known to be legal, in place. `listener` hears each event just after its change."""
    state.listener = listener
    try:
        cast(Decision, state.pending.pop()).apply(state, move)
        settle(state)
    finally:
        state.listener = None


def play(state: State, move: Move) -> list[Event]:
    """Check a move and play it in place, or raise `IllegalMoveError` and change nothing."""
    if reason := refusal(state, move):
        raise IllegalMoveError(reason)
    events: list[Event] = []
    apply(state, move, events.append)
    return events

"""Views made ready for a search."""

from collections.abc import Hashable, Iterable

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.research import Research, researched_idea
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import BeginTurn, EndTurn


def with_blanks(seen: State) -> State:
    """A copy of a view that can be played on. An unseen card is drawn as a blank, which only fills its slot."""
    state = seen.copy()
    state.pack = seen.pack.with_blank
    return state


def after_line(seen: State, line: Iterable[Move]) -> State:
    """The view after some moves, as far as they are legal and short of ending the turn. Drawn cards are blanks."""
    state = with_blanks(seen)
    for move in line:
        if isinstance(move, EndTurn) or engine.refusal(state, move):
            break
        engine.apply(state, move)
    return state


def card_of(state: State, move: Move) -> int | None:
    """The card that a move is made on, if any."""
    if isinstance(move, Research):
        idea = researched_idea(state, move)
        return idea.card.number if idea else None
    return getattr(move, "card", None)


def next_turn(seen: State, seat: int) -> State:
    """The position if the table stood as it does at the start of a player's next turn."""
    state = seen.copy()
    if between_actions(seen) and not seen.acted and not seen.options.solo:
        # Only a pass that hands the turn straight to this seat brings a stalemate nearer for certain.
        engine.apply(state, EndTurn())
        if state.turn == seat and not state.result:
            return state
        state = seen.copy()
    state.passes, state.tycoon, state.spending_think_tank = 0, None, False
    state.pending = [BeginTurn(seat)]
    engine.settle(state)
    return state


def fingerprint(state: State) -> Hashable:
    """Equal for two positions of one turn that will play alike."""
    return (
        tuple(state.pending),
        tuple([idea and (idea.card.number, idea.syndications, idea.heat) for idea in state.market]),
        tuple([(entry.card.number, entry.colour, entry.future_shock) for entry in state.splay]),
        frozenset(state.employees.items()),
        frozenset(state.companies.items()),
        tuple(state.problems.values()),
        tuple(
            [
                (
                    (player.capital, player.wealth, player.debt, player.pool),
                    (*player.patents.values(), *player.unemployed.values()),
                    (player.think_tank, player.problems, player.hidden_sphere, player.by_hand),
                )
                for player in state.players
            ]
        ),
        (state.deck, state.discard, state.exoglobal_deck),
        (state.turn, state.actions, state.used, state.acted, state.facing, state.spending_think_tank, state.tycoon),
    )

"""What the Exoglobals' next card will do, or may (K5)."""

from collections.abc import Iterator
from typing import NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after, inner_question
from ptx_desktop.analysis.tactics.positions import next_turn, with_blanks
from ptx_desktop.analysis.tactics.ways import Scorer, Way
from ptx_desktop.rules import engine
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.exoglobals import phasing_exoglobal
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import SOLO_SEAT, UNSEEN, State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import placed_cards


class Draw(NamedTuple):
    """What the Exoglobal in `seat` does with a card, if the player ends the turn as the table stands.

    The player makes its choices (K6a): for a certain win, or else so that the game goes on, or else for the best
    chance. `way` is the player's, and is None if the game goes on. An event that names card 0 is of an unseen one.
    """

    seat: int
    card: int
    chance: float  # of this card being the one
    events: tuple[Event, ...]
    way: Way | None
    complete: bool  # false if the work ran out before every choice was tried


def draws(seen: State, budget: Budget) -> Iterator[Draw]:
    """One for each card that may come next: Easy's face-up card, or on Hard every card not yet seen."""
    if seen.result or not seen.options.solo:
        return
    cards, standing = _next_cards(seen), with_blanks(next_turn(seen, SOLO_SEAT))
    seat, scorer = phasing_exoglobal(seen), Scorer(seen, SOLO_SEAT)
    # Nobody knows in what order the discards would be shuffled.
    standing.exoglobal_discard, standing.exoglobal_card = (UNSEEN,) * len(seen.exoglobal_discard), None
    for card in cards:
        standing.exoglobal_deck = (card, *(seen.exoglobal_deck[1:] or (UNSEEN,)))
        moves, way, complete = _best_line(after(standing, EndTurn()), card, scorer, budget)
        state = standing.copy()
        events: list[Event] = []
        for move in moves:
            engine.apply(state, move, events.append)
        yield Draw(seat, card, 1 / len(cards), tuple(events), way, complete)


def _next_cards(seen: State) -> list[int]:
    if not seen.exoglobal_deck:
        return [card for card in (*seen.exoglobal_discard, seen.exoglobal_card) if card is not None]
    if seen.exoglobal_deck[0] != UNSEEN:
        return [seen.exoglobal_deck[0]]
    placed = set(placed_cards(seen))
    return [card for card in seen.pack.numbers("idea") if card not in placed]


def _best_line(drawn: State, card: int, scorer: Scorer, budget: Budget) -> tuple[tuple[Move, ...], Way | None, bool]:
    """One line is always finished."""
    goes_on: tuple[Move, ...] | None = None
    ways: list[Way] = []
    untried: list[tuple[State, tuple[Move, ...]]] = [(drawn, (EndTurn(),))]
    while untried and not (budget.spent and (goes_on or ways)):
        budget.charge()
        state, moves = untried.pop()
        if step := inner_question(state):
            untried += [(after(state, move), (*moves, move)) for move in reversed(step.moves(state))]
        elif state.result:
            ways.append(scorer.way(state, card)._replace(moves=moves))
        else:
            goes_on = goes_on or moves
    way = max(ways, key=lambda way: way.chance, default=None)
    if goes_on and not (way and way.certain):
        return goes_on, None, not untried
    assert way
    return way.moves, way, not untried

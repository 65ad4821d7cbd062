"""Questions that are answered for the player, who may still answer them otherwise."""

from typing import NamedTuple

from ptx_desktop.controller.gestures import Line
from ptx_desktop.match.match import Match, Rewind, naming
from ptx_desktop.rules import engine
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.impacts import ImpactLine
from ptx_desktop.rules.moves import Choose, Move, Pay, UseSplay
from ptx_desktop.rules.state import Ending, State
from ptx_desktop.rules.turn import Turn

DEFAULTS = (UseSplay(), Pay())


class Revision(NamedTuple):
    """Another answer to a question that was answered by default, and the way back to that question."""

    rewind: Rewind
    position: State
    move: Move


def default_answer(state: State, strict: bool = False) -> Move | None:
    """Viability comes from the Splay and money from the board, unless that could not be taken back."""
    for move in DEFAULTS:
        if engine.refusal(state, move) is None:
            after = state.copy()
            events = engine.play(after, move)
            # It is final if the game ends or another seat decides next, or if a strict game reveals a card.
            final = after.to_move != state.to_move or (strict and any(event.reveals for event in events))
            return None if final else move
    step = engine.question(state)
    if isinstance(step, ImpactLine):
        options = state.pack.card[step.card].impacts[step.line]
        if all(option.problem and not state.problems[option.problem] for option in options):
            return Choose(1)  # each side names a problem that is gone, so they are the same
    return None


def revisions(match: Match) -> list[Revision]:
    """The other answers to the defaults given since the player's latest own step."""
    found = []
    for index in reversed(range(match.cursor)):
        entry = match.entries[index]
        if not entry.automatic or entry.seat not in match.people:
            break
        if isinstance(entry.move, Choose):  # its sides were the same
            continue
        if entry.move not in DEFAULTS:
            break
        rewind = match.way_back(index)
        if rewind and entry.before and rewind.other_seat is None and match.allows(rewind):
            others = [move for move in engine.legal_moves(entry.before) if move != entry.move]
            # Whatever came to light will do so again, however the price is paid.
            found += [Revision(rewind._replace(reveals=False), entry.before, move) for move in others]
    return found


def rehearse(state: State, line: Line) -> tuple[State, list[Event]]:
    """Play a line and the usual answers after it on a copy."""
    after = state.copy()
    with naming(*line):
        events = [event for move in line for event in engine.play(after, move)]
        for move in DEFAULTS:
            if engine.refusal(after, move) is None:
                events += engine.play(after, move)
    return after, events


def certain_ending(state: State) -> Ending | None:
    """The ending that the action under way reaches however its remaining questions are answered."""
    if state.result:
        return state.result.ending
    if state.tycoon is not None:
        return "tycoon"
    if isinstance(engine.question(state), Turn):
        return None
    ending = None
    for move in engine.legal_moves(state):
        after = state.copy()
        engine.apply(after, move)
        ending = certain_ending(after)
        # A game-end icon cannot be avoided, so one way of reaching it speaks for all.
        if ending in (None, "tipping-point", "plurality"):
            break
    return ending

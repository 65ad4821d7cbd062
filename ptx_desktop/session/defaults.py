"""Questions that are answered for the player, who may still answer them otherwise."""

from collections.abc import Iterator

from ptx_desktop.analysis.rehearsal import USUAL_ANSWERS, lack_of_effect, rehearse, usual_answer
from ptx_desktop.controller.briefing import Revision
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.impacts import Choose, ImpactLine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.view import view


def default_answer(state: State) -> Move | None:
    """Viability comes from the Splay and money from the board, unless that could not be changed afterwards.

    It could not once a card has come to light, another seat must decide, or the game is over.
    """
    if move := usual_answer(state):
        rehearsal = rehearse(view(state, None), [move], answer=lambda _state: None)
        final = rehearsal.after.to_move != state.to_move or any(event.reveals for event in rehearsal.events)
        return None if final else move
    if isinstance(engine.question(state), ImpactLine):
        sides = engine.legal_moves(state)
        if all(lack_of_effect(state, side) for side in sides):
            return sides[0]
    return None


def revisions(match: Match) -> Iterator[Revision]:
    """The other answers to the defaults given since the player's latest own step."""
    for index in reversed(range(match.cursor)):
        entry = match.entries[index]
        if not entry.automatic or entry.seat not in match.people:
            return
        if isinstance(entry.move, Choose):  # no side of it did anything
            continue
        rewind = match.way_back(index)
        if entry.move not in USUAL_ANSWERS or entry.before is None or rewind is None or rewind.sensitive:
            return
        seen = view(entry.before, None)
        yield from (Revision(rewind, seen, move) for move in engine.legal_moves(entry.before) if move != entry.move)

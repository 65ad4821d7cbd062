"""What a player should know before ending a turn: who can win next, and whether that can still be stopped.

Each function takes the view of the seat whose turn it is, between two actions, and a number of moves to try.
"""

from typing import Literal, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.race import contenders, has_face_up_card
from ptx_desktop.analysis.rehearsal import after, between_actions
from ptx_desktop.analysis.tactics.blocks import blocks
from ptx_desktop.analysis.tactics.positions import after_line, next_turn, with_blanks
from ptx_desktop.analysis.tactics.turns import Threat, sure_loss, sure_threat, threats
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State

Doubt = Literal["spheres", "tie", "draw"]  # unknown Hidden Spheres, a win that is only shared, or an unseen card
Escape = Literal["now", "undo"]


class Danger(NamedTuple):
    """A rival's win in its next turn. With no `doubt` it is sure."""

    threat: Threat
    doubt: Doubt | None = None
    chance: float = 1.0  # of losing to an Exoglobal's unseen card, with every card and Hidden Sphere alike
    cards: int = 1  # how many of those cards might do it


class Sighting(NamedTuple):
    """Unless it is `complete`, the work ran out first."""

    danger: Danger | None
    complete: bool


class WayOut(NamedTuple):
    """If it is `complete` with no `escape`, there is none."""

    escape: Escape | None
    complete: bool


def sure_danger(seen: State, work: int) -> Sighting:
    found, complete = sure_threat(seen, seen.turn, Budget(work))
    if not found:
        return Sighting(None, complete)
    is_unseen = seen.options.solo and not has_face_up_card(seen)
    return Sighting(Danger(found[0]._replace(card=None) if is_unseen else found[0]), complete=True)


def possible_danger(seen: State, work: int) -> Sighting:
    """The likeliest win that is not sure."""
    is_unseen = seen.options.solo and not has_face_up_card(seen)
    if is_unseen and work < len(seen.pack.numbers("idea")):
        return Sighting(None, complete=False)  # every card would be played out, however little work is allowed
    every, complete = threats(seen, seen.turn, Budget(work))
    if not (found := [threat for threat in every if not threat.sure]):
        return Sighting(None, complete)
    threat = found[0]
    if is_unseen:
        chance = sum(threat.chance for threat in found)
        return Sighting(Danger(threat._replace(card=None), "draw", chance, len(found)), complete)
    return Sighting(Danger(threat, "tie" if _only_ties(seen, threat) else "spheres"), complete)


def actions_of(seen: State, threat: Threat) -> list[Move]:
    """The actions among its moves, without the answers to their questions."""
    actions = []
    state = with_blanks(next_turn(seen, threat.seat)) if threat.moves else seen
    for move in threat.moves:
        if between_actions(state):
            actions.append(move)
        state = after(state, move)
    return actions


def _only_ties(seen: State, threat: Threat) -> bool:
    if seen.options.solo:
        return False
    last = after_line(next_turn(seen, threat.seat), threat.moves)
    outcome = contenders(last, threat.ending)
    return outcome.settled and threat.seat in outcome.sure and len(outcome.sure) > 1


def way_out(seen: State, earlier: State | None, work: int) -> WayOut:
    """From a sure loss: by what is left of the turn, or by going back to an `earlier` point of it."""
    now = blocks(seen, Budget(work), most=1)
    if now.lines or earlier is None:
        return WayOut("now", complete=True) if now.lines else WayOut(None, now.complete)
    budget = Budget(work)
    if sure_loss(earlier, earlier.turn, budget) is False:
        return WayOut("undo", complete=True)
    then = blocks(earlier, budget, most=1)
    return WayOut("undo", complete=True) if then.lines else WayOut(None, now.complete and then.complete)

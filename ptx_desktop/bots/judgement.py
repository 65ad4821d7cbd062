"""What hints and reviews need: chances of winning, and actions in order of merit."""

from dataclasses import replace
from random import Random
from typing import Final, NamedTuple

from ptx_desktop.bots.candidates import NARROW, USUAL, WIDE
from ptx_desktop.bots.evaluator import Evaluator
from ptx_desktop.bots.odds import shares
from ptx_desktop.bots.search import Line, guessed_cards, inner_question, next_actions, replay, to_turn_end
from ptx_desktop.bots.weights import TUNED
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.view import deal_unseen

# The weights that play well are too sure of themselves to be read as chances.
_SOBER: Final = replace(TUNED, sharpness=0.28, distant_threat=0.4)


class RankedAction(NamedTuple):
    """The mover's own moves to the end of one action, and its chance of winning if it finishes its turn well."""

    moves: tuple[Move, ...]
    chance: float


def chances(view: State, seed: int) -> tuple[float, ...]:
    """Each seat's chance of winning, from any seat's view or a spectator's. They add up to 1."""
    if view.result:
        return tuple(shares(view.result, len(view.players)))
    state, mover = imagine_for_mover(view, seed)
    if inner_question(state):
        state = next_actions(state, mover, NARROW)[0].state
    state = to_turn_end(Line(0.0, (), state), mover, USUAL).state
    known = [seat for seat, player in enumerate(view.players) if player.hidden_sphere]
    viewer = Evaluator(view, known[0] if len(known) == 1 else None, _SOBER, wary=True, patient=True)
    viewer.look_from(state, mover.unknown)
    return tuple(viewer.chances(state))


def rank_actions(view: State, seed: int, played: tuple[Move, ...] = ()) -> list[RankedAction]:
    """The promising actions of the seat to move, best first; in the middle of an action, the ways to finish it.

    Ending the turn counts as an action. Hopeless ones are left out, so to grade an action give its legal moves as
    `played`: it is then in the list, finished in the best way if those moves stop short.
    """
    if view.result:
        return []
    state, evaluator = imagine_for_mover(view, seed)
    lines = {line.moves: line for line in next_actions(state, evaluator, WIDE)}
    if played:
        line = replay(state, played, evaluator)
        lines[line.moves] = line
    ranked = [RankedAction(moves, to_turn_end(line, evaluator, USUAL).value) for moves, line in lines.items()]
    return sorted(ranked, key=lambda action: -action.chance)


def imagine_for_mover(view: State, seed: int) -> tuple[State, Evaluator]:
    """A position with the deck dealt at random but the unknown Hidden Spheres left so, and the mover's evaluator."""
    state = deal_unseen(view, Random(seed))
    for player, seen in zip(state.players, view.players, strict=True):
        player.hidden_sphere = seen.hidden_sphere
    evaluator = Evaluator(state, state.to_move, _SOBER, wary=True, patient=True)
    evaluator.look_from(state, guessed_cards(view, state))
    return state, evaluator

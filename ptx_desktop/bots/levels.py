"""The ladder of computer players. Saves, screens, commands and the catalogue all take their levels from here."""

from collections.abc import Callable
from random import Random
from typing import Final, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import between_actions, inner_question
from ptx_desktop.bots.answers import answers
from ptx_desktop.bots.chance import random_move
from ptx_desktop.bots.master import master
from ptx_desktop.bots.players import adept, fresh_start, novice
from ptx_desktop.bots.vigilance import safest, winning_move
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import ACTIONS_PER_TURN, State
from ptx_desktop.rules.turn import EndTurn


class Level(NamedTuple):
    """`work` is its budget for one move, which the bundled cards seldom use up."""

    think: Callable[[State, Random, Budget], Move]
    work: int
    vigilant: bool = True  # whether it has exact tactics besides


BASELINE: Final = "random"  # it does not think, and is for simulations
OPPONENTS: Final = {
    "novice": Level(novice, work=300, vigilant=False),
    "adept": Level(adept, work=600),
    "master": Level(master, work=12_000),
}
LEVELS: Final = (BASELINE, *OPPONENTS)
_FRESH_START_WORK: Final = 1500
# Any action puts off a stalemate, so bots that would lose one could do so for ever. From this round on they pass.
PASSING_ROUND: Final = 100


def forced_move(state: State) -> Move | None:
    """The only legal move, if there is just one. It needs no thought, and so no worker."""
    if between_actions(state) and state.actions:
        return None
    moves = engine.legal_moves(state)
    return moves[0] if len(moves) == 1 else None


def _obvious_move(view: State) -> Move | None:
    step = inner_question(view)
    sensible = answers(view, step, try_unlikely=True) if step else []
    return sensible[0] if len(sensible) == 1 else None


def choose(level: str, view: State, seed: int) -> Move:
    """The move that a level makes for the seat to move, given that seat's view. The same arguments repeat it."""
    generator = Random(seed)
    if level == BASELINE:
        return random_move(engine.legal_moves(view), generator)
    return _move_of(OPPONENTS[level], view, generator)


def _move_of(level: Level, view: State, generator: Random) -> Move:
    if move := forced_move(view) or (winning_move(view) if level.vigilant else None) or _obvious_move(view):
        return move
    if view.round >= PASSING_ROUND and between_actions(view) and not view.options.solo:
        return EndTurn()
    move = level.think(view, generator, Budget(level.work))
    if isinstance(move, EndTurn) and view.actions == ACTIONS_PER_TURN:
        move = fresh_start(view, generator, Budget(_FRESH_START_WORK))
    return safest(view, move, generator) if level.vigilant else move

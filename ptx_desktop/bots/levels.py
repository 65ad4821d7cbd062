"""The ladder of computer players."""

from collections.abc import Callable
from random import Random
from typing import Final

from ptx_desktop.bots.candidates import answers
from ptx_desktop.bots.chance import random_move
from ptx_desktop.bots.master import master
from ptx_desktop.bots.players import adept, fresh_start, novice
from ptx_desktop.bots.search import inner_question
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import EndTurn, Move
from ptx_desktop.rules.state import ACTIONS_PER_TURN, State

_PLAYERS: Final[dict[str, Callable[[State, Random], Move]]] = {
    "novice": novice,
    "adept": adept,
    "master": master,
}
LEVELS: Final = ("random", *_PLAYERS)


def forced_move(state: State) -> Move | None:
    """The only legal move, if there is just one. It needs no thought, and so no worker."""
    step = engine.question(state)
    if step is None or (step.name == "turn" and state.actions):
        return None
    moves = step.moves(state)
    return moves[0] if len(moves) == 1 else None


def _obvious_move(view: State) -> Move | None:
    step = inner_question(view)
    sensible = answers(view, step, fussy=True) if step else []
    return sensible[0] if len(sensible) == 1 else None


def choose(level: str, view: State, seed: int) -> Move:
    """The move that a level makes for the seat to move, given that seat's view. The same arguments repeat it."""
    generator = Random(seed)
    if level == "random":
        return random_move(engine.legal_moves(view), generator)
    move = forced_move(view) or _obvious_move(view) or _PLAYERS[level](view, generator)
    if isinstance(move, EndTurn) and view.actions == ACTIONS_PER_TURN:
        return fresh_start(view, generator)
    return move

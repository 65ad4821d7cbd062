"""One game between bots."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter
from typing import NamedTuple

from ptx_desktop.bots.answers import forced_move
from ptx_desktop.bots.chance import random_move
from ptx_desktop.bots.levels import choose
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.components import Sphere
from ptx_desktop.rules.invariants import violations
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import Result, State, sphere_at
from ptx_desktop.rules.view import view

Bot = str | Callable[[State, int], Move]  # a level, or a function of a view and a seed
Watcher = Callable[[State, Move], None]


class PlayedGame(NamedTuple):
    """What a game came to. `result` is None if it was stopped."""

    result: Result | None
    rounds: int
    decisions: int
    seconds: float
    violations: int
    commercializations: Counter[Sphere]
    kept: Path | None = None  # where a file went that was in the way of its save


def play_game(
    state: State, bots: Sequence[Bot], seed: int, rounds: int, check: bool = False, watcher: Watcher | None = None
) -> PlayedGame:
    """Play on in place, with a bot for each seat, to the end or for `rounds`. `watcher` sees each move before it."""
    generator = Random(seed)
    spheres: Counter[Sphere] = Counter()
    decisions = broken = 0
    began = perf_counter()
    while (seat := state.to_move) is not None and state.round <= rounds:
        bot = bots[seat]
        if bot == "random":  # it looks at nothing, so it needs no view
            moves = engine.legal_moves(state)
            move = moves[0]
            if len(moves) > 1:
                move = random_move(moves, generator)
                decisions += 1
        elif forced := forced_move(state):
            move = forced
        else:
            think = partial(choose, bot) if isinstance(bot, str) else bot
            move = think(view(state, seat), generator.getrandbits(32))
            decisions += 1
        if type(move) is Commercialize:
            spheres[sphere_at(state.find(move.card)[0])] += 1
        if watcher:
            watcher(state, move)
        if check and engine.refusal(state, move) is not None:
            broken += 1
        engine.apply(state, move)
        if check:
            broken += len(violations(state))
    return PlayedGame(state.result, min(state.round, rounds), decisions, perf_counter() - began, broken, spheres)

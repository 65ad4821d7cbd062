"""Playing a plan's games, in one process or several."""

import os
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from ptx_desktop.jobs.pool import Pool
from ptx_desktop.jobs.simulation.game import Outcome, play_game
from ptx_desktop.jobs.simulation.plan import ROUND_LIMIT, Plan, PlanError
from ptx_desktop.jobs.simulation.report import Report
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.components import Pack
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.setup import new_game
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack
from ptx_desktop.storage.saves.file import save_match

__all__ = ["Plan", "PlanError", "Report", "simulate"]


def simulate(
    plan: Plan, progress: Callable[[int], None] | None = None, on_kept: Callable[[Path], None] | None = None
) -> Report:
    """Play the plan. `progress` is told the number of games played so far, after each.

    `on_kept` is told the new path of each file that was in the way of a save.
    Raises `PlanError`, or whatever reading the pack, dealing from it or writing a save raises.
    """
    plan.verify()
    pack = read_pack(plan.pack) if plan.pack else bundled_pack()
    if plan.save_dir:
        plan.save_dir.mkdir(parents=True, exist_ok=True)
    report = Report(tuple(plan.seats))
    playing: defaultdict[int, float] = defaultdict(float)
    play, games = partial(_play_here, plan, pack), range(plan.games)
    with closing(Pool(plan.jobs)) as pool:
        for game, (process, outcome) in enumerate(pool.map(play, games) if plan.jobs > 1 else map(play, games)):
            report.add(outcome, plan.entries(game))
            playing[process] += outcome.seconds
            if on_kept and outcome.kept:
                on_kept(outcome.kept)
            if progress:
                progress(game + 1)
    report.seconds = max(playing.values())
    return report


def _play_here(plan: Plan, pack: Pack, game: int) -> tuple[int, Outcome]:
    """A game, with the process that played it."""
    return os.getpid(), _play(plan, pack, game)


def _play(plan: Plan, pack: Pack, game: int) -> Outcome:
    deal, thinking = plan.seeds(game)
    levels = [plan.seats[entry] for entry in plan.entries(game)]
    state = new_game(pack, plan.options(game), deal)
    rounds = plan.rounds or ROUND_LIMIT
    if plan.save_dir is None:
        return play_game(state, levels, thinking, rounds, plan.check)

    match = Match.begin(state.copy(), tuple(Seat(bot=level) for level in levels), deal)
    moves: list[Move] = []
    outcome = play_game(state, levels, thinking, rounds, plan.check, lambda _, move: moves.append(move))
    for move in moves:
        match.play(move, automatic=True)
    kept = save_match(match, plan.save_dir / f"game-{game + 1:0{len(str(plan.games))}}.ptxsave")
    return outcome._replace(kept=kept)

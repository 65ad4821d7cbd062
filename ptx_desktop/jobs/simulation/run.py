"""Playing a plan's games, in one process or several."""

import os
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from functools import partial

from ptx_desktop.jobs.pool import Pool
from ptx_desktop.jobs.simulation.game import PlayedGame, play_game
from ptx_desktop.jobs.simulation.plan import ROUND_LIMIT, Plan
from ptx_desktop.jobs.simulation.report import Report
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.components import Pack
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.setup import new_game
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack
from ptx_desktop.storage.saves.file import save_match


def simulate(plan: Plan, after_game: Callable[[PlayedGame], None] | None = None) -> Report:
    """Play the plan, and give each game in order to `after_game`.

    Raises whatever reading the pack, dealing from it or writing a save raises.
    """
    pack = read_pack(plan.pack) if plan.pack else bundled_pack()
    if plan.save_dir:
        plan.save_dir.mkdir(parents=True, exist_ok=True)
    report = Report(tuple(plan.seats), plan.team)
    seconds_by_process: defaultdict[int, float] = defaultdict(float)
    play, games = partial(_play_here, plan, pack), range(plan.games)
    with closing(Pool(plan.jobs)) as pool:
        for game, (process, played) in enumerate(pool.map(play, games) if plan.jobs > 1 else map(play, games)):
            report.add(played, plan.entries(game))
            seconds_by_process[process] += played.seconds
            if after_game:
                after_game(played)
    report.seconds = max(seconds_by_process.values())
    return report


def _play_here(plan: Plan, pack: Pack, game: int) -> tuple[int, PlayedGame]:
    """A game, with the process that played it."""
    return os.getpid(), _play(plan, pack, game)


def _play(plan: Plan, pack: Pack, game: int) -> PlayedGame:
    deal, thinking = plan.seeds(game)
    levels = [plan.seats[entry] for entry in plan.entries(game)]
    state = new_game(pack, plan.options(game), deal)
    rounds = plan.rounds or ROUND_LIMIT
    if plan.save_dir is None:
        return play_game(state, levels, thinking, rounds, plan.check)

    match = Match.begin(state.copy(), tuple(Seat(bot=level) for level in levels), deal)
    moves: list[Move] = []
    played = play_game(state, levels, thinking, rounds, plan.check, lambda _, move: moves.append(move))
    for move in moves:
        match.play(move, automatic=True)
    digits = len(str(plan.games))
    kept = save_match(match, plan.save_dir / f"game-{game + 1:0{digits}}.ptxsave")
    return played._replace(kept=kept)

"""Playing a plan's games, in one process or several."""

import multiprocessing
import os
import signal
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Final

from ptx_desktop.jobs.simulation.game import Outcome, play_game
from ptx_desktop.jobs.simulation.plan import ROUND_LIMIT, Plan, PlanError
from ptx_desktop.jobs.simulation.report import Report
from ptx_desktop.jobs.worker import exit_with_parent
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.components import Pack
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.setup import new_game
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack
from ptx_desktop.storage.saves.file import save_match

__all__ = ["Plan", "PlanError", "Report", "simulate"]

_QUEUED_PER_JOB: Final = 32  # enough that one long game at the head of the queue leaves no process idle
_assignment: tuple[Plan, Pack]  # set once in each worker process


def simulate(plan: Plan, progress: Callable[[int], None] | None = None) -> Report:
    """Play the plan. `progress` is told the number of games played so far, after each.

    Raises `PlanError`, or whatever reading the pack, dealing from it or writing a save raises.
    """
    plan.verify()
    pack = read_pack(plan.pack) if plan.pack else bundled_pack()
    if plan.save_dir:
        plan.save_dir.mkdir(parents=True, exist_ok=True)
    report = Report(tuple(plan.seats))
    playing: defaultdict[int, float] = defaultdict(float)
    for game, (process, outcome) in enumerate(_outcomes(plan, pack)):
        report.add(outcome, plan.entries(game))
        playing[process] += outcome.seconds
        if progress:
            progress(game + 1)
    report.seconds = max(playing.values())
    return report


def _outcomes(plan: Plan, pack: Pack) -> Iterator[tuple[int, Outcome]]:
    """Each game in order, with the process that played it. Few wait in the queue, so memory stays flat."""
    if plan.jobs == 1:
        yield from ((0, _play(plan, pack, game)) for game in range(plan.games))
        return
    pool = ProcessPoolExecutor(plan.jobs, multiprocessing.get_context("spawn"), _assign, (plan, pack))
    queued: deque[Future[tuple[int, Outcome]]] = deque()
    try:
        for game in range(plan.games):
            queued.append(pool.submit(_play_assigned, game))
            if len(queued) >= _QUEUED_PER_JOB * plan.jobs:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)
    finally:
        pool.shutdown(cancel_futures=True)


def _assign(plan: Plan, pack: Pack) -> None:
    global _assignment
    _assignment = plan, pack
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    exit_with_parent()


def _play_assigned(game: int) -> tuple[int, Outcome]:
    return os.getpid(), _play(*_assignment, game)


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
    save_match(match, plan.save_dir / f"game-{game + 1:0{len(str(plan.games))}}.ptxsave")
    return outcome

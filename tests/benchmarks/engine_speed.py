"""Decisions a second of the rules engine beside Catanatron's, with four random players in each.

    pip install --target ../catanatron catanatron==3.2.1
    PYTHONPATH=../catanatron python -m tests.benchmarks.engine_speed

The two take turns in one process and are timed in CPU seconds, so a busy machine slows both alike. A decision is a
choice among two or more moves. Dealing and forced moves are timed too, but not counted.

`memory` and `jobs` measure `ptx simulate` instead, and need no Catanatron.
"""

import argparse
import platform
import sys
from dataclasses import replace
from importlib.metadata import PackageNotFoundError, version
from itertools import count
from random import Random
from statistics import median
from time import perf_counter, process_time

from ptx_desktop.bots.chance import random_move
from ptx_desktop.jobs.simulation.plan import ROUND_LIMIT, Plan
from ptx_desktop.jobs.simulation.run import simulate
from ptx_desktop.rules import engine
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack


def pax_games():
    """Whole games, each as the number of legal moves at every move played."""
    pack = bundled_pack()
    for seed in count(1):
        state, generator, widths = new_game(pack, Options(players=4), seed), Random(seed), []
        while state.result is None and state.round <= ROUND_LIMIT:
            moves = engine.legal_moves(state)
            widths.append(len(moves))
            engine.apply(state, random_move(moves, generator))
        yield widths


def catan_games():
    """The same for Catanatron, without the copies and the second check of each move that its own loop makes."""
    from catanatron.game import TURNS_LIMIT, Game
    from catanatron.models.player import Color, RandomPlayer

    for seed in count(1):
        game, widths = Game([RandomPlayer(colour) for colour in Color], seed), []
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            moves = game.state.playable_actions
            widths.append(len(moves))
            game.execute(game.state.current_player().decide(game, moves), validate_action=False)
        yield widths


class Tally:
    """One engine's running totals."""

    def __init__(self, name, games):
        self.name, self.source = name, games
        self.games = self.moves = self.decisions = self.listed = self.seconds = 0
        next(games)  # imports and first-use tables are not timed

    def play_for(self, seconds):
        """Play whole games for at least this long, and return their decisions a second."""
        games, began = [], process_time()
        while (spent := process_time() - began) < seconds:
            games.append(next(self.source))
        choices = [width for widths in games for width in widths if width > 1]
        self.games += len(games)
        self.moves += sum(map(len, games))
        self.decisions += len(choices)
        self.listed += sum(choices)
        self.seconds += spent
        return len(choices) / spent

    @property
    def rate(self):
        return self.decisions / self.seconds

    def __str__(self):
        return (
            f"{self.name:<18}{self.rate:>8,.0f} decisions a second, {self.listed / self.decisions:.1f} moves to choose "
            f"from; {self.moves / self.seconds:,.0f} moves a second with the forced ones; {self.games} games"
        )


def race(spells):
    try:
        rival = f"Catanatron {version('catanatron')}"
    except PackageNotFoundError:
        sys.exit("Catanatron is not installed; --help says how to get it.")
    pax, catan = Tally("Pax Transhumanity", pax_games()), Tally(rival, catan_games())
    ratios = [pax.play_for(1) / catan.play_for(1) for _ in range(spells)]
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}", pax, catan, sep="\n")
    print(f"Ratio {pax.rate / catan.rate:.2f}; by spell, median {median(ratios):.2f}", end=" ")
    print(f"and from {min(ratios):.2f} to {max(ratios):.2f}")


def memory(plan):
    """Peak resident memory, and Python's live blocks, after each tenth of the games."""
    import resource  # not on Windows

    games = count(1)

    def note(_):
        played = next(games)
        if played % max(1, plan.games // 10) == 0:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
            print(f"{played:>7,} games {peak:6.1f} MiB {sys.getallocatedblocks():>9,} blocks", flush=True)

    simulate(plan, note)


def jobs(plan):
    """The same games in one process and in two, by the wall clock, starting the processes included."""
    rates = []
    for processes in (1, 2):
        began = perf_counter()
        rates.append(simulate(replace(plan, jobs=processes)).decisions / (perf_counter() - began))
        print(f"--jobs {processes} {rates[-1]:>8,.0f} decisions a second", flush=True)
    print(f"Ratio {rates[1] / rates[0]:.2f}")


def positive(text):
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main(arguments=None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", nargs="?", choices=("race", "memory", "jobs"), default="race")
    parser.add_argument("--spells", type=positive, default=20, help="race: spells of one CPU second for each engine")
    parser.add_argument("--games", type=positive, help="memory: 10,000 unless given; jobs: 200")
    parser.add_argument("--players", type=int, choices=(1, 2, 3, 4), default=4, help="memory, jobs: 1 is Hard solo")
    options = parser.parse_args(arguments)
    plan = Plan(("random",) * options.players, solo="hard" if options.players == 1 else None)
    if options.measure == "memory":
        memory(replace(plan, games=options.games or 10_000))
    elif options.measure == "jobs":
        jobs(replace(plan, games=options.games or 200))
    else:
        race(options.spells)


if __name__ == "__main__":
    main()

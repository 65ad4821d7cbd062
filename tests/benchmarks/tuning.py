"""Tune the evaluator's weights by self-play, and check how well its chances are calibrated.

    python -m tests.benchmarks.tuning tune --pairs 1000 --seed 100
    python -m tests.benchmarks.tuning duel --pairs 100 --seed 101 cube=0.3 money=0.02
    python -m tests.benchmarks.tuning calibrate --games 200 --seed 102

Seeds below 1000 are for tuning. Published figures use higher ones.
"""

import argparse
from dataclasses import asdict, replace
from functools import partial
from math import exp
from random import Random

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.bots.judgement import chances
from ptx_desktop.bots.levels import OPPONENTS
from ptx_desktop.bots.players import adept
from ptx_desktop.bots.tuned.evaluator import TunedEvaluator
from ptx_desktop.bots.tuned.weights import TUNED, Weights
from ptx_desktop.jobs.simulation.game import play_game
from ptx_desktop.jobs.simulation.report import interval
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack

# Chances are fitted by `calibrate` instead, and `item` is the unit of the others.
FIXED = {"item", "threat", "distant_threat", "evidence", "sharpness"}
SHARES = {"best", "next_best", "unsyndicated", "unstaffed", "elsewhere", "short", "broke", "researchable"}
PROBE = 0.35  # how far each weight is pushed either way, as a logarithm
ROUNDS = 30  # a game still going then is a draw


def adept_with(weights: Weights, seen, seed: int):
    return adept(seen, Random(seed), Budget(OPPONENTS["adept"].work), partial(TunedEvaluator, weights=weights))


def pair_of_games(first: Weights, second: Weights, deal: int) -> float:
    """The wins of `first` in two games on one deal, with the seats swapped."""
    wins = 0.0
    for seat in (0, 1):
        bots = [partial(adept_with, weights) for weights in (first, second)]
        state = new_game(bundled_pack(), Options(), deal)
        result = play_game(state, bots[::-1] if seat else bots, deal, ROUNDS).result
        wins += (seat in result.winners) / len(result.winners) if result else 0.5
    return wins


def moved(weights: Weights, direction: dict[str, int], distance: float) -> Weights:
    """Scale each worth, and the odds of each share so that it stays below 1."""
    changes = {}
    for name, sign in direction.items():
        value, factor = getattr(weights, name), exp(sign * distance)
        changes[name] = value * factor / (1 - value + value * factor) if name in SHARES else value * factor
    return replace(weights, **changes)


def tune(weights: Weights, pairs: int, step: float, generator: Random) -> None:
    """Simultaneous perturbation: push all weights at random, play that against its opposite, follow the winner."""
    names = [name for name in asdict(weights) if name not in FIXED]
    for pair in range(1, pairs + 1):
        direction = {name: generator.choice((-1, 1)) for name in names}
        sides = moved(weights, direction, PROBE), moved(weights, direction, -PROBE)
        weights = moved(weights, direction, step * (pair_of_games(*sides, generator.getrandbits(31)) - 1))
        if pair % 50 == 0 or pair == pairs:
            print(pair, *(f"{name}={getattr(weights, name):.3g}" for name in names), flush=True)


def duel(weights: Weights, pairs: int, generator: Random) -> None:
    wins = sum(pair_of_games(weights, TUNED, generator.getrandbits(31)) for _ in range(pairs))
    low, high = interval(wins, 2 * pairs)
    print(f"{wins / (2 * pairs):.1%} of {2 * pairs} games against the shipped weights ({low:.1%} to {high:.1%})")


def calibrate(games: int, players: int, generator: Random) -> None:
    """At the end of each turn ask every seat for its own chance, and compare with how the game came out."""
    bins = [[] for _ in range(5)]
    for _ in range(games):
        deal, claims = generator.getrandbits(31), []

        def ask(state, move, claims=claims):
            if isinstance(move, EndTurn):
                claims.extend((seat, chances(view(state, seat), 0)[seat]) for seat in range(players))

        state = new_game(bundled_pack(), Options(players), deal)
        if result := play_game(state, ["adept"] * players, deal, ROUNDS, watcher=ask).result:
            for seat, chance in claims:
                bins[min(int(chance * 5), 4)].append((chance, (seat in result.winners) / len(result.winners)))
    for claims in filter(None, bins):
        claimed, won = (sum(column) / len(claims) for column in zip(*claims, strict=True))
        print(f"claimed {claimed:.0%}, won {won:.0%}, in {len(claims)} positions")


def main(arguments=None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("task", choices=["tune", "duel", "calibrate"])
    parser.add_argument("changes", nargs="*", metavar="WEIGHT=VALUE", help="differences from the shipped weights")
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--step", type=float, default=0.02)
    parser.add_argument("--seed", type=int, default=100)
    options = parser.parse_intermixed_args(arguments)
    weights = replace(TUNED, **{name: float(value) for name, value in (c.split("=") for c in options.changes)})
    generator = Random(options.seed)
    if options.task == "tune":
        tune(weights, options.pairs, options.step, generator)
    elif options.task == "duel":
        duel(weights, options.pairs, generator)
    else:
        calibrate(options.games, options.players, generator)


if __name__ == "__main__":
    main()

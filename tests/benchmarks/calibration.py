"""The chances that hints and reviews show, against how games between bots came out.

    python -m tests.benchmarks.calibration champion --solo hard --games 100 --after 10
    python -m tests.benchmarks.calibration master master --games 150 --checkpoint games.jsonl

Each player's own chance is taken as each of its turns begins. The last line is the correction that would fit best.
A strong level is seldom behind, so `--after` has Novice play the first rounds, which are not counted. With `--below`,
those are played anew until they leave the first seat with less than that chance.
"""

import argparse
import json
import os
from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the bots would set it, were numpy not loaded first here

import numpy as np

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.scores import for_sides, shares
from ptx_desktop.bots.judgement import chances
from ptx_desktop.jobs.pool import Pool
from ptx_desktop.jobs.simulation.game import play_game
from ptx_desktop.jobs.simulation.plan import ROUND_LIMIT, Plan
from ptx_desktop.jobs.simulation.report import interval
from ptx_desktop.rules.changes import BY_THE_BOOK, LADDER
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack

FIFTHS = 5
RESAMPLES = 500
NEWTON_STEPS = 20


def opening(plan, after, below, game):
    """The position that Novice leaves, and a seed for the bots."""
    attempt = 0
    while True:
        deal, thinking = plan.seeds(f"{game}/{attempt}" if attempt else game)
        state = new_game(bundled_pack(), plan.options(game), deal)
        play_game(state, ["novice"] * len(plan.seats), thinking, after)
        if below is None or (not state.result and chances(view(state, 0))[0] < below):
            return state, thinking
        attempt += 1


def play(plan, after, below, game):
    """Each seat's share of the win, and the chances that it was shown."""
    (state, thinking), shown = opening(plan, after, below, game), {}

    def watch(state, _move):
        if between_actions(state) and (state.round, state.turn) not in shown:
            shown[state.round, state.turn] = chances(view(state, state.turn))[state.turn]

    result = play_game(state, plan.seats, thinking, ROUND_LIMIT, watcher=watch).result
    won = for_sides(state, shares(result))
    pairs = [(chance, won[seat]) for (_round, seat), chance in shown.items()]
    return {"won": won[0], "ending": result.ending, "rounds": state.round, "pairs": pairs}


def played_games(plan, after, below, checkpoint):
    games = [json.loads(line) for line in checkpoint.open()] if checkpoint and checkpoint.exists() else []
    with closing(Pool(plan.jobs)) as pool:
        for game in pool.map(partial(play, plan, after, below), range(len(games), plan.games)):
            games.append(game)
            if checkpoint:
                with checkpoint.open("a") as file:
                    print(json.dumps(game), file=file)
    return games[: plan.games]


def print_fifths(games):
    """Positions from one game are alike, so an interval comes from resampling whole games."""
    sums = np.zeros((len(games), FIFTHS, 3))  # positions, chances shown, shares won
    for index, game in enumerate(games):
        for chance, share in game["pairs"]:
            sums[index, min(FIFTHS - 1, int(chance * FIFTHS))] += 1, chance, share
    resampled = sums[np.random.default_rng(0).integers(len(games), size=(RESAMPLES, len(games)))].sum(axis=1)
    for fifth, (count, shown, won) in enumerate(sums.sum(axis=0)):
        if count:
            counts, _shown, wins = resampled[resampled[:, fifth, 0] > 0, fifth].T
            low, high = np.percentile(wins / counts, [2.5, 97.5])
            print(f"shown {shown / count:.1%}, won {won / count:.1%} ({low:.0%}-{high:.0%}), {count:.0f} positions")


def best_fit(pairs):
    """The factor and the term that, applied to the log-odds shown, would fit the results best."""
    shown, won = np.array([pair for pair in pairs if 0 < pair[0] < 1]).T
    inputs = np.stack([np.log(shown / (1 - shown)), np.ones_like(shown)], axis=1)
    fit = start = np.array([1.0, 0.0])
    for _step in range(NEWTON_STEPS):  # the pull toward `start` keeps the fit to a few games finite
        fitted = 1 / (1 + np.exp(-inputs @ fit))
        curvature = (inputs.T * fitted * (1 - fitted)) @ inputs + np.eye(2)
        fit = fit + np.linalg.solve(curvature, inputs.T @ (won - fitted) + start - fit) / 2
    return fit


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("seats", nargs="+", metavar="LEVEL")
    parser.add_argument("--solo", choices=("easy", "hard"))
    parser.add_argument("--ladder", type=int, choices=LADDER)
    parser.add_argument("--team", action="store_true")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--after", type=int, default=0, metavar="ROUNDS")
    parser.add_argument("--below", type=float, metavar="CHANCE")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--checkpoint", type=Path)
    options = parser.parse_args(arguments)
    plan = Plan(tuple(options.seats), options.games, options.seed, options.solo, rotate=True, jobs=options.jobs)
    plan = replace(plan, team=options.team, changes=LADDER[options.ladder].changes if options.ladder else BY_THE_BOOK)
    games = played_games(plan, options.after, options.below, options.checkpoint)
    wins, endings = sum(game["won"] for game in games), dict(Counter(game["ending"] for game in games))
    low, high = interval(wins, len(games))
    print(f"the first seat won {wins / len(games):.1%} of {len(games)} ({low:.1%}-{high:.1%}), {endings}")
    print_fifths(games)
    print("log-odds times {:.2f}, plus {:.2f}".format(*best_fit([pair for game in games for pair in game["pairs"]])))


if __name__ == "__main__":
    from tests.benchmarks import calibration  # the name by which a worker can find `play`

    calibration.main()

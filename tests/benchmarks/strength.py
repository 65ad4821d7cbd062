"""Each level against the one below it, and against the Exoglobals, with colours rotated.

    python -m tests.benchmarks.strength
    python -m tests.benchmarks.strength master-adept master-hard --games 20

Each row is one run of `ptx simulate --rotate`.
"""

import argparse
from dataclasses import replace

from ptx_desktop.jobs.simulation.plan import Plan
from ptx_desktop.jobs.simulation.report import interval
from ptx_desktop.jobs.simulation.run import simulate

SEED = 1000
CONTESTS = {
    "novice-random": Plan(("novice", "random"), 200),
    "adept-novice": Plan(("adept", "novice"), 200),
    "master-adept": Plan(("master", "adept"), 100),
    **{
        f"{level}-{solo}": Plan((level,), games, solo=solo)
        for level, games in (("random", 200), ("novice", 200), ("adept", 200), ("master", 40))
        for solo in ("easy", "hard")
    },
}


def main(arguments=None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("contests", nargs="*", metavar="CONTEST", help=f"any of {', '.join(CONTESTS)}")
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args(arguments)
    if unknown := set(options.contests) - set(CONTESTS):
        parser.error(f"no such contest: {', '.join(sorted(unknown))}")
    for name in options.contests or CONTESTS:
        games = options.games or CONTESTS[name].games
        report = simulate(replace(CONTESTS[name], games=games, seed=options.seed, rotate=True, jobs=options.jobs))
        low, high = interval(report.wins[0], games)
        print(
            f"{name:<14}{report.wins[0] / games:>6.1%} of {games} ({low:.1%}-{high:.1%}), {report.finished} finished,",
            f"median {report.rounds_median:g} rounds, {report.seconds / games:.2f} s a game, {report.endings}",
            flush=True,
        )


if __name__ == "__main__":
    main()

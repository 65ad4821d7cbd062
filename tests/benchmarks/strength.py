"""Each level against the one below it, and against the Exoglobals, with colours rotated.

    python -m tests.benchmarks.strength
    python -m tests.benchmarks.strength master-adept master-hard --games 20
    python -m tests.benchmarks.strength champion-adept --shuffled

Each row is one run of `ptx simulate --rotate`.
"""

import argparse
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from ptx_desktop.jobs.simulation.plan import Plan
from ptx_desktop.jobs.simulation.report import interval
from ptx_desktop.jobs.simulation.run import simulate
from ptx_desktop.jobs.training.deals import shuffled
from ptx_desktop.storage.packs.folder import bundled_pack, write_pack

SEED = 1000
CONTESTS = {
    "novice-random": Plan(("novice", "random"), 200),
    "novice-adept": Plan(("novice", "adept"), 200),
    "master-adept": Plan(("master", "adept"), 100),
    "champion-adept": Plan(("champion", "adept"), 60),
    "champion-master": Plan(("champion", "master"), 60),
    **{
        f"{level}-{solo}": Plan((level,), games, solo=solo)
        for level, games in (("random", 200), ("novice", 200), ("adept", 200), ("master", 100), ("champion", 100))
        for solo in ("easy", "hard")
    },
}


def main(arguments=None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("contests", nargs="*", metavar="CONTEST", help=f"any of {', '.join(CONTESTS)}")
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--shuffled", action="store_true", help="deal the abilities and impacts anew among the cards")
    options = parser.parse_args(arguments)
    if unknown := set(options.contests) - set(CONTESTS):
        parser.error(f"no such contest: {', '.join(sorted(unknown))}")
    with TemporaryDirectory() as folder:
        pack = Path(folder) if options.shuffled else None
        if pack:
            write_pack(shuffled(bundled_pack(), Random(options.seed)), pack)
        for name in options.contests or CONTESTS:
            plan = replace(CONTESTS[name], seed=options.seed, pack=pack, rotate=True, jobs=options.jobs)
            contest(name, replace(plan, games=options.games or plan.games))


def contest(name, plan):
    played = []
    report, games = simulate(plan, played.append), plan.games
    seats = [plan.entries(game).index(0) for game in range(games)]
    scored = sum(bool(game.result and game.result.points[seat]) for game, seat in zip(played, seats, strict=True))
    low, high = interval(report.wins[0], games)
    print(
        f"{name:<16}{report.wins[0] / games:>6.1%} of {games} ({low:.1%}-{high:.1%}), {report.finished} finished,",
        f"scored in {scored},",
        f"median {report.rounds_median:g} rounds, {report.seconds / games:.2f} s a game, {report.endings}",
        flush=True,
    )


if __name__ == "__main__":
    main()

"""Follows the hints through whole games of every mode, and checks each claim: see docs/coach.md."""

import json
from argparse import ArgumentParser
from collections import Counter
from dataclasses import replace
from pathlib import Path

from ptx_desktop.rules.state import Options
from tests.match import games as seeded
from tests.teaching.claim_checks import Follower

ROUNDS = 20
MODES = {**seeded.MODES, "team-easy": Options(2, "easy", team=True), "team-hard": Options(2, "hard", team=True)}


def game(seed):
    """Seeds go round the modes, then the editions, and then whether the player strays from the hints."""
    lap, index = divmod(seed, len(MODES))
    mode = list(MODES)[index]
    options, strays = replace(MODES[mode], edition=("june", "february")[lap % 2]), lap // 2 % 2 == 1
    follower = Follower(options, seed, "novice", strays).play(ROUNDS)
    result = follower.state.result
    if not strays:
        follower.counts[f"{mode}: followed"] += 1
        follower.counts[f"{mode}: won"] += bool(result and 0 in result.winners)
    return {"seed": seed, "counts": follower.counts, "faults": follower.faults}


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=48)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--checkpoint", type=Path, required=True, help="a line is added for each game, to resume from")
    options = parser.parse_args()
    options.checkpoint.touch()
    games = [json.loads(line) for line in options.checkpoint.read_text().splitlines()]
    for seed in range(options.first + len(games), options.first + options.games):
        games.append(game(seed))
        with options.checkpoint.open("a") as file:
            print(json.dumps(games[-1]), file=file)
    counts = sum((Counter(one["counts"]) for one in games), Counter())
    faults = [fault for one in games for fault in one["faults"]]
    print(*(f"{name}: {count}" for name, count in sorted(counts.items())), *faults, f"faults: {len(faults)}", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())

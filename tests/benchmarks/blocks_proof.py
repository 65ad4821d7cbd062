"""The blocks that a bot finds, against those that ten times its work finds, wherever Novices leave a rival a sure win.

python -m tests.benchmarks.blocks_proof --positions 100
"""

import argparse
import sys
from collections import Counter
from itertools import chain, count, islice

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.tactics.blocks import blocks
from ptx_desktop.analysis.tactics.turns import sure_loss, sure_win
from ptx_desktop.bots.vigilance import BLOCK_WORK
from tests.analysis.real_positions import turn_starts

WORK = 2000  # to see the threat
LONGER = 10


def threatened_turns(seed):
    """The last two of a game, since one threat often stands for many turns."""
    lost = (seen for seen in reversed(turn_starts(seed)) if sure_loss(seen, seen.turn, Budget(WORK)))
    return [(seed, seen) for seen in islice(lost, 2) if not sure_win(seen, Budget(WORK)).sure]


def outcome_of(seen):
    lines, complete = blocks(seen, Budget(BLOCK_WORK), most=1)
    if lines:
        return "found"
    if not complete:
        lines, complete = blocks(seen, Budget(LONGER * BLOCK_WORK), most=1)
    if lines:
        return "missed"
    return "none exists" if complete else "unknown"


def main(arguments=None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--positions", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    outcomes = Counter()
    for seed, seen in islice(chain.from_iterable(map(threatened_turns, count(options.seed))), options.positions):
        outcome = outcome_of(seen)
        outcomes[outcome] += 1
        print(f"seed {seed}, round {seen.round}: {outcome}", flush=True)
    print(dict(outcomes))
    return 1 if outcomes["missed"] else 0


if __name__ == "__main__":
    sys.exit(main())

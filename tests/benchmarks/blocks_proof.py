"""The blocks that a bot finds, against those that five times its work finds, wherever Novices leave a rival a sure win.

python -m tests.benchmarks.blocks_proof --positions 100
"""

import sys
from itertools import islice

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.tactics.blocks import blocks
from ptx_desktop.analysis.tactics.turns import sure_loss, sure_win
from ptx_desktop.bots.vigilance import BLOCK_WORK
from tests.analysis.real_positions import turn_starts
from tests.benchmarks.tally import tally

WORK = 2000  # to see the threat
LONGER = 5


def threatened_turns(seed):
    """The last two of a game, since one threat often stands for many turns."""
    lost = (seen for seen in reversed(turn_starts(seed)) if sure_loss(seen, seen.turn, Budget(WORK)))
    return [seen for seen in islice(lost, 2) if not sure_win(seen, Budget(WORK)).sure]


def outcome_of(seen):
    lines, complete, _hopeful = blocks(seen, Budget(BLOCK_WORK), most=1)
    if lines:
        return "found"
    if not complete:
        lines, complete, _hopeful = blocks(seen, Budget(LONGER * BLOCK_WORK), most=1)
    if lines:
        return "missed"
    return "none exists" if complete else "unknown"


if __name__ == "__main__":
    outcomes = tally(__doc__, threatened_turns, outcome_of, positions=100)
    sys.exit(1 if outcomes["missed"] else 0)

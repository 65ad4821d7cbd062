"""The exact search of whole turns, against trying every first action and searching only what is left after it.

    python -m tests.benchmarks.whole_turns_proof --positions 200

Plain brute force seldom finishes a whole turn. `tactics_proof` shows that the search is right with one action left, so
this needs only to show that it passes over no first action that matters.
"""

import sys

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.tactics.turns import ways_to_end
from tests.analysis.brute_force import BruteForce, CappedError
from tests.analysis.real_positions import turn_starts
from tests.benchmarks.tally import tally

WORK = 20_000  # for the search of a whole turn
CAP = 30_000  # moves for the first actions, and as many again for all the searches after them
LAST_TURNS = 3  # of each game, where the wins are


def answer_of(tactics):
    return {(way.ending, way.card, way.wins, way.shares) for way in tactics.ways}


class EveryFirstAction(BruteForce):
    def __init__(self, seen):
        super().__init__(seen, CAP)
        self.budget = Budget(CAP)

    def search(self, state, card):
        if not (between_actions(state) and state.turn == self.seat and state.actions == 1):
            return super().search(state, card)
        rest = ways_to_end(state, self.budget)
        if not rest.complete:
            raise CappedError
        return answer_of(rest)


def last_turns(seed):
    return turn_starts(seed)[-LAST_TURNS:]


def outcome_of(seen):
    found = ways_to_end(seen, Budget(WORK))
    if not found.complete:
        return "unknown"
    expected = EveryFirstAction(seen).answer()
    if expected is None:
        return "capped"
    if expected != answer_of(found):
        return "wrong"
    return "agreed on a win" if any(way.wins for way in found.ways) else "agreed on none"


if __name__ == "__main__":
    outcomes = tally(__doc__, last_turns, outcome_of, positions=200)
    sys.exit(1 if outcomes["wrong"] else 0)

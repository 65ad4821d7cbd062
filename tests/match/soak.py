"""Whole random games in every variant, checked after each move. `python -m tests.match.soak GAMES` is the long form."""

import json
import sys
from collections import Counter
from itertools import count, islice, product
from random import Random

from ptx_desktop.match.match import Match
from ptx_desktop.rules.invariants import violations
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.saves.file import SaveWriter, match_from_data
from tests.match.games import step

ROUNDS = 2000  # a few random games dither for hundreds of rounds
VARIANTS = [
    Options(players, solo, "pink" if solo else "blue", beginner, edition)
    for (players, solo), beginner, edition in product(
        ((2, None), (3, None), (4, None), (1, "easy"), (1, "hard")), (False, True), ("june", "february")
    )
]


def soak(seed, undo_rate=0.005, reload_rate=0.00005):
    """Counts of what happened in one game."""
    chance, counts = Random(seed), Counter()
    match = Match.new(bundled_pack(), VARIANTS[seed % len(VARIANTS)], seed)
    while not match.state.result and match.state.round <= ROUNDS:
        step(match, chance)
        assert not violations(match.state), (seed, match.cursor)
        roll = chance.random()
        if roll < undo_rate:
            undone = match.state
            match.rewind(match.last_step())
            counts["undos"] += 1
            if chance.random() < 0.5:
                match.redo()
                assert match.state == undone, (seed, match.cursor)
        elif roll > 1 - reload_rate:
            saved, match = match, match_from_data(json.loads(SaveWriter().content(match)))
            assert match == saved, (seed, match.cursor)
            counts["reloads"] += 1
    ending = match.state.result.ending if match.state.result else "unfinished"
    return counts + Counter({"games": 1, "moves": match.cursor, ending: 1})


if __name__ == "__main__":
    seeds, total = count(), Counter()
    if "--solo" in sys.argv:
        seeds = (seed for seed in count(1_000_000) if VARIANTS[seed % len(VARIANTS)].solo)
    for number in islice(seeds, int(sys.argv[1])):
        total += soak(number)
        if total["games"] % 500 == 0:
            print(dict(total), flush=True)
    print(dict(total))

"""Whole random games in every variant, checked after each move.

`python -m tests.match.soak GAMES [--solo | --house]` is the long form. With house rules, it mixes them at random.
"""

import json
import sys
from collections import Counter
from dataclasses import replace
from itertools import count, islice, product
from random import Random

from ptx_desktop.match.match import Match
from ptx_desktop.rules.changes import CHANGES, LADDER, MOST, Changes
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
_STRONGEST = {name: MOST.get(name, True) for name in CHANGES} | {"double_play": 1}
HOUSE_VARIANTS = [
    *(Options(1, "hard", changes=Changes(**{name: value})) for name, value in _STRONGEST.items()),
    *(Options(1, level, changes=changes) for level, changes in LADDER.values()),
    Options(1, "easy", edition="february", changes=Changes(**_STRONGEST)),
    Options(2, "easy", beginner=True, team=True, changes=Changes(**_STRONGEST)),
    Options(2, "easy", "red", team=True),
    Options(2, "hard", team=True),
]


def mixed(seed):
    """Every other game takes one of the `HOUSE_VARIANTS`, and the rest a random mixture."""
    if seed % 2:
        return HOUSE_VARIANTS[seed // 2 % len(HOUSE_VARIANTS)]
    chance = Random(seed)
    values = {name: chance.randint(1, MOST[name]) if name in MOST else True for name in CHANGES}
    changes = Changes(**{name: value for name, value in values.items() if chance.random() < 0.4})
    options, team = chance.choice([options for options in VARIANTS if options.solo]), chance.random() < 0.5
    return replace(options, players=2 if team else 1, team=team, changes=changes)


def soak(seed, undo_rate=0.005, reload_rate=0.00005, options=None):
    """Counts of what happened in one game."""
    chance, counts = Random(seed), Counter()
    match = Match.new(bundled_pack(), options or VARIANTS[seed % len(VARIANTS)], seed)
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
        total += soak(number, reload_rate=0.001, options=mixed(number)) if "--house" in sys.argv else soak(number)
        if total["games"] % 500 == 0:
            print(dict(total), flush=True)
    print(dict(total))

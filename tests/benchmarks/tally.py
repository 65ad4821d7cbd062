"""The command of a proof that gives each of so many turns an outcome."""

import argparse
from collections import Counter
from itertools import count, islice


def tally(description, turns_of, outcome_of, positions):
    """`turns_of` gives the turns of the game dealt from a seed, and `positions` is how many to judge by default."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--positions", type=int, default=positions)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    outcomes = Counter()
    turns = ((seed, seen) for seed in count(options.seed) for seen in turns_of(seed))
    for seed, seen in islice(turns, options.positions):
        outcome = outcome_of(seen)
        outcomes[outcome] += 1
        print(f"seed {seed}, round {seen.round}, seat {seen.turn}: {outcome}", flush=True)
    print(dict(outcomes))
    return outcomes

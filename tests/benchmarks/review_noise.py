"""How far a review's comparison of two actions moves with another guess at what is hidden.

python -m tests.benchmarks.review_noise --games 2
"""

from argparse import ArgumentParser
from statistics import median, quantiles

import ptx_desktop as ptx
from ptx_desktop.bots.judgement import best_action
from ptx_desktop.bots.levels import choose
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.hints import NOISE
from ptx_desktop.teaching.review.grades import gap, turns

LAST_ROUND = 25


def novices_game(seed):
    """Against Adept, or with an odd seed against Hard."""
    match = ptx.new_game(solo="hard", seed=seed) if seed % 2 else ptx.new_game(players=2, seed=seed)
    while (seat := match.state.to_move) is not None and match.state.round <= LAST_ROUND:
        match.play(choose("adept" if seat else "novice", ptx.view(match, seat), match.cursor))
    return match


def shifts(match):
    for turn in turns(match, [0]):
        for action in turn.choices:
            seen = view(match.entries[action.cursor].before, 0)
            if (best := best_action(seen).moves) != action.moves:
                yield abs(gap(seen, best, action.moves, 1) - gap(seen, best, action.moves, 2))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2)
    found = [shift for seed in range(parser.parse_args().games) for shift in shifts(novices_game(seed))]
    print(f"{len(found)} comparisons: median {median(found):.1%}, nine in ten within {quantiles(found, n=10)[-1]:.1%}")
    print(f"{sum(shift < NOISE for shift in found)} moved by less than {NOISE:.0%}, and the most was {max(found):.1%}")

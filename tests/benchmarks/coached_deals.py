"""Plays the two coached deals by the coach's hints, exactly and with some slips, and says how they end.

python -m tests.benchmarks.coached_deals first-solo --games 4
"""

import argparse
from random import Random

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.bots.levels import choose
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.first_game import SEED, SOLO_SEED, first_game, first_solo
from ptx_desktop.teaching.hints import advise

DEALS = {"first-game": (first_game, SEED), "first-solo": (first_solo, SOLO_SEED)}


def follow_coach(match, mood, slips):
    """`slips` is the share of the learner's actions that Novice chooses instead."""
    chance, plan = Random(mood), None
    while not match.state.result:
        seat = match.state.to_move
        seen = view(match.state, seat)
        if seat not in match.people or (between_actions(seen) and chance.random() < slips):
            match.play(choose("novice", seen, 1000 * mood + match.cursor))
            continue
        advice = advise(seen, plan)
        plan = advice.plan
        for move in advice.moves:
            if match.state.to_move != seat:
                break
            match.play(move)
    return match.state


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=DEALS)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--slips", type=float, default=0.2, help="in every game but the first")
    arguments = parser.parse_args()
    deal, seed = DEALS[arguments.game]
    for mood in range(arguments.games):
        match = deal(seed if arguments.seed is None else arguments.seed)
        state = follow_coach(match, mood, arguments.slips if mood else 0)
        outcome = "won" if list(state.result.winners) == list(match.people) else "lost"
        print(f"{outcome} in round {state.round} by {state.result.ending}, {state.result.points}", flush=True)


if __name__ == "__main__":
    main()

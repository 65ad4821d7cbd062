"""What each kind of thinking costs with a pack ten times as branchy, against the bundled one in the same run.

    python -m tests.benchmarks.thinking_cost
    python -m tests.benchmarks.thinking_cost adept hint --positions 100

The ratio is of the longest waits, in processor time, over positions from games between Novices.
"""

import argparse
from functools import partial
from statistics import fmean
from time import process_time

from ptx_desktop.analysis.endings import certain_ending, open_ideas
from ptx_desktop.analysis.harms import harms
from ptx_desktop.bots.answers import forced_move
from ptx_desktop.bots.judgement import chances, compare
from ptx_desktop.bots.levels import OPPONENTS, choose
from ptx_desktop.jobs.simulation.game import play_game
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.teaching.hint_words import hint_text
from ptx_desktop.teaching.hints import advise
from ptx_desktop.teaching.situation import Situation
from ptx_desktop.teaching.tips import due_tips
from tests.bots.positions import branchy_pack

LIMIT = 1.3
LONGEST = 3  # the waits that are averaged
NAMES = ("Ada", "Bo")


def bot(level, seen, _move):
    choose(level, seen, 0)


def hint(seen, _move):
    hint_text(seen, NAMES, advise(seen))


def review(seen, move):
    chances(seen)
    compare(seen, (move,), (move,))


def tips(seen, _move):
    list(due_tips(Situation(seen, seen.to_move, NAMES), ()))


def preview(seen, move):
    certain_ending(seen, [move])
    list(open_ideas(seen, seen.to_move))
    if isinstance(move, Commercialize):
        list(harms(seen, seen.turn, seen.pack.card[move.card]))


# Each kind, and how many positions apart it is tried: the slow ones skip some.
KINDS = {
    **{level: (partial(bot, level), 20 if level == "champion" else 1) for level in OPPONENTS},
    "hint": (hint, 20),
    "review": (review, 20),
    "tips": (tips, 1),
    "preview": (preview, 1),
}


def decisions(pack, wanted):
    """Views with a choice to make, and the move that was made."""
    found = []

    def keep(state, move):
        if not forced_move(state):
            found.append((view(state, state.to_move), move))

    while len(found) < wanted:
        seed = len(found)
        play_game(new_game(pack, Options(), seed), ["novice"] * 2, seed, rounds=30, watcher=keep)
    return found[:wanted]


def milliseconds(think, decision):
    began = process_time()
    think(*decision)
    return 1000 * (process_time() - began)


def costs(think, sample):
    """The longest waits, each timed again to shed noise, and the mean one."""
    timed = sorted(((milliseconds(think, decision), index) for index, decision in enumerate(sample)), reverse=True)
    longest = fmean(min(first, milliseconds(think, sample[index])) for first, index in timed[:LONGEST])
    return longest, fmean(first for first, _index in timed)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"any of {', '.join(KINDS)}")
    parser.add_argument("--positions", type=int, default=600)
    options = parser.parse_args(arguments)
    if unknown := set(options.kinds) - set(KINDS):
        parser.error(f"no such kind: {', '.join(sorted(unknown))}")
    samples = [decisions(pack, options.positions) for pack in (bundled_pack(), branchy_pack())]
    for kind in options.kinds or KINDS:
        think, stride = KINDS[kind]
        (usual, usual_mean), (branchy, branchy_mean) = (costs(think, sample[::stride]) for sample in samples)
        verdict = "within" if branchy <= LIMIT * usual else "OVER"
        print(
            f"{kind:<8} longest {usual:.1f} ms, branchy {branchy:.1f} ms: {branchy / usual:.2f} times,",
            f"{verdict} {LIMIT}; mean {usual_mean:.1f} ms, branchy {branchy_mean:.1f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()

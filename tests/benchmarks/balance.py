"""The balance of a pack with Adept in every seat: seats, endings, spheres and cards.

    python -m tests.benchmarks.balance --players 2 3 4 --games 600 --seed 2000

The games are those of `ptx simulate` with the same seats and seed.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

from ptx_desktop.jobs.simulation.game import play_game
from ptx_desktop.jobs.simulation.plan import ROUND_LIMIT, Plan
from ptx_desktop.jobs.simulation.report import Report, interval
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack

SHOWN = 5  # cards listed at each extreme


def measure(pack, plan: Plan, cards: dict[int, Counter]) -> Report:
    """Play a plan, and count in `cards` the games in which each idea was seen, syndicated and commercialized."""
    report = Report(plan.seats)
    for game in range(plan.games):
        seen, syndicated, takers = set(), set(), {}

        def watch(state, move, seen=seen, syndicated=syndicated, takers=takers):
            if isinstance(move, EndTurn | Syndicate | Commercialize):
                seen.update(idea.card.number for _, idea in state.ideas())
                syndicated.update(idea.card.number for _, idea in state.ideas() if idea.syndications)
            if isinstance(move, Commercialize):
                takers[move.card] = state.turn

        deal, thinking = plan.seeds(game)
        outcome = play_game(new_game(pack, plan.options(game), deal), plan.seats, thinking, ROUND_LIMIT, watcher=watch)
        report.add(outcome, plan.entries(game))
        if not outcome.result or outcome.result.ending == "stalemate":
            print(f"game {game + 1} of {len(plan.seats)} players stalled in round {outcome.rounds}", flush=True)
        winners = outcome.result.winners if outcome.result else ()
        for card in seen:
            cards[card].update(seen=1, syndicated=card in syndicated)
        for card, seat in takers.items():
            cards[card].update(taken=1, won=1 / len(winners) if seat in winners else 0)
    return report


def share(part: float, whole: int) -> str:
    low, high = interval(part, whole)
    return f"{part / whole:.1%} ({low:.1%}-{high:.1%})"


def print_games(report: Report) -> None:
    by_the_book = report.finished - report.endings["stalemate"]
    made = sum(report.commercializations.values())
    print(f"{len(report.seats)} players, {report.games} games, median {report.rounds_median:g} rounds")
    print("  seats:", ", ".join(share(wins, report.games) for wins in report.wins_by_seat))
    print("  endings:", report.endings, "by the book:", share(by_the_book, report.games))
    print("  tie-breaks:", share(report.tie_breaks, report.games))
    print("  spheres:", *(f"{sphere} {count / made:.1%}" for sphere, count in report.commercializations.items()))
    print(flush=True)


def print_cards(pack, cards: dict[int, Counter]) -> None:
    for title, part, whole in (
        ("syndicated, of games seen in", "syndicated", "seen"),
        ("commercialized, of games seen in", "taken", "seen"),
        ("won by whoever commercialized it", "won", "taken"),
    ):
        counts = {number: cards[number] for number in pack.numbers("idea") if cards[number][whole]}
        order = sorted(counts, key=lambda number: counts[number][part] / counts[number][whole])
        overall = sum(c[part] for c in counts.values()) / sum(c[whole] for c in counts.values())
        print(f"{title}: {overall:.1%} over {len(counts)} ideas")
        for number in order[:SHOWN] + order[-SHOWN:]:
            count = counts[number]
            print(f"  {number:>3} {pack.card[number].name:<32}{share(count[part], count[whole])} of {count[whole]}")


def main(arguments=None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=2000)
    parser.add_argument("--pack", type=Path)
    parser.add_argument("--counts", type=Path, help="write every card's counts to this JSON file")
    options = parser.parse_args(arguments)
    pack = read_pack(options.pack) if options.pack else bundled_pack()
    cards = defaultdict(Counter)
    for players in options.players:
        print_games(measure(pack, Plan(("adept",) * players, options.games, options.seed), cards))
    print_cards(pack, cards)
    if options.counts:
        options.counts.write_text(json.dumps(cards), encoding="utf-8")


if __name__ == "__main__":
    main()

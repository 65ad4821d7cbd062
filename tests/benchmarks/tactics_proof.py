"""The exact search against brute force, on positions from bots' games in every mode.

    python -m tests.benchmarks.tactics_proof --checkpoint proof.jsonl

Brute force takes a quarter of an hour. Its answers and CPU times are kept in the checkpoint, so a run goes on from
where the last one stopped, and a changed search is tried against them in a minute.
"""

import argparse
import gc
import json
import sys
from itertools import count
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after, between_actions
from ptx_desktop.analysis.tactics.positions import next_turn
from ptx_desktop.analysis.tactics.turns import ways_to_end
from tests.analysis.brute_force import BruteForce
from tests.analysis.real_positions import Sample, samples

CAP = 5000  # moves that brute force may try on one position, and ten times as many on a whole turn
WORK = 20_000  # moves that the search may try


class Trial(NamedTuple):
    capped: bool
    unknown: bool
    wrong: bool
    wins: bool
    certain: bool
    starts_turn: bool
    brute_seconds: float
    seconds: float


def as_data(answer):
    return sorted(
        [ending, card or 0, sorted(map(list, alone)), sorted(map(list, sharing))]
        for ending, card, alone, sharing in answer
    )


def brute_force(sample, cap):
    seen = sample.seen()
    gc.disable()  # walking its table of positions would only slow it down
    began = process_time()
    answer = BruteForce(seen, cap if seen.acted else 10 * cap).answer()
    seconds = process_time() - began
    gc.enable()
    return {"sample": sample, "seconds": seconds, "answer": answer if answer is None else as_data(answer)}


def records(checkpoint, cap):
    """Those in the checkpoint, then new ones, a game at a time."""
    kept = [json.loads(line) for line in checkpoint.read_text().splitlines()] if checkpoint.exists() else []
    yield from kept
    for seed in count(kept[-1]["sample"][0] + 1 if kept else 1):
        new = [brute_force(sample, cap) for sample in samples(seed)]
        with checkpoint.open("a") as file:
            file.writelines(json.dumps(record) + "\n" for record in new)
        yield from new


def really_wins(sample, way):
    """Played in the true position, with all that the view hid."""
    state = sample.whole() if sample.rival is None else next_turn(sample.whole(), sample.rival)
    for move in way.moves:
        state = after(state, move)
    return state.result.winners == (way.seat,)


def trial(record):
    sample, expected = Sample(*record["sample"]), record["answer"]
    seen = sample.seen()
    began = process_time()
    found = ways_to_end(seen, Budget(WORK))
    seconds = process_time() - began
    answer = as_data((way.ending, way.card, way.wins, way.shares) for way in found.ways)
    disagrees = expected is not None and found.complete and answer != expected
    return Trial(
        capped=expected is None,
        unknown=not found.complete,
        wrong=disagrees or not all(really_wins(sample, way) for way in found.ways if way.certain),
        wins=any(way.wins for way in found.ways),
        certain=any(way.certain for way in found.ways),
        starts_turn=between_actions(seen) and not seen.acted,
        brute_seconds=record["seconds"],
        seconds=seconds,
    )


def speeds(name, trials):
    """A capped position counts with the time that brute force had spent on it."""
    slow, quick = median(one.brute_seconds for one in trials), median(one.seconds for one in trials)
    ratio = f"{slow / quick:.0f} times" if quick else "too quick for this system's clock"
    return f"{name} ({len(trials)}): median {slow * 1000:.1f} ms against {quick * 1000:.2f} ms, {ratio}"


def main(arguments=None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--positions", type=int, default=2000, help="to compare; capped and unknown ones are extra")
    parser.add_argument("--cap", type=int, default=CAP)
    options = parser.parse_args(arguments)
    trials, compared = [], []
    for record in records(options.checkpoint, options.cap):
        trials.append(latest := trial(record))
        if latest.wrong:
            print("Wrong:", json.dumps(record["sample"]), flush=True)
        if not latest.capped and not latest.unknown:
            compared.append(latest)
            if len(compared) % 100 == 0:
                print(len(compared), "compared", file=sys.stderr, flush=True)
        if len(compared) == options.positions:
            break
    wrong = sum(one.wrong for one in trials)
    print(f"{len(compared)} positions compared, {wrong} wrong")
    print(f"{sum(one.wins for one in compared)} with a win, {sum(one.certain for one in compared)} of them certain")
    print(f"{sum(one.starts_turn for one in compared)} at the start of a turn")
    print(f"Of {len(trials)}, brute force was capped on {sum(one.capped for one in trials)}", end=", ")
    print(f"and the search answered unknown on {sum(one.unknown for one in trials)}")
    for name, chosen in (
        ("All", trials),
        ("At the start of a turn", [one for one in trials if one.starts_turn]),
        ("With a win", [one for one in trials if one.wins]),
    ):
        if chosen:
            print(speeds(name, chosen))
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())

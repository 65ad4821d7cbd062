"""Train the evaluator by self-play. Run the same command again to go on from the last checkpoint."""

import argparse
from pathlib import Path
from statistics import fmean, median
from typing import Final

from tqdm import tqdm

from ptx_desktop.bots.network import WEIGHTS_FILE, Network
from ptx_desktop.jobs.training.run import Course, Record, train
from ptx_desktop.storage.files import write_bytes

_GAMES_A_CHECKPOINT: Final = 100


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ptx_desktop.jobs.training", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoints, each named by the games played")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.0002, help="of learning, at first")
    parser.add_argument("--jobs", type=int, default=1, help="the processes that play")
    parser.add_argument("--start", type=Path, default=WEIGHTS_FILE, help="the weights to begin with")
    options = parser.parse_args(arguments)
    options.folder.mkdir(parents=True, exist_ok=True)
    played = max((int(file.stem) for file in options.folder.glob("*.npz") if file.stem.isdecimal()), default=0)
    network = Network.read(options.folder / f"{played}.npz" if played else options.start)
    course = Course(options.games, options.seed, options.rate)
    records: list[Record] = []
    losses: list[tuple[float, float]] = []
    with tqdm(total=options.games, initial=played, unit="game", disable=None) as bar:
        for progress in train(network, course, played, options.jobs):
            bar.update(len(progress.records))
            records += [record._replace(views=[], choices=[]) for record in progress.records]
            losses += progress.losses
            if len(records) >= _GAMES_A_CHECKPOINT or progress.games == options.games:
                write_bytes(options.folder / f"{progress.games}.npz", progress.network.as_bytes())
                bar.write(f"{progress.games} games: {_summary(records, losses)}")
                records, losses = [], []


def _summary(records: list[Record], losses: list[tuple[float, float]]) -> str:
    stopped = sum(record.first_seat_share is None for record in records)
    hard = [record.first_seat_share or 0 for record in records if record.options.solo == "hard"]
    parts = [f"median {median(record.rounds for record in records):g} rounds", f"{stopped} stopped"]
    parts.append(f"{sum(hard):g} of {len(hard)} won against Hard")
    if losses:
        parts.append("losses {:.3f} and {:.3f}".format(*map(fmean, zip(*losses, strict=True))))
    return ", ".join(parts)


if __name__ == "__main__":
    main()

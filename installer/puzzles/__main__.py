"""Mine positions into a checkpoint, choose the bundled puzzles from it, or prove the bundled ones."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from installer.puzzles.choosing import choose
from installer.puzzles.mining import candidates
from installer.puzzles.proof import faults
from ptx_desktop.teaching.puzzles.catalogue import mined_path


def _games(checkpoint: Path) -> list[dict[str, Any]]:
    return list(map(json.loads, checkpoint.read_text("utf-8").splitlines())) if checkpoint.exists() else []


def _bundled() -> list[dict[str, Any]]:
    entries: list[dict[str, Any]] = json.loads(mined_path().read_text("utf-8"))
    return entries


def mine(checkpoint: Path, games: int) -> None:
    """It goes on from where the last run stopped."""
    for seed in range(len(_games(checkpoint)) + 1, games + 1):
        game = {"seed": seed, "found": list(candidates(seed))}
        with checkpoint.open("a", encoding="utf-8") as file:
            file.write(json.dumps(game) + "\n")


def write_chosen(checkpoint: Path) -> None:
    """A puzzle that is chosen again keeps its title."""
    titles = {entry["id"]: entry["title"] for entry in _bundled()}
    entries = choose([found for game in _games(checkpoint) for found in game["found"]])
    lines = [json.dumps(entry | {"title": titles.get(entry["id"], entry["title"])}) for entry in entries]
    mined_path().write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m installer.puzzles", description=__doc__)
    parser.add_argument("job", choices=("mine", "choose", "prove"))
    parser.add_argument("--checkpoint", type=Path, default=Path("mined.jsonl"))
    parser.add_argument("--games", type=int, default=131)
    arguments = parser.parse_args()
    if arguments.job == "mine":
        mine(arguments.checkpoint, arguments.games)
        return 0
    if arguments.job == "choose":
        write_chosen(arguments.checkpoint)
    found = [f"{entry['id']}: {fault}" for entry in _bundled() for fault in faults(entry)]
    print("\n".join(found) or f"All {len(_bundled())} are proved.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())

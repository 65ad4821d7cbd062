"""Which games to simulate."""

from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Final, Literal

from ptx_desktop.rules.changes import BY_THE_BOOK, Changes, Difficulty
from ptx_desktop.rules.components import PLAYER_COLOURS
from ptx_desktop.rules.state import Options

ROUND_LIMIT: Final = 300


@dataclass(frozen=True)
class Plan:
    """The options of `ptx simulate`. `seats` names a level for each player, and `pack` a pack's folder."""

    seats: tuple[str, ...]
    games: int = 1
    seed: int = 0
    solo: Difficulty | None = None
    beginner: bool = False
    edition: Literal["june", "february"] = "june"
    pack: Path | None = None
    rotate: bool = False
    check: bool = False
    jobs: int = 1
    rounds: int | None = None
    save_dir: Path | None = None
    team: bool = False
    changes: Changes = BY_THE_BOOK

    def options(self, game: int) -> Options:
        shift = game if self.solo and self.rotate else 0
        colour = PLAYER_COLOURS[shift % len(PLAYER_COLOURS)]
        return Options(len(self.seats), self.solo, colour, self.beginner, self.edition, self.team, changes=self.changes)

    def entries(self, game: int) -> list[int]:
        """For each seat in turn order, the entry of `seats` that plays it."""
        count = len(self.seats)
        shift = game if self.rotate else 0
        return [(seat - shift) % count for seat in range(count)]

    def seeds(self, game: int) -> tuple[int, int]:
        """One seed for the deal and one for the bots. Plans with different seeds share no games."""
        generator = Random(f"{self.seed}/{game}")
        return generator.getrandbits(31), generator.getrandbits(31)

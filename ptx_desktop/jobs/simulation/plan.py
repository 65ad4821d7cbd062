"""Which games to simulate."""

from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Final, Literal

from ptx_desktop.bots.levels import LEVELS
from ptx_desktop.rules.components import PLAYER_COLOURS
from ptx_desktop.rules.state import Options

ROUND_LIMIT: Final = 300
MOST_JOBS: Final = 60  # Windows can wait on only a few more processes than this at once

PlanFault = Literal[
    "unknown-level",  # `value` is not among `LEVELS`
    "seat-count",  # `value` seats, where a game takes two to four
    "solo-seat-count",  # `value` seats, where a solo game takes one
    "too-small",  # `option` is `value`, and must be at least 1
    "too-many-jobs",  # `value` is over `MOST_JOBS`
]


class PlanError(ValueError):
    """A plan that cannot be run, with the option at fault and its value."""

    def __init__(self, reason: PlanFault, option: str, value: str | int) -> None:
        super().__init__(reason, option, value)
        self.reason = reason
        self.option = option
        self.value = value


@dataclass(frozen=True)
class Plan:
    """The options of `ptx simulate`. `seats` names a level for each player, and `pack` a pack's folder."""

    seats: tuple[str, ...]
    games: int = 1
    seed: int = 0
    solo: Literal["easy", "hard"] | None = None
    beginner: bool = False
    edition: Literal["june", "february"] = "june"
    pack: Path | None = None
    rotate: bool = False
    check: bool = False
    jobs: int = 1
    rounds: int | None = None
    save_dir: Path | None = None

    def verify(self) -> None:
        for level in self.seats:
            if level not in LEVELS:
                raise PlanError("unknown-level", "seats", level)
        if self.solo and len(self.seats) != 1:
            raise PlanError("solo-seat-count", "seats", len(self.seats))
        if not self.solo and not 2 <= len(self.seats) <= len(PLAYER_COLOURS):
            raise PlanError("seat-count", "seats", len(self.seats))
        for option, value in (("games", self.games), ("jobs", self.jobs), ("rounds", self.rounds)):
            if value is not None and value < 1:
                raise PlanError("too-small", option, value)
        if self.jobs > MOST_JOBS:
            raise PlanError("too-many-jobs", "jobs", self.jobs)

    def options(self, game: int) -> Options:
        shift = game if self.solo and self.rotate else 0
        colour = PLAYER_COLOURS[shift % len(PLAYER_COLOURS)]
        return Options(len(self.seats), self.solo, colour, self.beginner, self.edition)

    def entries(self, game: int) -> list[int]:
        """For each seat in turn order, the entry of `seats` that plays it."""
        count = len(self.seats)
        shift = game if self.rotate else 0
        return [(seat - shift) % count for seat in range(count)]

    def seeds(self, game: int) -> tuple[int, int]:
        """One seed for the deal and one for the bots. Plans with different seeds share no games."""
        generator = Random(f"{self.seed}/{game}")
        return generator.getrandbits(31), generator.getrandbits(31)

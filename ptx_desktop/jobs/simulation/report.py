"""The figures of many games, kept as running totals."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import median
from typing import Any, Final

from ptx_desktop.jobs.simulation.game import PlayedGame
from ptx_desktop.rules.components import SPHERES, Sphere

ENDINGS: Final = ("tipping_point", "singularity", "plurality", "tycoon", "stalemate")
_Z95: Final = 1.96  # standard deviations that hold 95% of a normal distribution


def interval(wins: float, games: int) -> tuple[float, float]:
    """The Wilson 95% confidence interval of a share of games."""
    centre = (wins + _Z95**2 / 2) / (games + _Z95**2)
    margin = _Z95 * sqrt(wins * (games - wins) / games + _Z95**2 / 4) / (games + _Z95**2)
    return max(0.0, centre - margin), min(1.0, centre + margin)


@dataclass
class Report:
    """`wins` follows the entries of `seats`, and `wins_by_seat` the turn order.

    A shared win is split, but partners each have the whole of theirs.
    """

    seats: tuple[str, ...]
    team: bool = False
    games: int = 0
    finished: int = 0
    decisions: int = 0
    seconds: float = 0.0
    violations: int = 0
    tie_breaks: int = 0
    endings: dict[str, int] = field(default_factory=lambda: dict.fromkeys(ENDINGS, 0))
    commercializations: dict[Sphere, int] = field(default_factory=lambda: dict.fromkeys(SPHERES, 0))
    lengths: Counter[int] = field(default_factory=Counter)  # games by their number of rounds
    wins: list[float] = field(init=False)
    wins_by_seat: list[float] = field(init=False)

    def __post_init__(self) -> None:
        self.wins = [0.0] * len(self.seats)
        self.wins_by_seat = [0.0] * len(self.seats)

    @property
    def rounds_median(self) -> float:
        return median(self.lengths.elements())

    def add(self, played: PlayedGame, entries: list[int]) -> None:
        self.games += 1
        self.decisions += played.decisions
        self.violations += played.violations
        self.lengths[played.rounds] += 1
        for sphere, count in played.commercializations.items():
            self.commercializations[sphere] += count
        if result := played.result:
            self.finished += 1
            self.endings[result.ending.replace("-", "_")] += 1
            if result.tie_break is not None:
                self.tie_breaks += 1
            for seat, entry in enumerate(entries):
                sharers = 1 if self.team else len(result.winners)
                share = 1 / sharers if seat in result.winners else 0
                self.wins[entry] += share
                self.wins_by_seat[seat] += share

    def as_json(self) -> dict[str, Any]:
        return {
            "seats": list(self.seats),
            "games": self.games,
            "finished": self.finished,
            "decisions": self.decisions,
            "seconds": self.seconds,
            "rounds_median": self.rounds_median,
            "endings": dict(self.endings),
            "wins": [round(wins, 9) for wins in self.wins],
            "win_intervals": [[round(end, 3) for end in interval(wins, self.games)] for wins in self.wins],
            "wins_by_seat": [round(wins, 9) for wins in self.wins_by_seat],
            "tie_breaks": self.tie_breaks,
            "commercializations": {sphere.replace("-", "_"): n for sphere, n in self.commercializations.items()},
            "violations": self.violations,
        }

"""A limit on thinking, counted in work and not in seconds, so that an answer is the same on every machine."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Final

from ptx_desktop.rules.impacts.problems import Solve
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State

_PROBLEMS_A_MOVE: Final = 14  # listing this many problems to choose from takes about as long as a move


@dataclass(slots=True)
class Budget:
    """Work is counted in moves tried. Once it is spent, a search finishes what it has begun and begins no more."""

    limit: int
    used: int = 0

    def charge(self, work: int = 1) -> None:
        self.used += work

    def charge_for(self, state: State, move: Move) -> None:
        self.charge(1 + len(state.problems) // _PROBLEMS_A_MOVE if isinstance(move, Solve) else 1)

    @contextmanager
    def part(self, most: int) -> Iterator["Budget"]:
        """A budget of its own for one piece of the work, which is charged to this one."""
        part = Budget(min(most, self.limit - self.used))
        yield part
        self.charge(part.used)

    @property
    def spent(self) -> bool:
        return self.used >= self.limit

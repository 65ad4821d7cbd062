"""Recent games, with a target for each position by temporal differences: TD(λ)."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ptx_desktop.bots.network import Array, Inputs, Network
from ptx_desktop.jobs.training.gradients import Examples

_TRACE: Final = 0.8  # λ: how much of a position's target comes from beyond the next position
_DISCOUNT: Final = 0.997  # for each position; the rest goes to nobody winning, so that a seat prefers to win soon


class History(NamedTuple):
    """The positions of one game, in order."""

    inputs: Inputs
    promise: Array
    luck: Array  # what chance added to each outlook on the way to the next position, which teaches nothing
    followed: NDArray[np.bool_]  # whether the next position came of the best move known
    result: list[float] | None  # each seat's share of the win, unless the game was stopped


class Memory:
    """The newest rows of some tables."""

    def __init__(self, capacity: int) -> None:
        self._capacity, self.tables, self.added = capacity, list[NDArray[Any]](), 0

    def __len__(self) -> int:
        return min(self.added, self._capacity)

    def add(self, tables: Sequence[NDArray[Any]]) -> None:
        self.tables = self.tables or [np.zeros((self._capacity, *new.shape[1:]), new.dtype) for new in tables]
        rows = np.arange(self.added, self.added + len(tables[0])) % self._capacity
        for table, new in zip(self.tables, tables, strict=True):
            table[rows] = new
        self.added += len(rows)

    def sample(self, count: int, generator: np.random.Generator) -> list[NDArray[Any]]:
        rows = generator.integers(len(self), size=count)
        return [table[rows] for table in self.tables]


class Positions(Memory):
    """Positions with one number of seats. Their targets are brought up to date as the network learns."""

    def add_history(self, history: History, network: Network) -> None:
        count, seats = history.promise.shape[:2]
        targets, last = np.zeros((count, seats + 1), np.float32), np.zeros(count, np.bool_)
        if history.result:
            targets[-1], last[-1] = np.array([*history.result, 0]) - history.luck[-1], True
        self.add([*history.inputs, targets, history.promise, history.luck, history.followed, last])
        self.retarget(self.added - count, count, network)

    def examples(self, count: int, generator: np.random.Generator) -> Examples:
        slots, seats, targets, promise, _luck, _followed, _last = self.sample(count, generator)
        return Examples(Inputs(slots, seats), targets, promise)

    def retarget(self, first: int, count: int, network: Network) -> None:
        """Each target blends the network's opinion of the next position with that position's own target."""
        slots, seats, targets, _promise, luck, followed, last = self.tables
        rows = np.arange(first, first + count + 1) % len(self)
        opinions = network.judge(Inputs(slots[rows], seats[rows])).chances
        for index in reversed(range(count)):
            row = rows[index]
            if followed[row]:
                later = _TRACE * targets[rows[index + 1]] + (1 - _TRACE) * opinions[index + 1]
                targets[row] = _DISCOUNT * (later - luck[row])
                targets[row, -1] += 1 - _DISCOUNT
            elif not last[row]:
                targets[row] = opinions[index]

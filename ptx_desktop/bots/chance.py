"""The random bot."""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from random import Random
from typing import Final

from ptx_desktop.rules import moves as m

_WEIGHTS: Final[dict[type[m.Move], float]] = {
    m.Commercialize: 100,
    m.Research: 10,
    m.Fundraise: 3,
    m.Done: 3,
    m.Pay: 3,
    m.Hire: 2,
    m.Rehire: 2,
    m.Import: 0.1,
    m.EndTurn: 0.1,
}


@lru_cache(maxsize=1024)
def _running_weights(kinds: tuple[type, ...]) -> tuple[float, ...]:
    return tuple(accumulate(_WEIGHTS.get(kind, 1) for kind in kinds))


def random_move(moves: Sequence[m.Move], generator: Random) -> m.Move:
    """Draw a kind of move by weight, then one of that kind. An even draw would import for ever."""
    by_kind: dict[type, list[m.Move]] = {}
    for kind, run in groupby(moves, type):
        if kind in by_kind:
            by_kind[kind] += run
        else:
            by_kind[kind] = list(run)
    kinds = tuple(by_kind)
    weights = _running_weights(kinds)
    return generator.choice(by_kind[kinds[bisect(weights, generator.random() * weights[-1], 0, len(kinds) - 1)]])

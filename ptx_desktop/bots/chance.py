"""The random bot."""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from random import Random
from typing import Final

from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.money import Pay
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.turn import EndTurn

_WEIGHTS: Final[dict[type[Move], float]] = {
    Commercialize: 100,
    Research: 10,
    Fundraise: 3,
    Done: 3,
    Pay: 3,
    Hire: 2,
    Rehire: 2,
    Import: 0.1,
    EndTurn: 0.1,
}


@lru_cache(maxsize=1024)
def _running_weights(kinds: tuple[type, ...]) -> tuple[float, ...]:
    return tuple(accumulate(_WEIGHTS.get(kind, 1) for kind in kinds))


def random_move(moves: Sequence[Move], generator: Random) -> Move:
    """Draw a kind of move by weight, then one of that kind. An even draw would import for ever."""
    by_kind: dict[type, list[Move]] = {}
    for kind, run in groupby(moves, type):
        if kind in by_kind:
            by_kind[kind] += run
        else:
            by_kind[kind] = list(run)
    kinds = tuple(by_kind)
    weights = _running_weights(kinds)
    return generator.choice(by_kind[kinds[bisect(weights, generator.random() * weights[-1], 0, len(kinds) - 1)]])

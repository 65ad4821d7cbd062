# TEMPORARY
from typing import Any

from ptx_desktop.rules.impacts.nuclear import NuclearExchange
from ptx_desktop.rules.impacts.nuclear import NuclearLoss as NuclearLoss
from ptx_desktop.rules.impacts.nuclear import black_squares as black_squares


def nuclear_exchange(state: Any, seat: int, sphere: Any) -> None:
    NuclearExchange(sphere).play(state, seat, state.pack.cards[0])

"""Cubes going onto cards and coming off them, and cards leaving the market."""

from collections.abc import Iterator
from dataclasses import dataclass

from ptx_desktop.rules import abilities, money
from ptx_desktop.rules.components import Card, Shade
from ptx_desktop.rules.events import CardEvent
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import Cubes, Idea, State, square_of, with_cube


@dataclass(frozen=True, slots=True)
class Cover(Move):
    """Put a cube on a black square: optional heat (F2c) or defusal growth (G7)."""

    verb = "cover"
    card: int


@dataclass(frozen=True)
class CubeReturned(CardEvent):
    """A cube went home from a card."""

    rule: str


class SyndicationReturned(CubeReturned):
    kind = "divested"
    detail = "syndication"


class HeatReturned(CubeReturned):
    kind = "divested"
    detail = "heat"


class FutureShockReturned(CubeReturned):
    kind = "divested"
    detail = "future-shock"


def cards_with_squares(state: State) -> Iterator[tuple[Card, Cubes]]:
    """Every card in the market or the Splay, with what covers its heat squares."""
    for _, idea in state.ideas():
        yield idea.card, idea.heat
    for entry in state.splay:
        yield entry.card, entry.future_shock


def swap_heat(state: State, card: int, shade: Shade, old: int | None, new: int | None) -> None:
    """On a card in the market or the Splay, change one square of this shade from `old`'s to `new`'s."""

    def swapped(cubes: Cubes) -> Cubes:
        square = square_of(state.pack.card[card], cubes, shade, old)
        assert square is not None
        return with_cube(cubes, square, new)

    index = state.splay_index(card)
    if index is None:
        slot, idea = state.find(card)
        state.market[slot] = Idea(idea.card, idea.syndications, swapped(idea.heat))
    else:
        entry = state.splay[index]
        state.splay[index] = entry._replace(future_shock=swapped(entry.future_shock))


def divest_heat(state: State, card: int, shade: Shade, owner: int, rule: str) -> None:
    swap_heat(state, card, shade, owner, None)
    money.divest(state.players[owner])
    returned = HeatReturned if state.splay_index(card) is None else FutureShockReturned
    state.emit(returned, owner, card, rule)


def divest_syndication(state: State, card: int, owner: int) -> None:
    slot, idea = state.find(card)
    state.market[slot] = Idea(idea.card, tuple([s for s in idea.syndications if s != owner]), idea.heat)
    money.divest(state.players[owner])
    abilities.refresh(state, owner)


def divest_squares(state: State, card: Card, cubes: Cubes, rule: str) -> None:
    for shade, owner in zip(card.squares, cubes, strict=True):
        if owner is not None:
            divest_heat(state, card.number, shade, owner, rule)


def clear(state: State, card: int, rule: str) -> None:
    """Take a card out of the market, sending every cube on it home. The caller says where it goes."""
    slot, idea = state.find(card)
    for owner in idea.syndications:
        divest_syndication(state, card, owner)
        state.emit(SyndicationReturned, owner, card, rule)
    divest_squares(state, idea.card, idea.heat, rule)
    state.market[slot] = None

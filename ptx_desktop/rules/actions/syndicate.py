"""Syndicating, with its heat and surges (F2)."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Final

from ptx_desktop.rules import abilities, market, money
from ptx_desktop.rules.abilities import Ability
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import ROWS, Card, Colour, Shade
from ptx_desktop.rules.events import CardEvent, Event
from ptx_desktop.rules.market import Cover
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.prices import Notes, syndicates_by_row, syndication_cost
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import COLUMN, Idea, Player, State, row_of, square_of
from ptx_desktop.rules.steps import Decision, Task


@dataclass(frozen=True, slots=True)
class Syndicate(Move):
    verb = "syndicate"
    card: int


@dataclass(frozen=True, slots=True)
class Surge(Move):
    """Surge to a higher idea (F2f)."""

    verb = "surge"
    card: int


@dataclass(frozen=True)
class Syndicated(CardEvent):
    kind = "syndicated"
    rule = "F2"
    headline = True
    price: int


class Surged(CardEvent):
    kind = "surged"
    rule = "F2f"


@dataclass(frozen=True)
class HeatPlaced(CardEvent):
    kind = "heat-placed"
    rule: str
    shade: Shade
    count: int


_DONE: Final = Done()
_syndicate: Final = cache(Syndicate)
_ROWS: Final = [row_of(slot) for slots in COLUMN.values() for slot in slots]


def white_heat_due(player: Player, idea: Idea) -> int:
    """Every empty white square must be covered (F2b), unless an ability excuses this card's colour."""
    if not idea.card.white_heat:
        return 0
    for held in player.abilities.using(Ability.excuses_white_heat):
        if held.ability.excuses_white_heat(idea.card):
            return 0
    return idea.heat[: len(idea.card.white_heat)].count(None)


def surge_colours(state: State, seat: int, card: Card) -> set[Colour]:
    """The printed arrows (F2f), both of the card's colours in transbiology (H3b), and any from abilities."""
    colours: set[Colour] = {card.surge} if card.surge else set()
    for held in state.players[seat].abilities.using(Ability.surge_colours):
        colours |= held.ability.surge_colours()
    if state.regime == "transbiology":
        colours.update(card.colours)
    return colours


def slots_above(slot: int) -> range:
    return range(slot + 1, slot - row_of(slot) + ROWS)


def place(state: State, seat: int, card: int, event: Callable[[int, int], Event]) -> None:
    """Install the syndication, tell of it with an event of the seat and the card, then install its white heat."""
    player = state.players[seat]
    slot, idea = state.find(card)
    due = white_heat_due(player, idea)
    money.install(player)
    state.market[slot] = Idea(idea.card, (*idea.syndications, seat), idea.heat)
    state.emit(event, seat, card)
    abilities.refresh(state, seat)
    for _ in range(due):
        money.install(player)
        market.swap_heat(state, card, "white", None, seat)
    if due:
        state.emit(HeatPlaced, seat, card, "F2b", "white", due)


def _why_not_again(seat: int, idea: Idea) -> Refusal | None:
    return Refusal("already-syndicated", "F2e", card=idea.card.number) if seat in idea.syndications else None


class SyndicateAction(Action[Syndicate]):
    moves = (Syndicate,)
    exact = True

    def candidates(self, state: State, seat: int) -> list[Syndicate]:
        player, purse = state.players[seat], money.Purse(state, seat)
        by_row, funds = syndicates_by_row(state, seat), purse.funds
        spare_if_free, spare_if_paid = purse.cubes_after(0), purse.cubes_after(funds)
        moves = []
        for slot, idea in enumerate(state.market if spare_if_paid else ()):
            if idea is None:
                continue
            if by_row and not idea.syndications:
                cost = _ROWS[slot]
            elif seat in idea.syndications or (by_row and _ROWS[slot] > funds):  # a rival never makes it cheaper
                continue
            else:
                cost = syndication_cost(state, seat, slot, idea)
            if cost <= funds:
                spare = spare_if_paid if cost else spare_if_free
                if spare > len(idea.heat) or spare > white_heat_due(player, idea):
                    moves.append(_syndicate(idea.card.number))
        return moves

    def check(self, state: State, seat: int, move: Syndicate) -> Refusal | None:
        if not (found := state.locate(move.card)):
            return Refusal("not-in-market", "F2", card=move.card)
        slot, idea = found
        cubes = 1 + white_heat_due(state.players[seat], idea)
        return _why_not_again(seat, idea) or money.why_not_pay(
            state, seat, syndication_cost(state, seat, slot, idea), cubes, "F2a"
        )

    def price(self, state: State, seat: int, move: Syndicate, notes: Notes = None) -> int:
        return syndication_cost(state, seat, *state.find(move.card), notes)

    def perform(self, state: State, seat: int, move: Syndicate) -> None:
        slot, idea = state.find(move.card)
        price = syndication_cost(state, seat, slot, idea)
        cubes = 1 + white_heat_due(state.players[seat], idea)
        state.then(money.Payment(seat, price, cubes), Syndication(seat, move.card, price))


@dataclass(frozen=True)
class Syndication(Task):
    """Place a syndication that has been paid for; a surge has no `price`."""

    name = "syndication"
    card: int
    price: int | None = None

    def run(self, state: State) -> None:
        place(state, self.seat, self.card, Surged if self.price is None else partial(Syndicated, price=self.price))
        state.then(*_afterwards(self.seat, self.card))


@cache
def _afterwards(seat: int, card: int) -> "tuple[BlackHeat, SurgeChoice]":
    return BlackHeat(seat, card), SurgeChoice(seat, card)


@dataclass(frozen=True)
class BlackHeat(Decision):
    """Optionally cover the black squares of the idea just syndicated (F2c)."""

    name = "black-heat"
    rule = "F2c"
    answers = (Cover, Done)
    misfit = "not-its-black-square"
    card: int

    def moves(self, state: State) -> list[Move]:
        idea = state.find(self.card)[1]
        if state.players[self.seat].cubes and square_of(idea.card, idea.heat, "black", None) is not None:
            return [Cover(self.card), _DONE]
        return []

    def apply(self, state: State, move: Move) -> None:
        if isinstance(move, Cover):
            money.install(state.players[self.seat])
            market.swap_heat(state, self.card, "black", None, self.seat)
            state.then(self)
            state.emit(HeatPlaced, self.seat, self.card, "F2c", "black", 1)


@dataclass(frozen=True)
class SurgeChoice(Decision):
    """Optionally syndicate one higher idea for nothing (F2f), which may surge in its turn (F2g)."""

    name = "surge"
    rule = "F2f"
    answers = (Surge, Done)
    card: int

    def moves(self, state: State) -> list[Move]:
        colours = surge_colours(state, self.seat, state.pack.card[self.card])
        if not colours:
            return []
        above = [idea for slot in slots_above(state.find(self.card)[0]) if (idea := state.market[slot])]
        return [*(Surge(idea.card.number) for idea in above if not self._why_not(state, colours, idea)), _DONE]

    def check(self, state: State, move: Move) -> Refusal | None:
        if not isinstance(move, Surge):
            return None
        slot, source = state.find(self.card)
        if state.slot_of(move.card) not in slots_above(slot):
            return Refusal("surge-not-above", "F2f", card=self.card)
        return self._why_not(state, surge_colours(state, self.seat, source.card), state.find(move.card)[1])

    def _why_not(self, state: State, colours: set[Colour], idea: Idea) -> Refusal | None:
        if colours.isdisjoint(idea.card.colours):
            return Refusal("surge-wrong-colour", "F2f", card=self.card)
        cubes = 1 + white_heat_due(state.players[self.seat], idea)
        return _why_not_again(self.seat, idea) or money.why_not_pay(state, self.seat, 0, cubes, "F2f")

    def apply(self, state: State, move: Move) -> None:
        if isinstance(move, Surge):
            state.then(Syndication(self.seat, move.card))

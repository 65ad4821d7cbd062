"""Applying by hand an ability that a pack gives only in words (a house rule).

Its holder may make these moves between its actions. They are never listed among the legal moves, so no bot or search
makes one.
"""

from dataclasses import dataclass, replace
from typing import Any, Final, Literal

from ptx_desktop.rules import abilities, cube_places
from ptx_desktop.rules.abilities import Ability, FreeText, Purchase
from ptx_desktop.rules.abilities.rearranging import SwapSplayCards, TurnSplayCard
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.components import Card, Sphere
from ptx_desktop.rules.events import CardEvent, Event
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import Held, State
from ptx_desktop.rules.steps import Task

RULE: Final = "B3c"
MOST_CHANGE: Final = 99  # to a price, either way
_BOOK_MOVES: Final = (Fundraise, Syndicate, Commercialize, Hire, Rehire, Research, Placate, Import)


class ByHand(Move):
    """A move that only the holder of an ability in words may make."""


@dataclass(frozen=True, slots=True)
class ChangePrice(ByHand):
    """Of the next action. Changes add up, and no price goes below 0."""

    verb = "hand-price"
    way: Literal["down", "up"]
    amount: int

    @property
    def change(self) -> int:
        return self.amount if self.way == "up" else -self.amount


class FreeAction(ByHand):
    """The next action takes none of the turn's two."""

    verb = "hand-free"


@dataclass(frozen=True, slots=True)
class CountViable(ByHand):
    """For the next action."""

    verb = "hand-viable"
    card: int


@dataclass(frozen=True, slots=True)
class MoveCube(ByHand):
    """Between two of the places that `cube_places` names. Nothing is paid or triggered."""

    verb = "hand-cube"
    start: str
    end: str


MOVES: Final = (ChangePrice, FreeAction, CountViable, MoveCube)


@dataclass(frozen=True)
class PriceChanged(Event):
    kind = "hand-price"
    rule = RULE
    headline = True
    way: Literal["down", "up"]
    amount: int


class ActionFreed(Event):
    kind = "hand-free"
    rule = RULE
    headline = True


class CountedViable(CardEvent):
    kind = "hand-viable"
    rule = RULE
    headline = True


@dataclass(frozen=True)
class CubeMoved(Event):
    kind = "hand-cube"
    rule = RULE
    headline = True
    route: str  # the two places, with a space between


@dataclass(frozen=True)
class Adjustment(Ability):
    """What has been applied for the next action. It is held as one more ability, so every rule already asks it."""

    frees = (*_BOOK_MOVES, TurnSplayCard, SwapSplayCards, HideSphere)
    change: int = 0
    free: bool = False
    card: int | None = None

    def is_free(self, state: State, move: Any) -> bool:
        return self.free

    def price(self, purchase: Purchase, sphere: Sphere, price: int) -> int:
        return max(0, price + self.change)

    def makes_viable(self, card: Card) -> bool:
        return card.number == self.card


class Lapse(Task):
    """An adjustment ends with the action that it was for."""

    name = "lapse"

    def run(self, state: State) -> None:
        lapse(state, self.seat)


def lapse(state: State, seat: int) -> None:
    state.players[seat].by_hand = None
    abilities.refresh(state, seat)


def cards_in_words(state: State, seat: int) -> list[int]:
    """Those that give a seat a live ability which the program does not enforce."""
    return [held.card for held in state.players[seat].abilities.held if isinstance(held.ability, FreeText)]


def adjustment(state: State, seat: int) -> Adjustment:
    held = state.players[seat].by_hand
    return held.ability if held and isinstance(held.ability, Adjustment) else Adjustment()


def refusal(state: State, seat: int, move: ByHand) -> Refusal | None:
    if not cards_in_words(state, seat):
        return Refusal("no-ability", RULE)
    match move:
        case ChangePrice() if not move.amount or abs(adjustment(state, seat).change + move.change) > MOST_CHANGE:
            return Refusal("price-change", RULE, needed=MOST_CHANGE)
        case CountViable(card) if state.slot_of(card) is None:
            return Refusal("not-in-market", RULE, card=card)
        case CountViable(card) if state.pack.card[card].kind == "plurality":
            return Refusal("plurality", "I4")
        case MoveCube(start) if start not in cube_places.occupied(state, seat):
            return Refusal("no-cube-there", RULE)
        case MoveCube(start, end) if start == end or end not in cube_places.vacant(state, seat):
            return Refusal("no-room-there", RULE)
    return None


def apply(state: State, seat: int, move: ByHand) -> None:
    now = adjustment(state, seat)
    match move:
        case ChangePrice(way, amount):
            _hold(state, seat, replace(now, change=now.change + move.change))
            state.emit(PriceChanged, seat, way, amount)
        case FreeAction():
            _hold(state, seat, replace(now, free=True))
            state.emit(ActionFreed, seat)
        case CountViable(card):
            _hold(state, seat, replace(now, card=card))
            state.emit(CountedViable, seat, card)
        case MoveCube(start, end):
            cube_places.move(state, seat, start, end)
            state.acted = True
            state.emit(CubeMoved, seat, f"{start} {end}")


def _hold(state: State, seat: int, adjusted: Adjustment) -> None:
    state.players[seat].by_hand = None if adjusted == Adjustment() else Held(cards_in_words(state, seat)[0], adjusted)
    abilities.refresh(state, seat)

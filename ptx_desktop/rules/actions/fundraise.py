"""The fundraiser (F1)."""

from dataclasses import dataclass
from functools import cache
from typing import Final

from ptx_desktop.rules import market, money
from ptx_desktop.rules.abilities import Ability
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import COLOURS, Colour
from ptx_desktop.rules.events import CardEvent, Event
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision
from ptx_desktop.rules.work import employee_places, remove_employee


class Fundraise(Move):
    """Begin a fundraiser (F1). Divestments follow, then `Done`."""

    verb = "fundraise"


@dataclass(frozen=True, slots=True)
class DivestSyndication(Move):
    verb = "divest-syndication"
    card: int


@dataclass(frozen=True, slots=True)
class DivestEmployee(Move):
    """`place` is a space, or a sphere for its unemployed."""

    verb = "divest-employee"
    place: str


@dataclass(frozen=True, slots=True)
class DivestPatent(Move):
    verb = "divest-patent"
    colour: Colour


class Withdrawn(Event):
    """A cube taken back to fundraise. These come before their fundraiser's own event."""

    rule = "F1a"
    headline = True


class SyndicationWithdrawn(Withdrawn, CardEvent):
    kind = "divested"
    detail = "syndication"


@dataclass(frozen=True)
class EmployeeWithdrawn(Withdrawn):
    kind = "divested"
    detail = "employee"
    place: str


@dataclass(frozen=True)
class PatentWithdrawn(Withdrawn):
    kind = "divested"
    detail = "patent"
    colour: Colour


@dataclass(frozen=True)
class Fundraised(Event):
    kind = "fundraised"
    rule = "F1"
    headline = True
    capital: int


_FUNDRAISE: Final = Fundraise()
_DONE: Final = Done()
_divest_syndication: Final = cache(DivestSyndication)
_divest_employee: Final = cache(DivestEmployee)
_divest_patent: Final = cache(DivestPatent)


class FundraiseAction(Action[Fundraise]):
    moves = (Fundraise,)
    exact = True

    def candidates(self, state: State, seat: int) -> list[Fundraise]:
        return [_FUNDRAISE]

    def perform(self, state: State, seat: int, move: Fundraise) -> None:
        state.then(_fundraiser(seat))


class Fundraiser(Decision):
    """Take back any syndications, employees and patents (F1a), then rebuild the finance board."""

    name = "fundraiser"
    rule = "F1a"
    answers = (DivestSyndication, DivestEmployee, DivestPatent, Done)
    misfit = "not-yours"

    def settle(self, state: State) -> bool:
        """A patent or an employee is a choice, which spares listing the moves twice."""
        player = state.players[self.seat]
        has_choice = any(player.patents.values()) or any(self.seat in cubes for cubes in state.employees.values())
        return (player.resigned or not has_choice) and super().settle(state)

    def moves(self, state: State) -> list[Move]:
        seat, patents = self.seat, state.players[self.seat].patents
        moves: list[Move] = [
            _divest_syndication(idea.card.number)
            for idea in state.market
            if idea is not None and seat in idea.syndications
        ]
        moves += map(_divest_employee, employee_places(state, seat))
        for colour in COLOURS:
            if patents[colour]:
                moves.append(_divest_patent(colour))
        moves.append(_DONE)
        return moves

    def apply(self, state: State, move: Move) -> None:
        match move:
            case DivestSyndication(card):
                market.divest_syndication(state, card, self.seat)
                state.emit(SyndicationWithdrawn, self.seat, card)
            case DivestEmployee(place):
                remove_employee(state, self.seat, place)
                money.divest(state.players[self.seat])
                state.emit(EmployeeWithdrawn, self.seat, place)
            case DivestPatent(colour):
                money.divest_patent(state.players[self.seat], colour)
                state.emit(PatentWithdrawn, self.seat, colour)
            case _:
                _raise_funds(state, self.seat)
                return
        state.then(self)


_fundraiser: Final = cache(Fundraiser)


def _raise_funds(state: State, seat: int) -> None:
    """Each capital cube buys one cube out of debt (F1b), and all that is not debt becomes capital (F1c)."""
    player = state.players[seat]
    repaid = player.capital
    for held in player.abilities.using(Ability.extra_repayment):
        repaid += held.ability.extra_repayment()
    repaid = min(repaid, player.debt)
    player.capital += player.wealth + repaid
    player.wealth = 0
    player.debt -= repaid
    state.emit(Fundraised, seat, player.capital)

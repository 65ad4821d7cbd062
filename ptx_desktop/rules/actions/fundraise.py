"""The fundraiser (F1)."""

from dataclasses import dataclass
from functools import cache
from typing import Final

from ptx_desktop.rules import abilities, market, money
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import COLOURS
from ptx_desktop.rules.moves import DivestEmployee, DivestPatent, DivestSyndication, Done, Fundraise, Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision
from ptx_desktop.rules.work import employee_places, remove_employee

_FUNDRAISE: Final = Fundraise()
_DONE: Final = Done()
_divest_syndication: Final = cache(DivestSyndication)
_divest_employee: Final = cache(DivestEmployee)
_divest_patent: Final = cache(DivestPatent)


class FundraiseAction(Action[Fundraise]):
    exact = True

    def candidates(self, state: State, seat: int) -> list[Fundraise]:
        return [_FUNDRAISE] if state.actions else []

    def check(self, state: State, seat: int, move: Fundraise) -> None:
        return None

    def perform(self, state: State, seat: int, move: Fundraise) -> None:
        state.then(Fundraiser(seat))


@dataclass(frozen=True)
class Fundraiser(Decision):
    """Take back any syndications, employees and patents (F1a), then rebuild the finance board."""

    name = "fundraiser"
    rule = "F1a"
    answers = (DivestSyndication, DivestEmployee, DivestPatent, Done)
    misfit = "not-yours"

    def moves(self, state: State) -> list[Move]:
        seat, patents = self.seat, state.players[self.seat].patents
        return [
            *[_divest_syndication(idea.card.number) for idea in state.market if idea and seat in idea.syndications],
            *map(_divest_employee, employee_places(state, seat)),
            *[_divest_patent(colour) for colour in COLOURS if patents[colour]],
            _DONE,
        ]

    def apply(self, state: State, move: Move) -> None:
        match move:
            case DivestSyndication(card):
                market.divest_syndication(state, card, self.seat, "F1a")
            case DivestEmployee(place):
                remove_employee(state, self.seat, place)
                money.divest(state.players[self.seat])
                state.emit("divested", "F1a", self.seat, what="employee", source=place)
            case DivestPatent(colour):
                money.divest_patent(state, self.seat, colour, "F1a")
            case _:
                _raise_funds(state, self.seat)
                return
        state.then(self)


def _raise_funds(state: State, seat: int) -> None:
    """Each capital cube buys one cube out of debt (F1b), and all that is not debt becomes capital (F1c)."""
    player = state.players[seat]
    relief = sum(held.ability.amount for held in abilities.each(player, "debt-relief"))
    repaid = min(player.capital + relief, player.debt)
    player.capital += player.wealth + repaid
    player.wealth = 0
    player.debt -= repaid
    state.emit("fundraised", "F1", seat, amount=player.capital)

"""Hiring (F4)."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from ptx_desktop.rules import money, work
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import UNEMPLOYMENT, Sphere
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import Notes, hire_cost, hire_costs
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Task


@dataclass(frozen=True, slots=True)
class Hire(Move):
    """Hire from the finance board (F4)."""

    verb = "hire"
    space: str


@dataclass(frozen=True, slots=True)
class Rehire(Move):
    """Hire from the sphere's unemployed (F4)."""

    verb = "rehire"
    space: str


@dataclass(frozen=True)
class Hired(Event):
    kind = "hired"
    rule = "F4"
    headline = True
    space: str
    sphere: Sphere
    price: int
    origin: Literal["unemployment"] | None = None


@cache
def _moves_to(spaces: tuple[str, ...], has_cube: bool, has_unemployed: bool) -> list[tuple[str, list[Hire | Rehire]]]:
    kinds: list[type[Hire | Rehire]] = [*([Hire] if has_cube else []), *([Rehire] if has_unemployed else [])]
    return [(space, [kind(space) for kind in kinds]) for space in spaces]


class HireAction(Action[Hire | Rehire]):
    moves = (Hire, Rehire)
    exact = True

    def candidates(self, state: State, seat: int) -> list[Hire | Rehire]:
        purse, unemployed = money.Purse(state, seat), state.players[seat].unemployed
        costs, employees, companies = hire_costs(state, seat), state.employees, state.companies
        moves: list[Hire | Rehire] = []
        for sphere, names in state.pack.space_runs:
            if costs[sphere] > purse.funds:
                continue
            for name, hires in _moves_to(names, purse.cubes_after(costs[sphere]) > 0, unemployed[sphere] > 0):
                if (name not in employees and name not in companies) or not work.obstacle(state, seat, name):
                    moves += hires
        return moves

    def check(self, state: State, seat: int, move: Hire | Rehire) -> Refusal | None:
        space = state.pack.space.get(move.space)
        if space is None:
            return Refusal("no-such-space", "F4")
        if isinstance(move, Rehire) and not state.players[seat].unemployed[space.sphere]:
            return Refusal("nobody-unemployed", "F4", sphere=space.sphere)
        price, cubes = hire_cost(state, seat, space.sphere), 1 if isinstance(move, Hire) else 0
        return work.why_not_enter(state, seat, space) or money.why_not_pay(state, seat, price, cubes, "F4a")

    def price(self, state: State, seat: int, move: Hire | Rehire, notes: Notes = None) -> int:
        return hire_cost(state, seat, state.pack.space[move.space].sphere, notes)

    def may_be_free(self, state: State, seat: int) -> bool:
        return seat in state.companies.values() or super().may_be_free(state, seat)

    def is_free(self, state: State, seat: int, move: Hire | Rehire) -> bool:
        """Staffing your own company takes no action (F4c)."""
        return state.companies.get(move.space) == seat or super().is_free(state, seat, move)

    def perform(self, state: State, seat: int, move: Hire | Rehire) -> None:
        price, unemployed = self.price(state, seat, move), isinstance(move, Rehire)
        state.then(money.Payment(seat, price, 0 if unemployed else 1), Hiring(seat, move.space, unemployed, price))


@dataclass(frozen=True)
class Hiring(Task):
    """Place an employee that has been paid for."""

    name = "hiring"
    space: str
    unemployed: bool
    price: int

    def run(self, state: State) -> None:
        sphere = state.pack.space[self.space].sphere
        if self.unemployed:
            work.remove_employee(state, self.seat, sphere)
        else:
            money.install(state.players[self.seat])
        work.add_employee(state, self.seat, self.space)
        state.emit(Hired, self.seat, self.space, sphere, self.price, UNEMPLOYMENT if self.unemployed else None)

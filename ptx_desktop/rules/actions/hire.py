"""Hiring (F4)."""

from collections.abc import Iterable
from dataclasses import dataclass

from ptx_desktop.rules import abilities, money, work
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import UNEMPLOYMENT
from ptx_desktop.rules.moves import Hire, Rehire
from ptx_desktop.rules.prices import Notes, hire_cost
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Task


class HireAction(Action[Hire | Rehire]):
    def candidates(self, state: State, seat: int) -> Iterable[Hire | Rehire]:
        unemployed = state.players[seat].unemployed
        for space in state.pack.spaces:
            yield Hire(space.id)
            if unemployed[space.sphere]:
                yield Rehire(space.id)

    def check(self, state: State, seat: int, move: Hire | Rehire) -> Refusal | None:
        space = state.pack.space.get(move.space)
        if space is None:
            return Refusal("no-such-space", "F4")
        if isinstance(move, Rehire) and not state.players[seat].unemployed[space.sphere]:
            return Refusal("nobody-unemployed", "F4", sphere=space.sphere)
        return work.why_not_enter(state, seat, space) or money.why_not_pay(
            state, seat, hire_cost(state, seat, space.sphere), int(isinstance(move, Hire)), "F4a"
        )

    def price(self, state: State, seat: int, move: Hire | Rehire, notes: Notes = None) -> int:
        return hire_cost(state, seat, state.pack.space[move.space].sphere, notes)

    def is_free(self, state: State, seat: int, move: Hire | Rehire) -> bool:
        """Staffing your own company takes no action (F4c)."""
        space = state.pack.space.get(move.space)
        return state.companies.get(move.space) == seat or any(
            space and held.ability.sphere == space.sphere for held in abilities.each(state.players[seat], "free-hire")
        )

    def perform(self, state: State, seat: int, move: Hire | Rehire) -> None:
        price, unemployed = self.price(state, seat, move), isinstance(move, Rehire)
        state.then(money.Payment(seat, price, int(not unemployed)), Hiring(seat, move.space, unemployed, price))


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
        source = UNEMPLOYMENT if self.unemployed else None
        state.emit("hired", "F4", self.seat, amount=self.price, source=source, target=self.space, sphere=sphere)

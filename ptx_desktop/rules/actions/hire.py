"""Hiring (F4)."""

from dataclasses import dataclass
from functools import cache
from typing import Final

from ptx_desktop.rules import money, work
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import SPHERES, UNEMPLOYMENT
from ptx_desktop.rules.moves import Hire, Rehire
from ptx_desktop.rules.prices import Notes, hire_cost
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Task

_hire: Final = cache(Hire)
_rehire: Final = cache(Rehire)


def _free_spaces(state: State, seat: int) -> list[str]:
    """Staffing your own company takes no action (F4c), nor does hiring in a sphere that an ability names."""
    spaces = [space for space, owner in state.companies.items() if owner == seat]
    for held in state.players[seat].abilities.get("free-hire", ()):
        spaces += [space.id for space in state.pack.spaces if space.sphere == held.ability.sphere]
    return spaces


class HireAction(Action[Hire | Rehire]):
    exact = True

    def candidates(self, state: State, seat: int) -> list[Hire | Rehire]:
        spaces = state.pack.space
        if not state.actions:
            if not (free := _free_spaces(state, seat)):
                return []
            spaces = {name: space for name, space in spaces.items() if name in free}
        purse, unemployed = money.Purse(state, seat), state.players[seat].unemployed
        cubes = {sphere: purse.cubes_after(hire_cost(state, seat, sphere)) for sphere in SPHERES}
        moves: list[Hire | Rehire] = []
        for name, space in spaces.items():
            spare = cubes[space.sphere]
            if spare < 0 or work.obstacle(state, seat, name):
                continue
            if spare:
                moves.append(_hire(name))
            if unemployed[space.sphere]:
                moves.append(_rehire(name))
        return moves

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
        return move.space in _free_spaces(state, seat)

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

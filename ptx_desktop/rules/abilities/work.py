"""Abilities that get more out of employees."""

from dataclasses import dataclass

from ptx_desktop.rules.abilities import Ability, Privilege
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.components import Sphere
from ptx_desktop.rules.state import State


@dataclass(frozen=True)
class EitherWork(Ability):
    kind = "either-work"
    sphere: Sphere

    def works_either_way(self, sphere: Sphere) -> bool:
        return sphere == self.sphere


class UtilityPatents(Ability):
    kind = "utility-patents"
    privilege = Privilege.PATENTS_FROM_UTILITIES


@dataclass(frozen=True)
class RemoteWork(Ability):
    kind = "remote-work"
    sphere: Sphere

    def works_anywhere(self, sphere: Sphere) -> bool:
        return sphere == self.sphere


@dataclass(frozen=True)
class FreeHire(Ability):
    kind = "free-hire"
    frees = (Hire, Rehire)
    sphere: Sphere

    def is_free(self, state: State, move: Hire | Rehire) -> bool:
        space = state.pack.space.get(move.space)
        return space is not None and space.sphere == self.sphere

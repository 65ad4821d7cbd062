"""Abilities that make more ideas viable."""

from dataclasses import dataclass

from ptx_desktop.rules.abilities import Ability, Privilege
from ptx_desktop.rules.components import Colour


@dataclass(frozen=True)
class ViablePair(Ability):
    kind = "viable-pair"
    colours: tuple[Colour, Colour]

    def viable_pairs(self) -> set[frozenset[Colour]]:
        return {frozenset(self.colours)}


class IgnoreFutureShock(Ability):
    kind = "ignore-future-shock"
    privilege = Privilege.PAIRS_UNDER_FUTURE_SHOCK


@dataclass(frozen=True)
class WildPatents(Ability):
    kind = "wild-patents"
    colour: Colour

    def wild_patents(self) -> set[Colour]:
        return {self.colour}

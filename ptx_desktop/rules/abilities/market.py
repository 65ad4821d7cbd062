"""Abilities that ease what a seat does to the ideas in the market."""

from dataclasses import dataclass

from ptx_desktop.rules.abilities import Ability, Privilege
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.components import Card, Colour
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State


class FirstIsFree(Ability):
    once_a_turn = True

    def is_free(self, state: State, move: Move) -> bool:
        return self.kind not in state.used


class FreePlacate(FirstIsFree):
    kind = "free-placate"
    frees = (Placate,)


class FreeImport(FirstIsFree):
    kind = "free-import"
    frees = (Import,)


class HostileImport(Ability):
    kind = "hostile-import"
    privilege = Privilege.IMPORT_PAST_RIVALS


@dataclass(frozen=True)
class AlwaysSurge(Ability):
    kind = "surge"
    colour: Colour

    def surge_colours(self) -> set[Colour]:
        return {self.colour}


class ResearchAnyRow(Ability):
    kind = "research-any-row"
    privilege = Privilege.RESEARCH_IN_ANY_ROW


@dataclass(frozen=True)
class IgnoreWhiteHeat(Ability):
    kind = "ignore-white-heat"
    colour: Colour

    def excuses_white_heat(self, card: Card) -> bool:
        return self.colour in card.colours

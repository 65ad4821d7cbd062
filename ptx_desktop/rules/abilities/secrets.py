"""Abilities that bear on what is hidden."""

from ptx_desktop.rules.abilities import Ability, Privilege
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.stakes import Stakes
from ptx_desktop.rules.state import State


class SeeDeck(Ability):
    kind = "see-deck"
    privilege = Privilege.SIGHT_OF_THE_DECK


class SphereChanged(Event):
    kind = "sphere-changed"
    rule = "B3c"
    headline = True


class ChangeSphereAction(Action[HideSphere]):
    """All four spheres are offered, so that the list of moves gives nothing away."""

    moves = (HideSphere,)
    granted = True

    def candidates(self, state: State, seat: int) -> list[HideSphere]:
        return list(map(HideSphere, SPHERES))

    def perform(self, state: State, seat: int, move: HideSphere) -> None:
        state.players[seat].hidden_sphere = move.sphere
        state.emit(SphereChanged, seat)


class ChangeHiddenSphere(Ability):
    kind = "change-hidden-sphere"
    stakes = Stakes()
    action = ChangeSphereAction

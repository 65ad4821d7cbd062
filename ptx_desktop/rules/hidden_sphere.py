"""Choosing a Hidden Sphere (C7)."""

from dataclasses import dataclass

from ptx_desktop.rules.components import COLOURS, SPHERE_OF, Sphere
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision


@dataclass(frozen=True, slots=True)
class HideSphere(Move):
    verb = "hide"
    sphere: Sphere


class SphereHidden(Event):
    kind = "sphere-hidden"
    rule = "C7"


@dataclass(frozen=True)
class HiddenSphereChoice(Decision):
    """Secretly pick any colour on the two cards dealt to you (C7)."""

    name = "hidden-sphere"
    rule = "C7"
    answers = (HideSphere,)
    misfit = "not-on-your-cards"

    def settle(self, state: State) -> bool:
        """Asked even of cards with one colour between them: passing a player over would tell the table."""
        return False

    def moves(self, state: State) -> list[Move]:
        cards = [state.pack.card[number] for number in state.players[self.seat].offered]
        return [HideSphere(SPHERE_OF[colour]) for colour in COLOURS if any(colour in c.colours for c in cards)]

    def apply(self, state: State, move: Move) -> None:
        assert isinstance(move, HideSphere)
        player = state.players[self.seat]
        player.hidden_sphere = move.sphere
        state.box += player.offered
        player.offered = ()
        state.emit(SphereHidden, self.seat)

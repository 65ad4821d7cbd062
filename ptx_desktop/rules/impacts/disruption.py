"""Disruption (G5)."""

from dataclasses import dataclass

from ptx_desktop.rules import market, money, regimes
from ptx_desktop.rules.abilities import Privilege, Protected
from ptx_desktop.rules.components import Card, Colour
from ptx_desktop.rules.endings import EndgameCheck
from ptx_desktop.rules.events import CardEvent, Event, NoEffect
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.splay import Orientation
from ptx_desktop.rules.stakes import Stakes
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision, Task


@dataclass(frozen=True, slots=True)
class Disrupt(Move):
    """Pick the Splay card to discard."""

    verb = "disrupt"
    card: int


@dataclass(frozen=True)
class Disrupted(Event):
    kind = "disrupted"
    rule = "G5"
    colour: Colour


class SplayCardKilled(CardEvent):
    kind = "splay-card-killed"
    rule = "G5b"


@dataclass(frozen=True)
class NothingToDisrupt(NoEffect):
    detail = "nothing-to-disrupt"
    rule = "G5b"
    colour: Colour


class Disruption(Impact):
    kind = "disruption"
    stakes = Stakes(discards=1)
    spellings = ("disruption",)

    def play(self, state: State, seat: int, card: Card) -> None:
        state.then(Orientation(seat, card.number, disruption=True), PatentKill(seat))

    def play_for_exoglobal(self, state: State, seat: int, card: Card) -> None:
        state.then(Orientation(state.challenger, card.number, disruption=True), PatentKill(seat), EndgameCheck(seat))


class PatentKill(Task):
    """Everyone's patents of the disruptive colour go home (G5a)."""

    name = "patent-kill"

    def run(self, state: State) -> None:
        colour = state.facing
        assert colour
        state.emit(Disrupted, self.seat, colour)
        for seat in state.seats_from_active():
            player = state.players[seat]
            if player.patents[colour] and (guards := player.abilities.using(Privilege.SAFE_PATENTS)):
                state.emit(Protected, seat, guards[0].card, "G5a", "disruption")
                continue
            while player.patents[colour]:
                money.lose_patent(state, seat, colour, "G5a")
        state.then(SplayKill(state.chooser_for(self.seat), colour))


@dataclass(frozen=True)
class SplayKill(Decision):
    """Discard a Splay card that shows the disruptive colour (G5b)."""

    name = "splay-kill"
    rule = "G5b"
    answers = (Disrupt,)
    misfit = "not-disruptive-colour"
    colour: Colour

    def moves(self, state: State) -> list[Move]:
        return [Disrupt(entry.card.number) for entry in state.splay if entry.colour == self.colour]

    def apply(self, state: State, move: Move) -> None:
        assert isinstance(move, Disrupt)
        index = state.splay_index(move.card)
        assert index is not None
        market.divest_squares(state, state.splay[index].card, state.splay[index].future_shock, "G5b")
        del state.splay[index]
        state.discard += (move.card,)
        state.emit(SplayCardKilled, state.turn, move.card)
        regimes.update(state, state.turn)

    def skip(self, state: State) -> None:
        state.emit(NothingToDisrupt, state.turn, self.colour)

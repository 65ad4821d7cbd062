"""New cubes from the pool: growth (G1) and defusal growth (G7)."""

from dataclasses import dataclass

from ptx_desktop.rules import exoglobals, market
from ptx_desktop.rules.components import Card
from ptx_desktop.rules.events import CardEvent, Event, NoEffect
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.market import Cover
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.stakes import Stakes
from ptx_desktop.rules.state import State, square_of
from ptx_desktop.rules.steps import Decision


class Grew(Event):
    kind = "grew"
    rule = "G1"


class Defused(CardEvent):
    kind = "defused"
    rule = "G7"


@dataclass(frozen=True)
class PoolEmpty(NoEffect):
    detail = "pool-empty"
    rule: str


class NoBlackSquare(NoEffect):
    detail = "no-black-square"
    rule = "G7"


class Growth(Impact):
    """A new cube joins wealth."""

    kind = "growth"
    stakes = Stakes()
    spellings = ("growth", "economic growth")

    def play(self, state: State, seat: int, card: Card) -> None:
        player = state.players[seat]
        if not player.pool:
            state.emit(PoolEmpty, seat, "G1")
            return
        player.pool -= 1
        player.wealth += 1
        state.emit(Grew, seat)

    def play_for_exoglobal(self, state: State, seat: int, card: Card) -> None:
        exoglobals.commercialize(state, seat)


class DefusalGrowth(Impact):
    kind = "defusal"
    stakes = Stakes()
    spellings = ("defusal growth", "defusal", "defuse", "growth defusal")

    def play(self, state: State, seat: int, card: Card) -> None:
        state.then(Defusal(seat))

    def play_for_exoglobal(self, state: State, seat: int, card: Card) -> None:
        exoglobals.commercialize(state, seat)


class Defusal(Decision):
    """Put a cube from the pool on an empty black square in the market or the Splay."""

    name = "defusal"
    rule = "G7"
    answers = (Cover,)
    misfit = "no-black-square"

    def moves(self, state: State) -> list[Move]:
        if not state.players[self.seat].pool:
            return []
        return [
            Cover(card.number)
            for card, cubes in market.cards_with_squares(state)
            if square_of(card, cubes, "black", None) is not None
        ]

    def apply(self, state: State, move: Move) -> None:
        assert isinstance(move, Cover)
        state.players[self.seat].pool -= 1
        market.swap_heat(state, move.card, "black", None, self.seat)
        state.emit(Defused, self.seat, move.card)

    def skip(self, state: State) -> None:
        if state.players[self.seat].pool:
            state.emit(NoBlackSquare, self.seat)
        else:
            state.emit(PoolEmpty, self.seat, "G7")

"""Social resilience (G4)."""

from dataclasses import dataclass

from ptx_desktop.rules import exoglobals, market
from ptx_desktop.rules.components import Card, PlayerColour, Shade
from ptx_desktop.rules.events import NoEffect
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.stakes import Stakes
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision


@dataclass(frozen=True, slots=True)
class Calm(Move):
    """Send a heat or future shock home."""

    verb = "calm"
    card: int
    shade: Shade
    owner: PlayerColour


class NothingToCalm(NoEffect):
    detail = "nothing-to-calm"
    rule = "G4"


class SocialResilience(Impact):
    kind = "resilience"
    stakes = Stakes()
    spellings = ("social resilience", "resilience")

    def play(self, state: State, seat: int, card: Card) -> None:
        state.then(Resilience(seat, card.number))

    def play_for_exoglobal(self, state: State, seat: int, card: Card) -> None:
        exoglobals.remove_idea(state, seat)


@dataclass(frozen=True)
class Resilience(Decision):
    """Optionally send home anyone's heat or future shock, from any card but this one."""

    name = "resilience"
    rule = "G4"
    answers = (Calm, Done)
    misfit = "cannot-calm"
    card: int

    def moves(self, state: State) -> list[Move]:
        calms = dict.fromkeys(
            Calm(card.number, shade, state.players[owner].colour)
            for card, cubes in market.cards_with_squares(state)
            for shade, owner in zip(card.squares, cubes, strict=True)
            if owner is not None and card.number != self.card
        )
        return [*calms, Done()] if calms else []

    def apply(self, state: State, move: Move) -> None:
        if isinstance(move, Calm):
            owner = [player.colour for player in state.players].index(move.owner)
            market.divest_heat(state, move.card, move.shade, owner, "G4")

    def skip(self, state: State) -> None:
        state.emit(NothingToCalm, self.seat)

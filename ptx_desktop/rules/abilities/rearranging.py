"""Abilities that turn or swap the cards in the Splay, as an action."""

from dataclasses import dataclass

from ptx_desktop.rules import regimes
from ptx_desktop.rules.abilities import Ability
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import Colour
from ptx_desktop.rules.endings import EndgameCheck
from ptx_desktop.rules.events import CardEvent
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.stakes import Stakes
from ptx_desktop.rules.state import State


@dataclass(frozen=True, slots=True)
class TurnSplayCard(Move):
    """Show a Splay card's other colour."""

    verb = "turn"
    card: int


@dataclass(frozen=True)
class SplayTurned(CardEvent):
    kind = "splay-turned"
    rule = "B3c"
    headline = True
    colour: Colour


class TurnSplayAction(Action[TurnSplayCard]):
    moves = (TurnSplayCard,)
    granted = True

    def candidates(self, state: State, seat: int) -> list[TurnSplayCard]:
        return [TurnSplayCard(entry.card.number) for entry in state.splay]

    def check(self, state: State, seat: int, move: TurnSplayCard) -> Refusal | None:
        if state.splay_index(move.card) is None:
            return Refusal("not-in-splay", "B3c")
        return Refusal("same-colour", "B3c") if len(state.pack.card[move.card].pair) == 1 else None

    def perform(self, state: State, seat: int, move: TurnSplayCard) -> None:
        index = state.splay_index(move.card)
        assert index is not None
        entry = state.splay[index]
        (colour,) = entry.card.pair - {entry.colour}
        state.splay[index] = entry._replace(colour=colour)
        state.emit(SplayTurned, seat, move.card, colour)
        regimes.update(state, seat)
        state.then(EndgameCheck(seat))


class TurnSplay(Ability):
    kind = "turn-splay"
    stakes = Stakes(rearrangements=1)
    action = TurnSplayAction


@dataclass(frozen=True, slots=True)
class SwapSplayCards(Move):
    """Swap a Splay card with the next newer one."""

    verb = "swap"
    card: int


class SplaySwapped(CardEvent):
    kind = "splay-swapped"
    rule = "B3c"
    headline = True


class SwapSplayAction(Action[SwapSplayCards]):
    moves = (SwapSplayCards,)
    granted = True

    def candidates(self, state: State, seat: int) -> list[SwapSplayCards]:
        return [SwapSplayCards(entry.card.number) for entry in state.splay]

    def check(self, state: State, seat: int, move: SwapSplayCards) -> Refusal | None:
        index = state.splay_index(move.card)
        if index is None:
            return Refusal("not-in-splay", "B3c")
        return Refusal("newest-in-splay", "B3c") if index == len(state.splay) - 1 else None

    def perform(self, state: State, seat: int, move: SwapSplayCards) -> None:
        index = state.splay_index(move.card)
        assert index is not None
        state.splay[index], state.splay[index + 1] = state.splay[index + 1], state.splay[index]
        state.emit(SplaySwapped, seat, move.card)
        regimes.update(state, seat)
        state.then(EndgameCheck(seat))


class SwapSplay(Ability):
    kind = "swap-splay"
    stakes = Stakes(rearrangements=1)
    action = SwapSplayAction

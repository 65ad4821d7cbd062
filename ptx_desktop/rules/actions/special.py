"""The actions that only an ability allows."""

from typing import Final

from ptx_desktop.rules import regimes
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.endings import EndgameCheck
from ptx_desktop.rules.moves import HideSphere, SwapSplayCards, TurnSplayCard
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import State

NO_ABILITY: Final = Refusal("no-ability", "B3c")


class TurnSplayAction(Action[TurnSplayCard]):
    def candidates(self, state: State, seat: int) -> list[TurnSplayCard]:
        able = "turn-splay" in state.players[seat].abilities
        return [TurnSplayCard(entry.card.number) for entry in state.splay] if able else []

    def check(self, state: State, seat: int, move: TurnSplayCard) -> Refusal | None:
        if "turn-splay" not in state.players[seat].abilities:
            return NO_ABILITY
        if state.splay_index(move.card) is None:
            return Refusal("not-in-splay", "B3c")
        return Refusal("same-colour", "B3c") if len(state.pack.card[move.card].pair) == 1 else None

    def perform(self, state: State, seat: int, move: TurnSplayCard) -> None:
        index = state.splay_index(move.card)
        assert index is not None
        entry = state.splay[index]
        (colour,) = entry.card.pair - {entry.colour}
        state.splay[index] = entry._replace(colour=colour)
        state.emit("splay-turned", "B3c", seat, move.card, colour=colour)
        regimes.update(state, seat)
        state.then(EndgameCheck(seat))


class SwapSplayAction(Action[SwapSplayCards]):
    def candidates(self, state: State, seat: int) -> list[SwapSplayCards]:
        able = "swap-splay" in state.players[seat].abilities
        return [SwapSplayCards(entry.card.number) for entry in state.splay] if able else []

    def check(self, state: State, seat: int, move: SwapSplayCards) -> Refusal | None:
        if "swap-splay" not in state.players[seat].abilities:
            return NO_ABILITY
        if state.splay_index(move.card) in (None, len(state.splay) - 1):
            return Refusal("not-in-splay", "B3c")
        return None

    def perform(self, state: State, seat: int, move: SwapSplayCards) -> None:
        index = state.splay_index(move.card)
        assert index is not None
        state.splay[index], state.splay[index + 1] = state.splay[index + 1], state.splay[index]
        state.emit("splay-swapped", "B3c", seat, move.card)
        regimes.update(state, seat)
        state.then(EndgameCheck(seat))


class ChangeSphereAction(Action[HideSphere]):
    """All four spheres are offered, so that the list of moves gives nothing away."""

    def candidates(self, state: State, seat: int) -> list[HideSphere]:
        return list(map(HideSphere, SPHERES)) if "change-hidden-sphere" in state.players[seat].abilities else []

    def check(self, state: State, seat: int, move: HideSphere) -> Refusal | None:
        return None if "change-hidden-sphere" in state.players[seat].abilities else NO_ABILITY

    def perform(self, state: State, seat: int, move: HideSphere) -> None:
        state.players[seat].hidden_sphere = move.sphere
        state.emit("sphere-changed", "B3c", seat)

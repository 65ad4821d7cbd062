"""What every action has in common."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import Notes
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import State

M = TypeVar("M", bound=Move)


class Action(ABC, Generic[M]):
    """One kind of action. Its legal moves are the candidates that `check` lets through.

    An action with many moves is `exact`: it picks its candidates with the functions that `check` is made of, asking
    each once for all the moves that it bears on, and they are not checked again. Moves are immutable and slow to
    make, so candidates come from caches, which a pack's cards and spaces bound.
    """

    moves: ClassVar[tuple[type[Move], ...]]  # the kinds of move that begin it
    granted: ClassVar[bool] = False  # only by an ability
    exact: ClassVar[bool] = False

    @abstractmethod
    def candidates(self, state: State, seat: int) -> list[M]:
        """Every move of this kind that might be legal, given an action to spend."""

    def check(self, state: State, seat: int, move: M) -> Refusal | None:
        """Why the move is illegal, given an action to spend."""
        return None

    @abstractmethod
    def perform(self, state: State, seat: int, move: M) -> None: ...

    def price(self, state: State, seat: int, move: M, notes: Notes = None) -> int | None:
        """The money it takes, or None if this is not a costly action."""
        return None

    def may_be_free(self, state: State, seat: int) -> bool:
        """False if `is_free` holds for no move, which spares listing them once the actions are spent."""
        hooks = state.players[seat].abilities.by_hook
        return bool(hooks) and not hooks.keys().isdisjoint(self.moves)

    def is_free(self, state: State, seat: int, move: M) -> bool:
        """Whether it takes none of the turn's two actions."""
        freeing = state.players[seat].abilities.using(type(move))
        return bool(freeing) and any(held.ability.is_free(state, move) for held in freeing)

    def refusal(self, state: State, seat: int, move: M) -> Refusal | None:
        if not state.actions and not self.is_free(state, seat, move):
            return Refusal("no-actions", "D")
        if self.granted and not state.players[seat].abilities.using(type(self)):
            return Refusal("no-ability", "B3c")
        return self.check(state, seat, move)

    def legal(self, state: State, seat: int) -> list[M]:
        if state.actions:
            moves = self.candidates(state, seat)
        elif self.may_be_free(state, seat):
            moves = [move for move in self.candidates(state, seat) if self.is_free(state, seat, move)]
        else:
            return []
        if self.exact or not moves:
            return moves
        return [move for move in moves if self.check(state, seat, move) is None]

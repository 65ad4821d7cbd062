"""What every action has in common."""

from abc import ABC, abstractmethod
from typing import ClassVar, Final, Generic, TypeVar

from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import Notes
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import State

M = TypeVar("M", bound=Move)
NO_ACTIONS: Final = Refusal("no-actions", "D")


class Action(ABC, Generic[M]):
    """One kind of action. Its legal moves are the candidates that `refusal` lets through.

    An action with many moves is `exact`: it picks its candidates with the functions that `check` and `is_free` are
    made of, asking each once for all the moves that it bears on, and they are not checked again. Moves are immutable
    and slow to make, so candidates come from caches, which a pack's cards and spaces bound.
    """

    exact: ClassVar[bool] = False

    @abstractmethod
    def candidates(self, state: State, seat: int) -> list[M]:
        """Every move of this kind that might be legal."""

    @abstractmethod
    def check(self, state: State, seat: int, move: M) -> Refusal | None:
        """Why the move is illegal, given an action to spend."""

    @abstractmethod
    def perform(self, state: State, seat: int, move: M) -> None: ...

    def price(self, state: State, seat: int, move: M, notes: Notes = None) -> int | None:
        """The money it takes, or None if this is not a costly action."""
        return None

    def is_free(self, state: State, seat: int, move: M) -> bool:
        """Whether it takes none of the turn's two actions."""
        return False

    def refusal(self, state: State, seat: int, move: M) -> Refusal | None:
        if not state.actions and not self.is_free(state, seat, move):
            return NO_ACTIONS
        return self.check(state, seat, move)

    def legal(self, state: State, seat: int) -> list[M]:
        moves = self.candidates(state, seat)
        if self.exact or not moves:
            return moves
        return [move for move in moves if self.refusal(state, seat, move) is None]

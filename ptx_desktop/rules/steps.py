"""Pending work, held as data. Each rule's module defines its own steps."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.refusals import Reason, Refusal
from ptx_desktop.rules.state import State


@dataclass(frozen=True)
class Step(ABC):
    """Something still to be done by or for `seat`. Saves use a step's `name` and its fields."""

    name: ClassVar[str]
    seat: int

    @abstractmethod
    def settle(self, state: State) -> bool:
        """Leave the stack and do the work, if that takes no choice. False if the seat must be asked."""


class Task(Step):
    """A step that takes no choice."""

    @abstractmethod
    def run(self, state: State) -> None: ...

    def settle(self, state: State) -> bool:
        state.pending.pop()
        self.run(state)
        return True


class Decision(Step):
    """A question for `seat`. It is answered unasked if it has one answer, and skipped if it has none."""

    rule: ClassVar[str]
    answers: ClassVar[tuple[type[Move], ...]]  # the kinds of move that answer it
    misfit: ClassVar[Reason] = "not-now"  # why a move of the right kind is not among `moves`

    @abstractmethod
    def moves(self, state: State) -> list[Move]: ...

    @abstractmethod
    def apply(self, state: State, move: Move) -> None:
        """Play a legal answer. The step has left the stack, and puts itself back if it goes on."""

    def check(self, state: State, move: Move) -> Refusal | None:
        """Why a move of the right kind is illegal. A step that overrides this builds `moves` from it."""
        return None if move in self.moves(state) else Refusal(self.misfit, self.rule)

    def skip(self, state: State) -> None:
        """What to say when there is no answer."""

    def settle(self, state: State) -> bool:
        moves = self.moves(state)
        # A seat that has resigned is not there to ask, and takes the first answer.
        if len(moves) > 1 and not state.players[self.seat].resigned:
            return False
        state.pending.pop()
        if moves:
            self.apply(state, moves[0])
        else:
            self.skip(state)
        return True

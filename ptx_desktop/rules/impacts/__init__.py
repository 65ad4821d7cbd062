"""A card's impacts, from the top down (G). Each module here defines some."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from ptx_desktop.rules.components import Card, Pack, Sphere
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.stakes import Stakes
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision, Step


@dataclass(frozen=True)
class Impact(ABC):
    """One icon of a card. A subclass's fields are its parameters."""

    kind: ClassVar[str]
    spellings: ClassVar[tuple[str, ...]] = ()  # in packs, before its parameters; the first is the one written
    unavoidable: ClassVar[bool] = False  # a tipping point brings it even when an Exoglobal commercializes (K6h)
    stakes: ClassVar[Stakes | None] = None  # of `play`

    @abstractmethod
    def play(self, state: State, seat: int, card: Card) -> None:
        """What the icon does for whoever commercializes its card."""

    def play_for_exoglobal(self, state: State, seat: int, card: Card) -> None:
        """What it does for an Exoglobal that draws its card (K6): by default, the same."""
        self.play(state, seat, card)

    def sphere_in(self, pack: Pack) -> Sphere | None:
        """The sphere that it bears on, if it names one."""
        return None


@dataclass(frozen=True, slots=True)
class Choose(Move):
    """Pick one side of an OR, counting from 1."""

    verb = "choose"
    option: int


@dataclass(frozen=True)
class ImpactLine(Decision):
    """One line of a card's impacts. It asks only where there is an OR, either side of which may be chosen."""

    name = "impact"
    rule = "G"
    answers = (Choose,)
    misfit = "not-on-card"
    card: int
    line: int

    def options(self, state: State) -> tuple[Impact, ...]:
        return state.pack.card[self.card].impacts[self.line]

    def moves(self, state: State) -> list[Move]:
        return [Choose(index + 1) for index in range(len(self.options(state)))]

    def apply(self, state: State, move: Move) -> None:
        assert isinstance(move, Choose)
        self.options(state)[move.option - 1].play(state, self.seat, state.pack.card[self.card])


def impact_steps(seat: int, card: Card) -> list[Step]:
    return [ImpactLine(seat, card.number, line) for line in range(len(card.impacts))]

"""Recession (G6)."""

from dataclasses import dataclass

from ptx_desktop.rules.abilities import Privilege, Protected
from ptx_desktop.rules.components import Card
from ptx_desktop.rules.events import CardEvent, Event, NoEffect
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.impacts.company import Closure
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.stakes import Stakes
from ptx_desktop.rules.state import Idea, State
from ptx_desktop.rules.steps import Decision, Step
from ptx_desktop.rules.work import employee_places, remove_employee


@dataclass(frozen=True, slots=True)
class LoseEmployee(Move):
    """Pick the employee to lose, from a space or from a sphere's unemployed."""

    verb = "lose-employee"
    place: str


class RecessionBegan(Event):
    kind = "recession"
    rule = "G6"


@dataclass(frozen=True)
class EmployeeLost(Event):
    kind = "employee-lost"
    rule = "G6"
    place: str


class RecessionAverted(NoEffect, CardEvent):
    detail = "recession-averted"
    rule = "G6"


class NoEmployee(NoEffect):
    detail = "no-employee"
    rule = "G6"


class Recession(Impact):
    kind = "recession"
    spellings = ("recession",)
    stakes = Stakes()

    def play(self, state: State, seat: int, card: Card) -> None:
        if averts_recession(state.find(card.number)[1]):
            state.emit(RecessionAverted, seat, card.number)
        else:
            _strike(state, seat, state.seats_from_active())

    def play_for_exoglobal(self, state: State, seat: int, card: Card) -> None:
        _strike(state, seat, [state.challenger])


def averts_recession(idea: Idea) -> bool:
    """Anyone's cube on one of the card's own black squares averts its recession (G6)."""
    return any(shade == "black" and cube is not None for shade, cube in zip(idea.card.squares, idea.heat, strict=True))


def _strike(state: State, seat: int, victims: list[int]) -> None:
    """Each victim loses an employee; an Exoglobal, having none, loses a company in the June edition (K5)."""
    state.emit(RecessionBegan, seat)
    steps: list[Step] = []
    for victim in victims:
        player = state.players[victim]
        if player.exoglobal:
            if state.options.edition == "june" and not state.options.changes.shelter:
                steps.append(Closure(state.chooser_for(victim), victim, recession=True))
        elif guards := player.abilities.using(Privilege.SAFE_EMPLOYEES):
            state.emit(Protected, victim, guards[0].card, "G6", "recession")
        else:
            steps.append(Layoff(victim))
    state.then(*steps)


class Layoff(Decision):
    """Choose the employee that goes to the pool (G6)."""

    name = "recession"
    rule = "G6"
    answers = (LoseEmployee,)
    misfit = "not-your-employee"

    def moves(self, state: State) -> list[Move]:
        return [LoseEmployee(place) for place in employee_places(state, self.seat)]

    def apply(self, state: State, move: Move) -> None:
        assert isinstance(move, LoseEmployee)
        remove_employee(state, self.seat, move.place)
        state.players[self.seat].pool += 1
        state.emit(EmployeeLost, self.seat, move.place)

    def skip(self, state: State) -> None:
        state.emit(NoEmployee, self.seat)

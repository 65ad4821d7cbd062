"""Solving a problem, named (G2) or wild (G2a)."""

from dataclasses import dataclass

from ptx_desktop.rules import exoglobals
from ptx_desktop.rules.components import Card, Pack, Sphere
from ptx_desktop.rules.events import Event, NoEffect
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.stakes import Stakes
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision


@dataclass(frozen=True, slots=True)
class Solve(Move):
    """Pick a wild problem."""

    verb = "solve"
    problem: str


@dataclass(frozen=True)
class Solved(Event):
    kind = "solved"
    rule = "G2"
    problem: str


@dataclass(frozen=True)
class ProblemGone(NoEffect):
    detail = "problem-gone"
    rule = "G2"
    wanted: str


class AllProblemsGone(NoEffect):
    detail = "problem-gone"
    rule = "G2a"


def _solve(state: State, seat: int, problem: str) -> None:
    """Take one copy of a problem, if any is left."""
    if not state.problems[problem]:
        state.emit(ProblemGone, seat, problem)
        return
    state.problems[problem] -= 1
    state.players[seat].problems += (problem,)
    state.emit(Solved, seat, problem)


@dataclass(frozen=True)
class NamedProblem(Impact):
    """A pack spells it as the problem's name."""

    kind = "problem"
    stakes = Stakes()
    problem: str

    def play(self, state: State, seat: int, card: Card) -> None:
        _solve(state, seat, self.problem)

    def sphere_in(self, pack: Pack) -> Sphere:
        return pack.problem[self.problem].sphere


class AnyProblem(Impact):
    kind = "wild-problem"
    stakes = Stakes()
    spellings = ("any problem", "wild problem", "wild", "problem wild", "solve any problem")

    def play(self, state: State, seat: int, card: Card) -> None:
        state.then(WildProblem(seat))

    def play_for_exoglobal(self, state: State, seat: int, card: Card) -> None:
        exoglobals.add_idea(state, seat)


class WildProblem(Decision):
    """Take any unsolved problem."""

    name = "wild-problem"
    rule = "G2a"
    answers = (Solve,)
    misfit = "problem-gone"

    def moves(self, state: State) -> list[Move]:
        return [Solve(problem.id) for problem in state.pack.problems if state.problems[problem.id]]

    def apply(self, state: State, move: Move) -> None:
        assert isinstance(move, Solve)
        _solve(state, self.seat, move.problem)

    def skip(self, state: State) -> None:
        state.emit(AllProblemsGone, self.seat)

"""Looking ahead by whole actions, within one turn."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Final, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after, between_actions, inner_question, rehearse, stalemate_by_passing
from ptx_desktop.bots.answers import answers, rivals_answers
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn

if TYPE_CHECKING:
    from ptx_desktop.bots.evaluator import Evaluator

# What these take, in moves tried.
_JUDGING_WORK: Final = 2  # for each seat
_RANKING_WORK: Final = 12

# Log-odds taken off a line for each of these. There is always a pass and scores of imports, and they change so little
# that one of them would otherwise beat a useful action by the evaluator's error alone.
_IDLE_ACTION: Final = 0.07
_IMPORT: Final = 0.08


class Breadth(NamedTuple):
    """How many actions to look at."""

    openings: int
    improved: int  # of the best of those, whose inner choices are tried too


NARROW: Final = Breadth(5, 1)
USUAL: Final = Breadth(9, 3)
WIDE: Final = Breadth(14, 4)


class ValuedLine(NamedTuple):
    """One seat's moves, the position that they lead to and its value to that seat."""

    value: float
    moves: tuple[Move, ...]
    state: State


class _Fork(NamedTuple):
    """A question passed on the way, the moves that led to it, and the answers not tried."""

    moves: tuple[Move, ...]
    state: State
    others: list[Move]


class _Trail(NamedTuple):
    """An action finished with the likeliest answers, and the places where it could have gone otherwise."""

    line: ValuedLine
    forks: list[_Fork]


def new_evaluator(seat: int | None) -> "Evaluator":
    """numpy loads here, on first use, so that the window's process never loads it."""
    from ptx_desktop.bots.evaluator import Evaluator
    from ptx_desktop.bots.network import shipped

    return Evaluator(seat, shipped())


def joined(first: ValuedLine, rest: ValuedLine) -> ValuedLine:
    return ValuedLine(_doubted(rest.value, first.moves), first.moves + rest.moves, rest.state)


def _doubted(value: float, moves: tuple[Move, ...], idle_actions: int = 0) -> float:
    log_odds = _IMPORT * sum([isinstance(move, Import) for move in moves]) + _IDLE_ACTION * idle_actions
    return value - log_odds * value * (1 - value)


def best_first(lines: Iterable[ValuedLine]) -> list[ValuedLine]:
    return sorted(lines, key=lambda line: -line.value)


class Search:
    """One seat's search of positions in which every card is dealt.

    Once its budget is spent it still finishes an action, but looks at no alternatives and no further actions.
    """

    def __init__(self, seat: int, evaluator: "Evaluator", budget: Budget) -> None:
        self.seat, self.evaluator, self.budget = seat, evaluator, budget

    def next_actions(self, state: State, breadth: Breadth) -> list[ValuedLine]:
        """The promising actions, or ways to finish the one under way, best first. Ending the turn is one of them."""
        step = engine.question(state)
        assert step
        if not between_actions(state):
            return best_first(self._whole_actions(state, answers(state, step, try_unlikely=True), breadth))
        self.budget.charge(_RANKING_WORK)
        lines = self._whole_actions(state, self.evaluator.openings(state, breadth.openings), breadth)
        lines = [line for line in lines if not _changes_nothing(state, line.state)]
        if any(line.state.actions == state.actions for line in lines):
            # A free action keeps the worth of the actions in hand, so it must beat doing nothing yet.
            now = self.value(state)
            lines = [line for line in lines if line.state.actions < state.actions or line.value > now]
        return best_first([self._rest(state), *lines])

    def can_continue(self, state: State) -> bool:
        return state.actions > 0 and between_actions(state) and state.to_move == self.seat

    def to_turn_end(self, line: ValuedLine, breadth: Breadth) -> ValuedLine:
        """Extend a line with the best next action until none is left."""
        while self.can_continue(line.state) and not self.budget.spent:
            line = joined(line, self.next_actions(line.state, breadth)[0])
        return line

    def play_turn(self, state: State, breadth: Breadth) -> State:
        """The position once the seat has taken the actions that look best, short of ending its turn."""
        return self.to_turn_end(ValuedLine(0.0, (), state), breadth).state

    def replay(self, state: State, moves: tuple[Move, ...]) -> ValuedLine:
        """Play the seat's moves for as long as they are legal here, and finish the action that they stop in."""
        actions = tuple(takewhile(lambda move: not isinstance(move, EndTurn), moves))
        rehearsal = rehearse(state, actions, rivals_answers(self.seat))
        state, played = rehearsal.after, moves[: len(rehearsal.played)]
        self.budget.charge(len(played))
        if inner_question(state):
            rest = self.next_actions(state, NARROW)[0]
        elif played == actions and actions != moves:
            rest = self._rest(state)
        else:
            rest = ValuedLine(self.value(state), (), state)
        return joined(ValuedLine(0.0, played, state), rest)

    def value(self, state: State) -> float:
        return self._values([state])[0]

    def _values(self, states: Sequence[State]) -> list[float]:
        self.budget.charge(_JUDGING_WORK * sum([len(state.players) for state in states]))
        return self.evaluator.values(states)

    def _rest(self, state: State) -> ValuedLine:
        """Ending the turn, valued before the next seat begins as every other line is, unless it is a stalemate."""
        rested = state.copy()
        rested.actions = 0
        value = _doubted(self.value(stalemate_by_passing(state) or rested), (), state.actions)
        return ValuedLine(value, (EndTurn(),), rested)

    def _whole_actions(self, state: State, moves: list[Move], breadth: Breadth) -> list[ValuedLine]:
        """Finish each move's action with the likeliest answers, then spend what work is left on the best of them."""
        trails = self._trails(_Fork((), state, moves))
        lines = [trail.line for trail in trails]
        branching = [index for index, trail in enumerate(trails) if trail.forks]
        for rank, index in enumerate(sorted(branching, key=lambda index: -lines[index].value)):
            # These two are made of their choices, so the likeliest answers say little of them.
            if rank < breadth.improved or isinstance(lines[index].moves[0], Commercialize | Fundraise):
                lines[index] = self._improve(trails[index])
        return lines

    def _improve(self, trail: _Trail) -> ValuedLine:
        """Try the other answers, one question at a time."""
        best, forks = trail
        while forks and not self.budget.spent:
            for line, later_forks in self._trails(forks.pop(0)):
                if line.value > best.value:
                    best, forks = line, later_forks
        return best

    def _trails(self, fork: _Fork) -> list[_Trail]:
        """The action with each of a fork's answers. They are valued together, which is quicker for a network."""
        trails: list[_Trail] = []
        for move in fork.others:
            if trails and self.budget.spent:
                break
            trails.append(self._follow(fork.state, fork.moves, move))
        values = self._values([trail.line.state for trail in trails])
        return [
            _Trail(ValuedLine(_doubted(value, line.moves), line.moves, line.state), forks)
            for (line, forks), value in zip(trails, values, strict=True)
        ]

    def _follow(self, state: State, moves: tuple[Move, ...], move: Move) -> _Trail:
        """Its line is yet to be valued."""
        self.budget.charge_for(state, move)
        state, moves = after(state, move), (*moves, move)
        forks = []
        while step := inner_question(state):
            move, *others = answers(state, step, try_unlikely=False)
            if step.seat == self.seat:
                if others:
                    forks.append(_Fork(moves, state.copy(), others))
                moves += (move,)
            self.budget.charge_for(state, move)
            engine.apply(state, move)
        return _Trail(ValuedLine(0.0, moves, state), forks)


def _changes_nothing(before: State, later: State) -> bool:
    """Such an action would look better than passing, since it leaves the turn's other action in hand."""
    return (
        later.result is None
        and later.players == before.players
        and later.market == before.market
        and later.splay == before.splay
        and later.employees == before.employees
    )

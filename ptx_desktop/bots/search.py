"""Looking ahead by whole actions, within one turn."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import (
    after,
    between_actions,
    guessed_cards,
    inner_question,
    rehearse,
    stalemate_by_passing,
)
from ptx_desktop.bots.answers import answers, likeliest_answer, rivals_answers
from ptx_desktop.bots.evaluator import NARROW, Breadth, Evaluator, EvaluatorFactory
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn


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


def best_first(lines: Iterable[ValuedLine]) -> list[ValuedLine]:
    return sorted(lines, key=lambda line: -line.value)


def past_turn_end(state: State) -> State:
    """End the turn, and give the likeliest answer to whatever an Exoglobal's turn then asks."""
    return rehearse(state, [EndTurn()], likeliest_answer).after


class Search:
    """One seat's search of positions in which every card is dealt.

    Once its budget is spent it still finishes an action, but looks at no alternatives and no further actions.
    """

    def __init__(self, seat: int, evaluator: Evaluator, budget: Budget) -> None:
        self.seat, self.evaluator, self.budget = seat, evaluator, budget

    @staticmethod
    def begin(view: State, dealt: State, make_evaluator: EvaluatorFactory, budget: Budget) -> "Search":
        """The search of the seat to move, from a position that was `dealt` to fit its view."""
        assert dealt.to_move is not None
        evaluator = make_evaluator(dealt, dealt.to_move, budget)
        evaluator.look_from(dealt, guessed_cards(view, dealt))
        return Search(dealt.to_move, evaluator, budget)

    def next_actions(self, state: State, breadth: Breadth) -> list[ValuedLine]:
        """The promising actions, or ways to finish the one under way, best first. Ending the turn is one of them."""
        step = engine.question(state)
        assert step
        if not between_actions(state):
            return best_first(self._whole_actions(state, answers(state, step, try_unlikely=True), breadth))
        lines = self._whole_actions(state, self.evaluator.openings(state, breadth), breadth)
        lines = [line for line in lines if not _changes_nothing(state, line.state)]
        if any(line.state.actions == state.actions for line in lines):
            # A free action keeps the worth of the actions in hand, so it must beat doing nothing yet.
            now = self.evaluator.value(state)
            lines = [line for line in lines if line.state.actions < state.actions or line.value > now]
        return best_first([self._rest(state), *lines])

    def can_continue(self, state: State) -> bool:
        return state.actions > 0 and between_actions(state) and state.to_move == self.seat

    def to_turn_end(self, line: ValuedLine, breadth: Breadth) -> ValuedLine:
        """Extend a line with the best next action until none is left."""
        while self.can_continue(line.state) and not self.budget.spent:
            best = self.next_actions(line.state, breadth)[0]
            line = best._replace(moves=line.moves + best.moves)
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
            rest = ValuedLine(self.evaluator.value(state), (), state)
        return rest._replace(moves=played + rest.moves)

    def _rest(self, state: State) -> ValuedLine:
        """Ending the turn, valued before the next seat begins as every other line is, unless it is a stalemate."""
        rested = state.copy()
        rested.actions = 0
        return ValuedLine(self.evaluator.value(stalemate_by_passing(state) or rested), (EndTurn(),), rested)

    def _whole_actions(self, state: State, moves: list[Move], breadth: Breadth) -> list[ValuedLine]:
        """Finish each move's action with the likeliest answers, then spend what work is left on the best of them."""
        trails: list[_Trail] = []
        for move in moves:
            if trails and self.budget.spent:
                break
            trails.append(self._follow(state, (), move, breadth))
        lines = [trail.line for trail in trails]
        for index in sorted(range(len(trails)), key=lambda index: -lines[index].value):
            lines[index] = self._improve(trails[index], breadth)
        return lines

    def _improve(self, trail: _Trail, breadth: Breadth) -> ValuedLine:
        """Try the other answers, one question at a time."""
        best, forks = trail
        while forks:
            fork = forks.pop(0)
            for other in fork.others:
                if self.budget.spent:
                    return best
                line, later_forks = self._follow(fork.state, fork.moves, other, breadth)
                if line.value > best.value:
                    best, forks = line, later_forks
        return best

    def _follow(self, state: State, moves: tuple[Move, ...], move: Move, breadth: Breadth) -> _Trail:
        self.budget.charge_for(state, move)
        state, moves = after(state, move), (*moves, move)
        forks = []
        while step := inner_question(state):
            move, *others = answers(state, step, breadth.try_unlikely)
            if step.seat == self.seat:
                if others:
                    forks.append(_Fork(moves, state.copy(), others))
                moves += (move,)
            self.budget.charge_for(state, move)
            engine.apply(state, move)
        return _Trail(ValuedLine(self.evaluator.value(state), moves, state), forks)


def _changes_nothing(before: State, later: State) -> bool:
    """Such an action would look better than passing, since it leaves the turn's other action in hand."""
    return (
        later.result is None
        and later.players == before.players
        and later.market == before.market
        and later.splay == before.splay
        and later.employees == before.employees
    )

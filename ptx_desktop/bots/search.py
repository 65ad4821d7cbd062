"""Looking ahead by whole actions, within one turn."""

from random import Random
from typing import NamedTuple

from ptx_desktop.bots.candidates import NARROW, Breadth, answers, openings
from ptx_desktop.bots.evaluator import Evaluator
from ptx_desktop.bots.weights import Weights
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import EndTurn, Fundraise, Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision
from ptx_desktop.rules.view import deal_unseen


class Line(NamedTuple):
    """One seat's moves, the position that they lead to and its value to that seat."""

    value: float
    moves: tuple[Move, ...]
    state: State


class _Fork(NamedTuple):
    """A question passed on the way, and the answers not tried."""

    moves: tuple[Move, ...]
    state: State
    others: list[Move]


def imagine(view: State, weights: Weights, wary: bool, generator: Random) -> tuple[State, Evaluator]:
    """A position that fits the view, and the evaluator of the seat to move there."""
    state = deal_unseen(view, generator)
    evaluator = Evaluator(state, state.to_move, weights, wary)
    evaluator.look_from(state, guessed_cards(view, state))
    return state, evaluator


def guessed_cards(view: State, state: State) -> frozenset[int]:
    return frozenset(state.deck + state.exoglobal_deck).difference(view.deck, view.exoglobal_deck)


def inner_question(state: State) -> Decision | None:
    """The question pending inside an action, if one is under way."""
    step = engine.question(state)
    return None if step is None or step.name in ("turn", "hidden-sphere") else step


def best_first(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.value)


def whole_action(state: State, move: Move, evaluator: Evaluator, fussy: bool) -> Line:
    """Play a move and finish its action, improving on the likeliest answers one question at a time."""
    best, forks = _follow(state, (), move, evaluator, fussy)
    while forks:
        fork = forks.pop(0)
        for other in fork.others:
            line, later = _follow(fork.state, fork.moves, other, evaluator, fussy)
            if line.value > best.value:
                best, forks = line, later
    return best


def _follow(
    state: State, moves: tuple[Move, ...], move: Move, evaluator: Evaluator, fussy: bool
) -> tuple[Line, list[_Fork]]:
    state = state.copy()
    engine.apply(state, move)
    moves += (move,)
    forks = []
    while step := inner_question(state):
        move, *others = answers(state, step, fussy)
        if step.seat == evaluator.seat:
            if others:
                forks.append(_Fork(moves, state.copy(), others))
            moves += (move,)
        engine.apply(state, move)
    return Line(evaluator.value(state), moves, state), forks


def replay(state: State, moves: tuple[Move, ...], evaluator: Evaluator) -> Line:
    """Play one seat's moves for as long as they are legal here, and finish the action that they stop in."""
    state, played = state.copy(), 0
    for move in moves:
        while (step := inner_question(state)) and step.seat != evaluator.seat:
            engine.apply(state, answers(state, step, False)[0])
        if isinstance(move, EndTurn) and not inner_question(state):
            return rest(state, evaluator)._replace(moves=moves[: played + 1])
        if state.to_move != evaluator.seat or engine.refusal(state, move):
            break
        engine.apply(state, move)
        played += 1
    while (step := inner_question(state)) and step.seat != evaluator.seat:
        engine.apply(state, answers(state, step, False)[0])
    if inner_question(state):
        ending = next_actions(state, evaluator, NARROW)[0]
        return ending._replace(moves=moves[:played] + ending.moves)
    return Line(evaluator.value(state), moves[:played], state)


def rest(state: State, evaluator: Evaluator) -> Line:
    """Ending the turn, valued before the next seat begins, as every other line is."""
    state = state.copy()
    state.actions = 0
    return Line(evaluator.value(state), (EndTurn(),), state)


def next_actions(state: State, evaluator: Evaluator, breadth: Breadth) -> list[Line]:
    """The promising actions, or ways to finish the one under way, best first."""
    step = engine.question(state)
    assert step
    if step.name != "turn":
        moves = answers(state, step, fussy=True)
        return best_first([whole_action(state, move, evaluator, breadth.fussy) for move in moves])
    lines = [whole_action(state, move, evaluator, breadth.fussy) for move in openings(state, evaluator, breadth)]
    lines = [line for line in lines if not _idle_fundraiser(state, line)]
    if any(line.state.actions == state.actions for line in lines):
        # A free action keeps the worth of the actions in hand, so it must beat doing nothing yet.
        now = evaluator.value(state)
        lines = [line for line in lines if line.state.actions < state.actions or line.value > now]
    return best_first([rest(state, evaluator), *lines])


def _idle_fundraiser(state: State, line: Line) -> bool:
    return isinstance(line.moves[0], Fundraise) and line.state.players[state.turn] == state.players[state.turn]


def can_continue(line: Line, seat: int | None) -> bool:
    step = engine.question(line.state)
    return line.state.actions > 0 and step is not None and step.name == "turn" and step.seat == seat


def to_turn_end(line: Line, evaluator: Evaluator, breadth: Breadth) -> Line:
    """Extend a line with the best next action until none is left."""
    while can_continue(line, evaluator.seat):
        best = next_actions(line.state, evaluator, breadth)[0]
        line = Line(best.value, line.moves + best.moves, best.state)
    return line


def past_turn_end(state: State) -> State:
    """End the turn, and give the first answer to whatever an Exoglobal's turn then asks."""
    if state.result is None and state.turn == state.to_move:
        state = state.copy()
        engine.apply(state, EndTurn())
        while step := inner_question(state):
            engine.apply(state, answers(state, step, False)[0])
    return state

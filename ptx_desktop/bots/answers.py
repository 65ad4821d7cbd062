"""Sensible answers to the questions inside an action."""

from typing import Final

from ptx_desktop.analysis.rehearsal import Answerer, between_actions, distinct_answers, inner_question, rehearse
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import DivestEmployee, DivestSyndication, Fundraiser
from ptx_desktop.rules.actions.research import ResearchReward
from ptx_desktop.rules.actions.syndicate import BlackHeat
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.impacts.recession import LoseEmployee
from ptx_desktop.rules.money import Pay, Payment, Sell
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.prices import patent_value
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.viability import means

_POOR: Final = 6  # with fewer cubes out of debt, a seat looks for some to take back
_WORTHWHILE_SALE: Final = 3  # the least money for which a patent is sold unforced
_DIVESTMENTS: Final = 2  # looked at, at each question of a fundraiser
_MOST_ANSWERS: Final = 24


def forced_move(state: State) -> Move | None:
    """The only legal move, if there is just one. It needs no thought, and so no worker."""
    if between_actions(state) and state.actions:
        return None
    moves = engine.legal_moves(state)
    return moves[0] if len(moves) == 1 else None


def answers(state: State, step: Decision, try_unlikely: bool) -> list[Move]:
    """The answers worth a look, the likeliest first."""
    if isinstance(step, Payment):
        return _payments(state, step, try_unlikely)
    moves = step.moves(state)
    for move in moves:
        if isinstance(move, DivestEmployee | LoseEmployee) and move.place in SPHERES:
            return [move]  # an unemployed one is never missed
    if isinstance(step, Fundraiser):
        return moves[::-1] if try_unlikely else _divestments(state, step.seat, moves)
    if isinstance(moves[-1], Done) and not isinstance(step, BlackHeat | ResearchReward):  # other offers may do harm
        moves = [moves[-1], *moves[:-1]]
    distinct = distinct_answers(state, moves)
    return list(dict.fromkeys(distinct + moves[:_MOST_ANSWERS]))[:_MOST_ANSWERS] if try_unlikely else distinct


def likeliest_answer(state: State) -> Move | None:
    step = inner_question(state)
    return answers(state, step, try_unlikely=False)[0] if step else None


def past_turn_end(state: State) -> State:
    """End the turn, and give the likeliest answer to whatever an Exoglobal's turn then asks."""
    return rehearse(state, [EndTurn()], likeliest_answer).after


def rivals_answers(seat: int | None) -> Answerer:
    """Gives the likeliest answer for every seat but this one."""
    return lambda state: None if state.to_move == seat else likeliest_answer(state)


def _payments(state: State, step: Payment, try_unlikely: bool) -> list[Move]:
    moves = step.moves(state)
    values = {move: patent_value(state, step.seat, move.colour) for move in moves if isinstance(move, Sell)}
    sales = sorted(values, key=lambda sale: -values[sale])
    owed = step.price - step.raised
    if Pay() not in moves:
        return [*sales]
    if try_unlikely and owed > 0:
        return [Pay(), *sales]
    return [Pay(), *(sale for sale in sales[:1] if min(owed, values[sale]) >= _WORTHWHILE_SALE)]


def _divestments(state: State, seat: int, moves: list[Move]) -> list[Move]:
    player = state.players[seat]
    spare = [move for move in moves if move != Done()]
    if spare and player.capital + player.wealth < _POOR:
        return [Done(), *sorted(spare, key=lambda move: _usefulness(state, seat, move))[:_DIVESTMENTS]]
    return [Done()]


def _usefulness(state: State, seat: int, divestment: Move) -> int:
    """A rough rank of a cube where it stands. The least useful is taken back first."""
    if isinstance(divestment, DivestSyndication):
        card = state.pack.card[divestment.card]
        if means(state, seat, card):
            return 4
        return 2 if card.ability else 0
    if isinstance(divestment, DivestEmployee):
        return 3 if state.pack.space[divestment.place].tier == "top" else 1
    return 2
